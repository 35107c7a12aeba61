from collections.abc import Iterable, Sequence
from typing import Annotated

from domain.core import GAME_MASTER, Game, Play, Value, labelled
from domain.games.pig_at_a_wedding import actions, conspirators, grudges, tracks
from domain.games.pig_at_a_wedding.about import ABOUT
from domain.games.pig_at_a_wedding.aims import merit
from domain.games.pig_at_a_wedding.board import board, book_of_grudges
from domain.games.pig_at_a_wedding.conspirators import PigFound
from domain.games.pig_at_a_wedding.guide import GUIDE, advice
from domain.games.pig_at_a_wedding.lists import GAMBITS, PigTrait, Track
from domain.games.pig_at_a_wedding.offers import offers
from domain.games.pig_at_a_wedding.samples import SAMPLES
from domain.games.pig_at_a_wedding.state import Band, Fate, Phase, Result, Wedding
from domain.games.pig_at_a_wedding.telling import telling
from domain.mechanics import clock, dice, flow, lists


class Measures(Value, frozen=True):
    """The figures of one wedding. `actions_by_die` is by the gambit die's sides."""

    actions_by_die: Annotated[dict[int, int], labelled("Actions with a d{key}", GAMBITS)]
    actions_by_result: dict[Band, int]
    scheme: Annotated[int, labelled("Final Scheme")]
    suspicion: Annotated[int, labelled("Final Suspicion")]
    drama_spent: int
    cutaways: int


class Rules(Game[Wedding]):
    about = ABOUT
    mechanics = (clock, dice, flow)
    rule_modules = (actions, conspirators, grudges, tracks)
    results = Result
    samples = SAMPLES
    merit = staticmethod(merit)
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(book_of_grudges)
    telling = staticmethod(telling)

    def begin(self, play: Play[Wedding]) -> None:
        first = lists.roll_on(play, PigTrait, "the pig")
        second = lists.roll_on(play, PigTrait, "the pig", taken=[first])
        play.emit(PigFound((first, second)))

    def fates(self, state: Wedding) -> dict[int, Fate]:
        is_complete = state.result == Result.REVENGE_COMPLETE
        return {
            seat: Fate.WON if is_complete and each.has_confronted else Fate.UNAVENGED
            for seat, each in sorted(state.conspirators.items())
        }

    def asked(self, state: Wedding, waiting: Sequence[int]) -> Iterable[int]:
        if state.phase is Phase.FINALE:
            # The confrontations decide who wins, so they come before the finale is closed.
            return [seat for seat in waiting if seat != GAME_MASTER] or waiting
        return () if state.phase is Phase.WEDDING and state.action is None else waiting

    def measures(self, state: Wedding) -> Measures:
        return Measures(
            actions_by_die={
                die: sum(roll.gambit.die == die for roll in state.rolls) for die in GAMBITS
            },
            actions_by_result={
                band: sum(roll.band is band for roll in state.rolls) for band in Band
            },
            scheme=state.clocks[Track.SCHEME].value,
            suspicion=state.clocks[Track.SUSPICION].value,
            drama_spent=state.drama_spent,
            cutaways=sum(each.cutaways for each in state.conspirators.values()),
        )


GAME = Rules()
