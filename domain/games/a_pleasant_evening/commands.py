from typing import Annotated

from domain.core import Command, Line, LineBySeat, Passage, Play, ask
from domain.games.a_pleasant_evening import events
from domain.games.a_pleasant_evening.state import (
    BALANCED,
    CLOCK,
    CLOSE_BONUS,
    CLOSE_FROM,
    HOURS,
    Effort,
    Evening,
    Leaning,
    Mark,
    Phase,
    Plan,
    Result,
    Upset,
)
from domain.mechanics import clock, dice, flow


class IntroduceEvent(Command[Evening], frozen=True):
    """Tells what threatens the calm, and rolls to see who is close to it."""

    text: Annotated[Line, ask("What small thing puts the evening at risk?")]
    leaning: Annotated[Leaning, ask("Left alone, where would it lead?")]

    button = "Disturb the calm"
    refusal = "The hour’s Host opens it with one event."

    def decide(self, play: Play[Evening]) -> None:
        play.emit(events.EventIntroduced(play.seat, Upset(self.text, self.leaning)))
        close = tuple(
            seat
            for seat in play.state.others(play.seat)
            if dice.roll(play, "being close", seat=seat) >= CLOSE_FROM
        )
        play.emit(events.ClosenessFound(close))
        flow.start_phase(play, Phase.PLAN)


class SubmitPlan(Command[Evening], frozen=True):
    """Records the plan that the table talked over, and rolls for everyone's part in it."""

    plan: Annotated[Line, ask("What have you all decided to do about it?")]
    at_best: Annotated[Line, ask("What is the best that you can hope for?")]
    at_worst: Annotated[Line, ask("What is the worst that you can imagine?")]
    roles: Annotated[LineBySeat, ask("What is each person’s job, yours included?")]

    button = "Carry out the plan"
    refusal = "The hour’s Host records one plan, after the event."

    def decide(self, play: Play[Evening]) -> None:
        play.emit(events.PlanMade(Plan(self.plan, self.at_best, self.at_worst, self.roles)))
        for seat in play.state.everyone:
            bonus = CLOSE_BONUS if seat in play.state.hour.close else 0
            effort = Effort(seat, dice.roll(play, "the plan", seat=seat), bonus)
            play.emit(events.RolePlayed(self.roles[seat], effort))
        _mark_hour(play)
        flow.start_phase(play, Phase.AFTERMATH)


class CloseHour(Command[Evening], frozen=True):
    """Ends the hour, once the table has told how it turned out."""

    aftermath: Annotated[Passage, ask("How do things stand when it is over?")] | None = None

    button = "Close the hour"
    refusal = "The hour’s Host closes it, once the plan has been tried."

    def decide(self, play: Play[Evening]) -> None:
        play.emit(events.HourClosed(play.seat, self.aftermath))
        if len(play.state.hours) == HOURS:
            flow.end(play, _result(play.state.pluses))
        else:
            begin_hour(play, play.state.left_of(play.seat))
            flow.start_phase(play, Phase.EVENT)


def begin_hour(play: Play[Evening], host: int) -> None:
    play.emit(events.HourBegan(host, len(play.state.hours)))
    flow.pass_turn(play, host)


def _mark_hour(play: Play[Evening]) -> None:
    state = play.state
    successes = state.hour.successes
    mark = Mark.PLUS if successes >= state.majority else Mark.MINUS
    play.emit(events.HourMarked(mark, successes, state.majority, state.marks.count(mark) + 1))
    clock.tick(play, CLOCK, 1)


def _result(pluses: int) -> Result:
    if pluses == BALANCED:
        return Result.PLEASANT_EVENING
    return Result.FELL_ASLEEP if pluses > BALANCED else Result.BECAME_PARTY
