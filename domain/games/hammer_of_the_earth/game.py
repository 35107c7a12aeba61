from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import GAME_MASTER, Event, Game, Play, Value, labelled
from domain.games.hammer_of_the_earth import obstacles, planning, reckoning, resting
from domain.games.hammer_of_the_earth.about import ABOUT
from domain.games.hammer_of_the_earth.aims import merit
from domain.games.hammer_of_the_earth.board import board, keepsake
from domain.games.hammer_of_the_earth.guide import GUIDE, advice
from domain.games.hammer_of_the_earth.offers import offers
from domain.games.hammer_of_the_earth.samples import SAMPLES
from domain.games.hammer_of_the_earth.state import OPTIONS_EACH, Expedition, Fate, Phase, Result
from domain.games.hammer_of_the_earth.telling import telling
from domain.mechanics import ballot, clock, dice, flow
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """The figures of one expedition. `hours_left` is below 0 if time ran out."""

    obstacles: int
    hours_lost_to_rolls: int
    hours_lost_to_rest: int
    hours_left: int
    options_spent: int
    lives_spent: int
    largest_pool: Annotated[int, labelled("Most dice in one roll")]


class Rules(Game[Expedition]):
    about = ABOUT
    mechanics = (ballot, clock, dice, flow)
    rule_modules = (obstacles, planning, reckoning, resting)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    merit = staticmethod(merit)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(keepsake)
    telling = staticmethod(telling)

    def react(self, play: Play[Expedition], event: Event[Any]) -> None:
        if isinstance(event, BallotClosed) and event.carried:
            flow.start_phase(play, Phase.RESTING)

    def fates(self, state: Expedition) -> dict[int, Fate]:
        return {seat: _fate(state, seat) for seat in state.players}

    def measures(self, state: Expedition) -> Measures:
        outriders = state.outriders.values()
        return Measures(
            obstacles=len(state.legs),
            hours_lost_to_rolls=sum(leg.attempt.delay for leg in state.legs),
            hours_lost_to_rest=sum(leg.rested or 0 for leg in state.legs),
            hours_left=state.hours,
            options_spent=sum(OPTIONS_EACH - each.options for each in outriders),
            lives_spent=sum(not each.alive for each in outriders),
            largest_pool=max(len(leg.attempt.faces) for leg in state.legs),
        )

    def asked(self, state: Expedition, waiting: Sequence[int]) -> Iterable[int]:
        if state.phase is Phase.PLANNING:
            return (GAME_MASTER,)
        return () if state.obstacle else waiting


def _fate(state: Expedition, seat: int) -> Fate:
    if seat in state.living:
        return Fate.LIVED_ACCOUNTABLE if seat in state.accountable else Fate.LIVED
    return Fate.DIED_ACCOUNTABLE if seat in state.accountable else Fate.DIED


GAME = Rules()
