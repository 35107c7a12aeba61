from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Value, Widget, labelled
from domain.games.absolution_in_brass import forgiveness, marching, shards
from domain.games.absolution_in_brass.about import ABOUT
from domain.games.absolution_in_brass.board import board, march, pardons
from domain.games.absolution_in_brass.guide import GUIDE, advice
from domain.games.absolution_in_brass.marching import set_out
from domain.games.absolution_in_brass.offers import offers
from domain.games.absolution_in_brass.samples import SAMPLES
from domain.games.absolution_in_brass.state import (
    FORGIVENESS,
    LONGER_MARCH,
    START,
    Absolution,
    Fate,
    Phase,
    Result,
)
from domain.games.absolution_in_brass.telling import telling
from domain.mechanics import ballot, flow
from domain.mechanics.ballot import YES, BallotClosed


class Conduct(Value, frozen=True):
    """How one seat's Fused sinned, atoned and forgave."""

    times_censured: int
    deliberate_wrongs: int
    help_offered: int
    forgiveness_given: int
    forgiveness_received: int


class Measures(Value, frozen=True):
    """`conduct` is by seat."""

    shards_crossed: int
    conduct: Annotated[dict[int, Conduct], labelled("Conduct of {seat}")]


class Rules(Game[Absolution]):
    about = ABOUT
    mechanics = (ballot, flow)
    rule_modules = (forgiveness, marching, shards)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Absolution]) -> None:
        state = play.state
        if state.phase is Phase.SETUP and len(state.band) == state.seats:
            flow.start_phase(play, Phase.FIRST_SHARD)
        elif len(state.fates_told) == state.seats:
            freed = sum(map(state.is_freed, state.everyone))
            extremes = {0: Result.NONE_FREED, state.seats: Result.ALL_FREED}
            flow.end(play, extremes.get(freed, Result.SOME_FREED))

    def react(self, play: Play[Absolution], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed):
            return
        if event.purpose == START and event.carried:
            assert play.state.proposed
            set_out(play, play.state.proposed)
        elif event.purpose == LONGER_MARCH:
            play.emit(marching.LongerMarchDecided(bool(event.carried)))
        elif event.purpose == FORGIVENESS:
            forgivers = tuple(seat for seat, choice in event.choices.items() if choice == YES)
            refusers = tuple(seat for seat in event.choices if seat not in forgivers)
            play.emit(forgiveness.PleaAnswered(play.state.pleader, forgivers, refusers))
            if len(play.state.forgiven_by) == play.state.seats:
                _pass_judgement(play)

    def odds(self, state: Absolution, purpose: str) -> float:
        return {START: 0.85, LONGER_MARCH: 0.4, FORGIVENESS: 0.5}[purpose]

    def fates(self, state: Absolution) -> dict[int, Fate]:
        return {
            seat: Fate.FREED if state.is_freed(seat) else Fate.ENSLAVED for seat in state.everyone
        }

    def asked(self, state: Absolution, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.FIRST_SHARD and not state.ballots else waiting

    def measures(self, state: Absolution) -> Measures:
        return Measures(
            len(state.crossings), {seat: _conduct(state, seat) for seat in state.everyone}
        )

    def keepsake(self, state: Absolution) -> Iterable[Widget]:
        return march(state), pardons(state)


def _pass_judgement(play: Play[Absolution]) -> None:
    state = play.state
    for seat in state.everyone:
        verdict = forgiveness.FusedFreed if state.is_freed(seat) else forgiveness.FusedEnslaved
        play.emit(verdict(seat, len(state.forgiven_by[seat]), state.seats))
    flow.start_phase(play, Phase.FATES)


def _conduct(state: Absolution, seat: int) -> Conduct:
    return Conduct(
        times_censured=len(state.sacrifices(seat)),
        deliberate_wrongs=sum(each.meant_it.get(seat, False) for each in state.crossings),
        help_offered=state.help_offered.get(seat, 0),
        forgiveness_given=sum(seat in forgivers for forgivers in state.forgiven_by.values()),
        forgiveness_received=len(state.forgiven_by[seat]),
    )


GAME = Rules()
