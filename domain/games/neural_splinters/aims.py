"""A fragment takes every clause that it earns, and admits failure only when it is plain."""

from typing import Any

from domain.core import Command
from domain.games.neural_splinters.review import ProposeEnding
from domain.games.neural_splinters.situations import ChooseReward
from domain.games.neural_splinters.state import Result, Reward, Splinters


def merit(state: Splinters, seat: int, command: Command[Any]) -> float:
    match command:
        case ChooseReward(reward=Reward.DECLINE):
            return 0
        case ProposeEnding(outcome=Result.FAILED):
            # It has failed when complications have come faster than it has mended.
            mended = state.gained(Reward.RECOVER) + state.gained(Reward.LEARN)
            return 1 if state.complications > mended + 1 else 0.02
    return 1
