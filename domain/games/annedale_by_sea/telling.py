"""The story as a correspondence: a letter to a chapter."""

from typing import Any

from domain.core import Event
from domain.core.telling import Telling, letter
from domain.games.annedale_by_sea.letters import LetterSent
from domain.games.annedale_by_sea.state import Annedale


def telling(event: Event[Any], state: Annedale) -> Telling | None:
    match event:
        case LetterSent():
            sent = event.letter
            return (
                letter(None, sent.text),
                "A sketch is folded inside." if sent.sketch else "",
                f"Enclosed: {sent.enclosure}." if sent.enclosure else "",
            )
    return None
