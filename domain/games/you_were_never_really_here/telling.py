"""The story of the haunting, with the web as what comes to light."""

from typing import Any

from domain.core import Event, everyone, saying, who
from domain.core.telling import Telling
from domain.games.you_were_never_really_here.haunted import GhostRevealed
from domain.games.you_were_never_really_here.state import Haunting
from domain.games.you_were_never_really_here.weaving import StringCut, StringTied


def telling(event: Event[Any], state: Haunting) -> Telling | None:
    match event:
        case StringTied():
            return f"Between {everyone(event.string.between)}: {event.string.summary}."
        case StringCut():
            return saying(f"A tie is cut between {everyone(event.string.between)}", event.text)
        case GhostRevealed():
            return f"{who(event.ghost.seat)} is the Ghost."
    return None
