"""A purposeful staff has a Planner, who picks the numbers that a die comes nearest to."""

from typing import Any

from domain.core import Command
from domain.games.event_planning_in_zero_g import planning
from domain.games.event_planning_in_zero_g.state import Party, Role


def merit(state: Party, seat: int, command: Command[Any]) -> float:
    match command:
        case planning.ChooseRole(role=Role.PLANNER):
            # The one choice that bears on the ending: without a Planner, the party is sure to fail.
            return 1_000
        case planning.AssignNumber(number=3 | 4):
            return 5
    return 1
