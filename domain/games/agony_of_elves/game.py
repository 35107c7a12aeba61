from collections.abc import Iterable, Sequence
from typing import Annotated

from domain.core import Game, Play, Value, Widget, labelled
from domain.games.agony_of_elves import journey, trials
from domain.games.agony_of_elves.about import ABOUT
from domain.games.agony_of_elves.aims import merit
from domain.games.agony_of_elves.board import board, sheets
from domain.games.agony_of_elves.guide import GUIDE, advice
from domain.games.agony_of_elves.lists import Place, Stat
from domain.games.agony_of_elves.offers import offers
from domain.games.agony_of_elves.samples import SAMPLES
from domain.games.agony_of_elves.state import Fate, Phase, Quest, Result
from domain.games.agony_of_elves.telling import telling
from domain.mechanics import clock, dice, flow


class Measures(Value, frozen=True):
    """The figures of one quest. `tests` and `misses` leave out Grief tests."""

    scene_reached: int
    tests: Annotated[dict[Stat, int], labelled("Tests of {key}")]
    misses: Annotated[dict[Stat, int], labelled("Missed tests of {key}")]
    changes_accepted: int
    changes_cancelled: int
    grief_tests: int
    grief_from_tests: int
    grief_from_cancelling: int


class Rules(Game[Quest]):
    about = ABOUT
    mechanics = (clock, dice, flow)
    rule_modules = (journey, trials)
    results = Result
    samples = SAMPLES
    merit = staticmethod(merit)
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Quest]) -> None:
        state = play.state
        if state.phase is Phase.SETUP:
            if len(state.elves) == len(state.players):
                flow.start_phase(play, Phase.INTRODUCTIONS, chapter=Place.SHORE.label)
        elif state.phase is Phase.INTRODUCTIONS:
            if len(state.introduced) == len(state.players):
                flow.start_phase(play, Phase.QUEST)
        elif not state.unbroken and state.owing_downfall is None:
            flow.end(play, Result.ALL_LOST)

    def fates(self, state: Quest) -> dict[int, Fate]:
        return {seat: state.fate(seat) for seat in state.players}

    def asked(self, state: Quest, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.QUEST else waiting

    def measures(self, state: Quest) -> Measures:
        return Measures(
            scene_reached=state.scene_number,
            tests={stat: state.tests.get(stat, 0) for stat in Stat},
            misses={stat: state.misses.get(stat, 0) for stat in Stat},
            changes_accepted=state.changes_accepted,
            changes_cancelled=state.changes_cancelled,
            grief_tests=state.grief_tests,
            grief_from_tests=state.grief_tests_missed,
            grief_from_cancelling=state.changes_cancelled,
        )

    def keepsake(self, state: Quest) -> Iterable[Widget]:
        return sheets(state)


GAME = Rules()
