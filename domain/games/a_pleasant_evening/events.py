from domain.core import Beat, Event, Line, Passage, Text, count, everyone, replace, saying, who
from domain.games.a_pleasant_evening.state import (
    BALANCED,
    CLOSE_BONUS,
    Effort,
    Evening,
    Hour,
    Mark,
    Plan,
    Upset,
    time_of,
)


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
        tipped = " That is one too many for a pleasant evening." if self.tips_the_evening else ""
        return f"The plan {verdict} ({score}), so the hour is a {self.mark.label}.{tipped}"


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
