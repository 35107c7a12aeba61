"""A purposeful conspirator rerolls a failure and has their say, and is given time for it."""

from typing import Any

from domain.core import Command
from domain.games.pig_at_a_wedding import actions, grudges
from domain.games.pig_at_a_wedding.state import Wedding


def merit(state: Wedding, seat: int, command: Command[Any]) -> float:
    match command:
        case actions.AcceptResult():
            return 0.05
        case actions.AwardDrama():
            return 4
        case grudges.CloseFinale():
            return 1 if all(each.has_confronted for each in state.conspirators.values()) else 0.02
    return 1
