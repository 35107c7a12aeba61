"""The story as a correspondence: a letter to a chapter."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Piece, Telling, letter, question
from domain.games.annedale_by_sea.letters import LetterSent
from domain.games.annedale_by_sea.state import Annedale
from domain.mechanics.story import PromptAnswered


def telling(event: Event[Any], state: Annedale) -> Telling | None:
    match event:
        case PromptAnswered(answer=answer):
            return (
                question(f"{who(state.left_of(answer.seat))} asks, “{answer.question}”"),
                Piece("prose", who(answer.seat), answer.text),
            )
        case LetterSent():
            sent = event.letter
            return (
                letter(None, sent.text),
                "A sketch is folded inside." if sent.sketch else "",
                f"Enclosed: {sent.enclosure}." if sent.enclosure else "",
            )
    return None
