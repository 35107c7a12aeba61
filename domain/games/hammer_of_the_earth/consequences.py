"""What follows by itself from a choice, a roll or a round of bids."""

from domain.core import GAME_MASTER, Play, Prose
from domain.games.hammer_of_the_earth import events
from domain.games.hammer_of_the_earth.lists import Opportunity
from domain.games.hammer_of_the_earth.state import (
    HOURS,
    HOURS_EACH,
    OPPORTUNITIES,
    PLANNING_RESPONSIBILITY,
    Cause,
    Expedition,
    Leg,
    Phase,
    Result,
)
from domain.mechanics import clock, flow, lists


def divine(play: Play[Expedition]) -> None:
    flow.start_phase(play, Phase.PLANNING)
    found: list[Opportunity] = []
    for _ in range(OPPORTUNITIES):
        found.append(
            lists.roll_on(play, Opportunity, "an opportunity", seat=GAME_MASTER, taken=found)
        )
    play.emit(events.OpportunitiesDivined(tuple(found)))


def set_out(play: Play[Expedition], responsible: int, cause: Cause) -> None:
    _mark_responsibility(play, responsible, PLANNING_RESPONSIBILITY, cause)
    hours = HOURS_EACH * len(play.state.outriders)
    clock.start(play, HOURS, clock.Clock("The store of Hours", hours, hours, least=None, peril=-1))
    flow.start_phase(play, Phase.ROLLING, chapter="Into the Ruin")


def settle_roll(play: Play[Expedition], text: Prose | None = None) -> None:
    obstacle, attempt = play.state.obstacle, play.state.attempt
    assert obstacle
    assert attempt
    play.emit(events.ObstacleOvercome(Leg(obstacle.text, attempt), text))
    clock.tick(play, HOURS, -attempt.delay, "the delay")
    _mark_responsibility(play, attempt.seat, attempt.delay, Cause.DELAYED)
    if play.state.hours < 0:
        end_expedition(play, Result.OUT_OF_TIME)
    elif not play.state.living:
        end_expedition(play, Result.OUTRIDERS_LOST)


def take_rest(play: Play[Expedition]) -> None:
    bids = [play.state.bids[seat] for seat in play.state.living]
    play.emit(
        events.RestTaken(
            {bid.seat: bid.hours for bid in bids}, {bid.seat: bid.marks for bid in bids}
        )
    )
    top, *others = sorted(bids, key=lambda bid: bid.hours, reverse=True)
    lead = top.hours - (others[0].hours if others else 0)
    clock.tick(play, HOURS, -top.hours, "the rest")
    _mark_responsibility(play, top.seat, lead, Cause.OVERSLEPT)
    flow.start_phase(play, Phase.ROLLING)


def end_expedition(play: Play[Expedition], verdict: Result, text: Prose | None = None) -> None:
    play.emit(events.ExpeditionEnded(verdict, play.state.hours, text))
    flow.start_phase(play, Phase.RECKONING, chapter="The reckoning")
    borne = {seat: play.state.outriders[seat].responsibility for seat in play.state.players}
    most = max(borne.values())
    play.emit(events.HeldAccountable(tuple(seat for seat in borne if borne[seat] == most), most))


def _mark_responsibility(play: Play[Expedition], seat: int, amount: int, cause: Cause) -> None:
    if amount:
        total = play.state.outriders[seat].responsibility + amount
        play.emit(events.ResponsibilityMarked(seat, amount, total, cause))
