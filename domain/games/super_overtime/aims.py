"""A purposeful hero takes the better dice, and rerolls only when behind."""

from typing import Any

from domain.core import Command
from domain.games.super_overtime import checks, declaring
from domain.games.super_overtime.state import Final


def merit(state: Final, seat: int, command: Command[Any]) -> float:
    match command:
        case declaring.DeclareAction(power=True):
            return 4
        case checks.Reroll(hero=hero):
            action = state.actions[hero]
            is_ahead = (
                action.opponent is not None and action.total > state.actions[action.opponent].total
            )
            return 0.02 if is_ahead else 50
    return 1
