"""An Outrider wants the fuel home in time, and gives a Life only when nothing else will do."""

from typing import Any

from domain.core import Command
from domain.games.hammer_of_the_earth.obstacles import FaceObstacle, Reroll
from domain.games.hammer_of_the_earth.resting import BidRest, ProposeRest
from domain.games.hammer_of_the_earth.state import Expedition, Price
from domain.mechanics import ballot
from domain.mechanics.ballot import Vote

_WORN_OUT = 3


def merit(state: Expedition, seat: int, command: Command[Any]) -> float:
    match command:
        case FaceObstacle(trait=trait):
            return 0.05 ** min(state.outriders[seat].marks[trait] - _fewest_marks(state), _WORN_OUT)
        case Reroll(price=Price.OPTION):
            return 30
        case Reroll() if state.attempt:
            return 100 if state.attempt.delay > state.hours else 0
        case ProposeRest() | Vote(choice=ballot.YES):
            return 1 if _fewest_marks(state) >= _WORN_OUT else 0.01
        case BidRest(hours=hours):
            return 0.2**hours
    return 1


def _fewest_marks(state: Expedition) -> int:
    marks = (each for seat in state.living for each in state.outriders[seat].marks.values())
    return min(marks, default=0)
