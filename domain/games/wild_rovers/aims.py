"""The pack never gives up, and the owner keeps a Treat for a plan that has been turned down."""

from typing import Any

from domain.core import Command
from domain.games.wild_rovers.state import Journey
from domain.games.wild_rovers.way_home import UseTreat
from domain.mechanics.ending import ProposeEnding


def merit(state: Journey, seat: int, command: Command[Any]) -> float:
    match command:
        case UseTreat():
            return 3 if state.trials[-1].rejections else 0
        case ProposeEnding():
            return 0
    return 1
