"""A Cat saves its Power for midnight, and then spends every reroll that it has."""

from typing import Any

from domain.core import Command
from domain.games.tales_from_the_corner_coven.state import Coven
from domain.games.tales_from_the_corner_coven.temptations import UseItem, UsePower


def merit(state: Coven, seat: int, command: Command[Any]) -> float:
    if state.temptation and isinstance(command, UsePower | UseItem):
        return 10 if state.temptation.at_midnight and state.temptation.lure > 1 else 0.01
    return 1
