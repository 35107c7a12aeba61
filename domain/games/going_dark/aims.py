"""Agents play to their strengths, Harm follows only a miss, and the debrief is honest."""

from typing import Any

from domain.core import Command
from domain.games.going_dark import moves, running
from domain.games.going_dark.lists import Move, Question
from domain.games.going_dark.state import Grade, Operation


def merit(state: Operation, seat: int, command: Command[Any]) -> float:
    match command:
        case moves.MakeMove(move=Move.INTERFERE, target=int()):
            return 0
        case moves.MakeMove(attribute=attribute, use_gear=use_gear):
            return 4.0 ** (state.agents[seat].attributes[attribute] + use_gear - 1)
        case running.DealHarm(seat=victim):
            latest = [(each.seat, each.result) for each in state.moves_this_scene[-1:]]
            return 0.5 if latest == [(victim, Grade.MISS)] else 0
        case running.AnswerDebrief(question=question, yes=bool(yes)):
            return 1 if yes == _is_so(state, question) else 0
    return 1


def _is_so(state: Operation, question: Question) -> bool:
    """The objective needs a survivor and mostly hits. Bystanders suffer when an attack misses."""
    misses = [each.move for each in state.moves if each.result is Grade.MISS]
    if question is Question.OBJECTIVE:
        return bool(state.living) and 2 * len(misses) < len(state.moves)
    return Move.ENGAGE not in misses
