"""The living want to learn the cause and get home. The dead want that to be hard, and fair."""

from typing import Any

from domain.core import Command
from domain.games.dead_planet import actions, consequences, endings
from domain.games.dead_planet.lists import Harm, Result
from domain.games.dead_planet.state import BREAKING_POINT, Mission
from domain.mechanics import ballot


def merit(state: Mission, seat: int, command: Command[Any]) -> float:
    match command:
        case actions.Resist(consequence=id, action=action):
            threat = state.consequence(id)
            urgency = 20 if threat and threat.kind is Harm.DEATH else 0.3
            return urgency * (0.1 + state.crew[seat].points_in(action) ** 2)
        case consequences.Accept(consequences=ids):
            is_fatal = any(each.kind is Harm.DEATH for each in state.pending if each.id in ids)
            return 0.01 if is_fatal else 1
        case consequences.Rest():
            return 20 if state.crew[seat].stress >= BREAKING_POINT // 2 else 0.5
        case endings.ProposeOutcome(outcome=outcome):
            return (
                (10 if outcome is Result.WENT_HOME else 2) if state.cause or state.is_spent else 0
            )
        case ballot.Vote(choice=ballot.NO):
            return 0.1 if state.cause else 1
    return 1
