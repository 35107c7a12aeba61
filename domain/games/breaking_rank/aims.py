"""The defectors bring all that they have to an Action, and do not give up."""

from typing import Any

from domain.core import Command
from domain.games.breaking_rank import problems
from domain.games.breaking_rank.state import SKILLS, Mission
from domain.mechanics.ending import ProposeEnding


def merit(state: Mission, seat: int, command: Command[Any]) -> float:
    match command:
        case problems.DeclareAction(skills=skills, gifts=gifts):
            return 2.0 ** (len(skills) + len(gifts) - SKILLS)
        case problems.Assist(skills=skills, gifts=gifts):
            return 2.0 ** (len(skills) + len(gifts))
        case problems.WithdrawAction() | ProposeEnding():
            return 0
    return 1
