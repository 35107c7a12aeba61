from collections.abc import Iterable, Iterator
from typing import Annotated

from domain.core import (
    ForEach,
    Game,
    Line,
    Offer,
    OneOf,
    Play,
    Value,
    Widget,
    free,
    labelled,
    seat_in,
)
from domain.games.a_pleasant_evening import hours
from domain.games.a_pleasant_evening.about import ABOUT
from domain.games.a_pleasant_evening.board import board, minutes
from domain.games.a_pleasant_evening.guide import GUIDE, advice
from domain.games.a_pleasant_evening.hours import CloseHour, IntroduceEvent, SubmitPlan, begin_hour
from domain.games.a_pleasant_evening.samples import LEANINGS, SAMPLES
from domain.games.a_pleasant_evening.state import (
    CLOCK,
    HOURS,
    SUCCESS_FROM,
    Evening,
    Hour,
    Leaning,
    Mark,
    Phase,
    Result,
)
from domain.games.a_pleasant_evening.telling import telling
from domain.mechanics import clock, dice, flow


class Measures(Value, frozen=True):
    """The figures of one evening. `marks` and `seats_close` are by hour."""

    pluses: Annotated[int, labelled("Hours marked with a plus")]
    marks: Annotated[tuple[Mark, ...], labelled("Mark given to an hour", length="Hours marked")]
    seats_close: Annotated[
        tuple[int, ...], labelled("Players who were close in an hour", length="Hours played")
    ]
    hours_turned_by_closeness: int


class Rules(Game[Evening]):
    about = ABOUT
    mechanics = (clock, dice, flow)
    rule_modules = (hours,)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    telling = staticmethod(telling)

    def begin(self, play: Play[Evening]) -> None:
        clock.start(play, CLOCK, clock.Clock("The Clock", size=HOURS))
        begin_hour(play, host=0)

    def offers(self, state: Evening, seat: int) -> Iterator[Offer]:
        if seat != state.turn:
            return
        if state.phase is Phase.EVENT:
            suits_sample = {each: each is LEANINGS[len(state.marks)] for each in Leaning}
            yield Offer(IntroduceEvent, leaning=OneOf(Leaning, lean=suits_sample))
        elif state.phase is Phase.PLAN:
            why = "Everyone needs a job in the plan, the Host too."
            yield Offer(
                SubmitPlan,
                roles=ForEach(
                    seat_in(
                        state.everyone, hints=dict.fromkeys(state.hour.close, "close by, so adds 1")
                    ),
                    free(Line),
                    why,
                ),
            )
        else:
            yield Offer(CloseHour)

    board = staticmethod(board)

    def keepsake(self, state: Evening) -> Iterable[Widget]:
        return minutes(state)

    def measures(self, state: Evening) -> Measures:
        return Measures(
            pluses=state.pluses,
            marks=state.marks,
            seats_close=tuple(len(hour.close) for hour in state.hours),
            hours_turned_by_closeness=sum(
                _needed_bonus(hour, state.majority) for hour in state.hours
            ),
        )


def _needed_bonus(hour: Hour, majority: int) -> bool:
    unaided = sum(effort.face >= SUCCESS_FROM for effort in hour.efforts)
    return unaided < majority <= hour.successes


GAME = Rules()
