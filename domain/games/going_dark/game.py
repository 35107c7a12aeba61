from collections.abc import Iterable, Sequence
from typing import Annotated

from domain.core import Game, Value, labelled
from domain.games.going_dark import briefing, moves, running
from domain.games.going_dark.about import ABOUT
from domain.games.going_dark.aims import merit
from domain.games.going_dark.board import board, report
from domain.games.going_dark.guide import GUIDE, advice
from domain.games.going_dark.lists import Move
from domain.games.going_dark.offers import offers
from domain.games.going_dark.samples import SAMPLES
from domain.games.going_dark.state import Fate, Grade, Operation, Result
from domain.games.going_dark.telling import telling
from domain.mechanics import clock, dice, flow, scenes


class Measures(Value, frozen=True):
    """The figures of one mission. Harm counts the Plate and Vigor lost."""

    scenes: int
    moves_by_kind: Annotated[dict[Move, int], labelled("Moves by kind: {key}")]
    moves_by_result: Annotated[dict[Grade, int], labelled("Moves by result: {key}")]
    modifiers_granted: int
    harm_taken: Annotated[int, labelled("Plate and Vigor lost")]
    agents_killed: int


class Rules(Game[Operation]):
    about = ABOUT
    mechanics = (clock, dice, flow, scenes)
    rule_modules = (briefing, moves, running)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    merit = staticmethod(merit)
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(report)
    telling = staticmethod(telling)

    def fates(self, state: Operation) -> dict[int, Fate]:
        return {
            seat: Fate.KILLED if seat in state.killed else Fate.SURVIVED for seat in state.players
        }

    def asked(self, state: Operation, waiting: Sequence[int]) -> Iterable[int]:
        return [seat for seat in state.players if seat not in state.agents]

    def measures(self, state: Operation) -> Measures:
        return Measures(
            scenes=state.scenes,
            moves_by_kind={kind: sum(each.move is kind for each in state.moves) for kind in Move},
            moves_by_result={
                grade: sum(each.result is grade for each in state.moves) for grade in Grade
            },
            modifiers_granted=state.modifiers_granted,
            harm_taken=sum(state.harm_taken(seat) for seat in state.agents),
            agents_killed=len(state.killed),
        )


GAME = Rules()
