"""The story of the haunting, with the web as what comes to light."""

from typing import Any

from domain.core import Event, everyone, who
from domain.core.telling import Telling, alone
from domain.games.you_were_never_really_here.haunted import GhostRevealed
from domain.games.you_were_never_really_here.state import Haunting, Tone
from domain.games.you_were_never_really_here.weaving import (
    ClueAdded,
    ClueRemoved,
    StringCut,
    StringTied,
)


def telling(event: Event[Any], state: Haunting) -> Telling | None:
    match event:
        case StringTied():
            pair = everyone(event.string.between)
            how = (
                f"draws {pair} together"
                if event.string.tone is Tone.POSITIVE
                else f"comes between {pair}"
            )
            return f"Something {how}: {event.string.summary}."
        case StringCut():
            pair = everyone(event.string.between)
            return f"Between {pair}, this is over: {event.string.summary}.", alone(event.text)
        case ClueAdded():
            return f"{who(event.seat)} notices a clue: {event.clue}."
        case ClueRemoved():
            return f"One clue comes to nothing: {event.clue}.", alone(event.text)
        case GhostRevealed():
            return f"{who(event.ghost.seat)} is the Ghost."
    return None
