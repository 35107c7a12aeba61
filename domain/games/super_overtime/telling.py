"""The story as a commentary: each play, and the score when it changes."""

from typing import Any

from domain.core import Event
from domain.core.telling import LEFT_OUT, Telling, cue
from domain.games.super_overtime.checks import ActionResolved
from domain.games.super_overtime.line_up import TipOffWon
from domain.games.super_overtime.scoring import BasketScored, FoulCalled
from domain.games.super_overtime.state import Final


def telling(event: Event[Any], state: Final) -> Telling | None:
    match event:
        case ActionResolved() if event.opponent:
            return (
                f"{event.hero.name} beats {event.opponent.name}." if event.succeeded else LEFT_OUT
            )
        case ActionResolved():
            return f"{event.hero.name} {'pulls it off' if event.succeeded else 'comes up short'}."
        case TipOffWon():
            return f"The final goes to overtime, and {event.hero.name} takes the tip-off."
        case BasketScored() | FoulCalled():
            return cue(event.tell())
    return None
