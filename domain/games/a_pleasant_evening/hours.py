"""An hour of the evening: its event, the plan against it, and its mark."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Play, count, everyone, replace, saying, who
from domain.core.prose import Line, LineBySeat, Passage, Text, ask
from domain.games.a_pleasant_evening.state import (
    BALANCED,
    CLOCK,
    CLOSE_BONUS,
    CLOSE_FROM,
    HOURS,
    Effort,
    Evening,
    Hour,
    Leaning,
    Mark,
    Phase,
    Plan,
    Result,
    Upset,
    time_of,
)
from domain.mechanics import clock, dice, flow


class HourBegan(Event[Evening], frozen=True):
    """An hour began, with `seat` as its Host. Hours count from 0."""

    seat: int
    hour: int

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return time_of(self.hour)

    def apply(self, state: Evening) -> Evening:
        return replace(state, hours=(*state.hours, Hour(self.seat)))

    def tell(self) -> Text:
        return f"It is {time_of(self.hour)}, and {who(self.seat)} is Host."


def begin_hour(play: Play[Evening], host: int) -> None:
    play.emit(HourBegan(host, len(play.state.hours)))
    flow.pass_turn(play, host)


class EventIntroduced(Event[Evening], frozen=True):
    """The Host told what threatens the calm."""

    seat: int
    upset: Upset

    tension = 1

    def apply(self, state: Evening) -> Evening:
        return state.with_hour(replace(state.hour, upset=self.upset))

    def tell(self) -> Text:
        return f"{who(self.seat)} sees a risk of {self.upset.leaning.label}: {self.upset.text}."


class ClosenessFound(Event[Evening], frozen=True):
    """The dice showed which guests are close to this hour's event."""

    close: tuple[int, ...]

    def apply(self, state: Evening) -> Evening:
        return state.with_hour(replace(state.hour, close=self.close))

    def tell(self) -> Text:
        if not self.close:
            return "Nobody is anywhere near it."
        verb = "is" if len(self.close) == 1 else "are"
        return f"{everyone(self.close)} {verb} close by, and will add {CLOSE_BONUS}."


class IntroduceEvent(Command[Evening], frozen=True):
    """Tell what threatens the calm. Dice then show who is standing close to it."""

    text: Annotated[
        Line,
        ask(
            "What small thing puts the evening at risk? Say, a catchy song or a very soft blanket."
        ),
    ]
    leaning: Annotated[Leaning, ask("Left alone, where would it lead?")]

    button = "Disturb the calm"
    refusal = "The hour’s Host opens it with one event."

    def decide(self, play: Play[Evening]) -> None:
        play.emit(EventIntroduced(play.seat, Upset(self.text, self.leaning)))
        close = tuple(
            seat
            for seat in play.state.others(play.seat)
            if dice.roll(play, "being close", seat=seat) >= CLOSE_FROM
        )
        play.emit(ClosenessFound(close))
        flow.start_phase(play, Phase.PLAN)


class PlanMade(Event[Evening], frozen=True):
    """The Host recorded what the guests mean to do."""

    plan: Plan

    def apply(self, state: Evening) -> Evening:
        return state.with_hour(replace(state.hour, plan=self.plan))

    def tell(self) -> Text:
        plan = self.plan
        return f"The plan: {plan.text}. At best: {plan.at_best}. At worst: {plan.at_worst}."


class RolePlayed(Event[Evening], frozen=True):
    """A seat tried its part in the plan."""

    role: Line
    effort: Effort

    @property
    def concerns(self) -> int:
        return self.effort.seat

    def apply(self, state: Evening) -> Evening:
        return state.with_hour(replace(state.hour, efforts=(*state.hour.efforts, self.effort)))

    def tell(self) -> Text:
        verb = "manages" if self.effort.succeeds else "bungles"
        return f"{who(self.effort.seat)} {verb} their part ({self.effort.reading}): {self.role}."


class HourMarked(Event[Evening], frozen=True):
    """The hour got its mark, of which the Clock now shows `alike`."""

    mark: Mark
    successes: int
    needed: int
    alike: int

    @property
    def tips_the_evening(self) -> bool:
        return self.alike == BALANCED + 1

    @property
    def beat(self) -> Beat:
        return Beat.TURNING_POINT if self.tips_the_evening else Beat.STORY

    @property
    def tension(self) -> int:
        return -2 if self.mark is Mark.PLUS else 1

    def apply(self, state: Evening) -> Evening:
        return state.with_hour(replace(state.hour, mark=self.mark))

    def tell(self) -> Text:
        verdict = "works" if self.mark is Mark.PLUS else "goes astray"
        score = f"{count(self.successes, 'success', 'successes')}, needing {self.needed}"
        doom = "you will all doze off" if self.mark is Mark.PLUS else "this will be a party"
        tipped = (
            f" That is one too many for a pleasant evening: {doom}."
            if self.tips_the_evening
            else ""
        )
        return f"The plan {verdict} ({score}), so the hour is a {self.mark.label}.{tipped}"


class SubmitPlan(Command[Evening], frozen=True):
    """Write down what you all agreed.

    Everyone then rolls for their job, and the plan works if more than half reach 5.
    """

    plan: Annotated[Line, ask("What have you all decided to do about it?")]
    at_best: Annotated[Line, ask("What is the best that you can hope for?")]
    at_worst: Annotated[Line, ask("What is the worst that you can imagine?")]
    roles: Annotated[
        LineBySeat, ask("What is each person to do, you included? Say, “guard the kettle”.")
    ]

    button = "Carry out the plan"
    refusal = "The hour’s Host records one plan, after the event."

    def decide(self, play: Play[Evening]) -> None:
        play.emit(PlanMade(Plan(self.plan, self.at_best, self.at_worst, self.roles)))
        for seat in play.state.everyone:
            bonus = CLOSE_BONUS if seat in play.state.hour.close else 0
            effort = Effort(seat, dice.roll(play, "the plan", seat=seat), bonus)
            play.emit(RolePlayed(self.roles[seat], effort))
        _mark_hour(play)
        flow.start_phase(play, Phase.AFTERMATH)


def _mark_hour(play: Play[Evening]) -> None:
    state = play.state
    successes = state.hour.successes
    mark = Mark.PLUS if successes >= state.majority else Mark.MINUS
    play.emit(HourMarked(mark, successes, state.majority, state.marks.count(mark) + 1))
    clock.tick(play, CLOCK, 1)


class HourClosed(Event[Evening], frozen=True):
    """The Host brought the hour to its end."""

    seat: int
    aftermath: Passage | None

    @property
    def beat(self) -> Beat:
        return Beat.STORY if self.aftermath else Beat.BOOKKEEPING

    def apply(self, state: Evening) -> Evening:
        return state.with_hour(replace(state.hour, aftermath=self.aftermath))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} closes the hour", self.aftermath)


class CloseHour(Command[Evening], frozen=True):
    """End the hour, once everyone has told how it went."""

    aftermath: Annotated[Passage, ask("How do things stand when it is over?")] | None = None

    button = "Close the hour"
    refusal = "The hour’s Host closes it, once the plan has been tried."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Evening]) -> None:
        play.emit(HourClosed(play.seat, self.aftermath))
        if len(play.state.hours) == HOURS:
            flow.end(play, _result(play.state.pluses))
        else:
            begin_hour(play, play.state.left_of(play.seat))
            flow.start_phase(play, Phase.EVENT)


def _result(pluses: int) -> Result:
    if pluses == BALANCED:
        return Result.PLEASANT_EVENING
    return Result.FELL_ASLEEP if pluses > BALANCED else Result.BECAME_PARTY
