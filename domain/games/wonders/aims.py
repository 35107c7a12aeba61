"""A musician wants a founder to last, so asks everyone, and gives way when close to quitting."""

from typing import Any

from domain.core import Command
from domain.games.wonders.songwriting import JudgeLine, ProposeLine
from domain.games.wonders.state import BREAKING_POINT, Rehearsal


def merit(state: Rehearsal, seat: int, command: Command[Any]) -> float:
    match command:
        case JudgeLine(approves=False) if state.line_up[seat].is_original:
            return 0.02 if state.line_up[seat].tension == BREAKING_POINT - 1 else 1
        case ProposeLine(asks=tuple()):
            return 0.05
    return 1
