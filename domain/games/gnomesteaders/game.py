from collections.abc import Iterable
from statistics import fmean
from typing import Annotated

from domain.core import Game, Play, Value, Widget, labelled
from domain.games.gnomesteaders import gnomes, problems, stress
from domain.games.gnomesteaders.about import ABOUT
from domain.games.gnomesteaders.aims import merit
from domain.games.gnomesteaders.board import board, chronicle
from domain.games.gnomesteaders.guide import GUIDE, advice
from domain.games.gnomesteaders.lists import CHAPTERS, Season
from domain.games.gnomesteaders.offers import offers
from domain.games.gnomesteaders.samples import SAMPLES
from domain.games.gnomesteaders.state import Fate, Homestead, Phase, Result
from domain.games.gnomesteaders.telling import telling
from domain.mechanics import dice, flow


class Measures(Value, frozen=True):
    """The figures of one homestead. `saving_boosts` are those that turned a failure."""

    rolls_per_event: float
    rolls_by_season: Annotated[dict[Season, int], labelled("Rolls in {key}")]
    saving_boosts: Annotated[int, labelled("Boosts that turned a failure")]
    stress_gained: int
    stress_removed: int


class Rules(Game[Homestead]):
    about = ABOUT
    mechanics = (dice, flow)
    rule_modules = (gnomes, problems, stress)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    merit = staticmethod(merit)
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Homestead]) -> None:
        state = play.state
        match state.phase:
            case Phase.SETUP if len(state.gnomes) == state.seats:
                play.emit(problems.ChapterOpened(1))
                flow.pass_turn(play, 0)
            case Phase.CHAPTER if state.events_done == state.events_a_chapter:
                _close_chapter(play)
            case Phase.INTERLUDE if not state.recoveries and not any(state.tries.values()):
                play.emit(problems.ChapterOpened(state.chapter + 1))

    def fates(self, state: Homestead) -> dict[int, Fate]:
        return state.farewells

    def measures(self, state: Homestead) -> Measures:
        return Measures(
            rolls_per_event=round(fmean(problem.rolls for problem in state.problems), 3),
            rolls_by_season={season: state.rolls_by_season.get(season, 0) for season in Season},
            saving_boosts=state.saving_boosts,
            stress_gained=state.stress_gained,
            stress_removed=state.stress_removed,
        )

    def keepsake(self, state: Homestead) -> Iterable[Widget]:
        return chronicle(state)


def _close_chapter(play: Play[Homestead]) -> None:
    state = play.state
    tries = {seat: gnome.stresses for seat, gnome in sorted(state.gnomes.items()) if gnome.stresses}
    if state.chapter == len(CHAPTERS):
        flow.start_phase(play, Phase.FAREWELLS)
        flow.pass_turn(play, state.seats - 1)
    elif tries:
        play.emit(stress.InterludeOpened(tries))
    else:
        play.emit(problems.ChapterOpened(state.chapter + 1))


GAME = Rules()
