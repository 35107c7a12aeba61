from domain.core import Beat, Event, Line, Name, Text, known, player, put, replace, saying, who
from domain.games.post_match_interview.state import (
    Athlete,
    Exchange,
    Idea,
    Interview,
    Reply,
    Reporter,
    Result,
)


class AthleteCreated(Event[Interview], frozen=True):
    """The athlete filled in their name card."""

    seat: int
    athlete: Athlete

    beat = Beat.SETTING

    def apply(self, state: Interview) -> Interview:
        return replace(state, athlete=self.athlete).named(self.seat, self.athlete.name)

    def tell(self) -> Text:
        athlete = self.athlete
        return (
            f"The sport is {athlete.sport}. Behind the table sits {athlete.name}:"
            f" {athlete.detail}. {athlete.outline}."
        )


class WeirdnessFound(Event[Interview], frozen=True):
    """A reporter rolled or picked an oddity to build their questions on."""

    idea: Idea

    beat = Beat.BOOKKEEPING

    def apply(self, state: Interview) -> Interview:
        return replace(state, ideas=put(state.ideas, self.idea.seat, self.idea))

    def tell(self) -> Text:
        oddity = known(self.idea.oddity)
        return saying(f"{player(self.idea.seat)} has an angle", oddity.label if oddity else None)


class ReporterCreated(Event[Interview], frozen=True):
    """A reporter arrived with four questions."""

    seat: int
    reporter: Reporter

    beat = Beat.CAST

    def apply(self, state: Interview) -> Interview:
        return state.with_reporter(self.reporter).named(self.seat, self.reporter.name)

    def tell(self) -> Text:
        return f"{player(self.seat)} plays {who(self.seat)}, reporting for {self.reporter.outlet}."


class FollowUpGranted(Event[Interview], frozen=True):
    """The athlete let the reporter who just asked go again."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Interview) -> Interview:
        return replace(state, turn=self.seat, follow_up_granted=True)

    def tell(self) -> Text:
        return f"{who(self.seat)} is allowed a follow-up."


class CallWithdrawn(Event[Interview], frozen=True):
    """The athlete took back a call or a follow-up before it was used."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Interview) -> Interview:
        return replace(state, turn=None, follow_up_granted=False)

    def tell(self) -> Text:
        return f"On second thoughts, not {who(self.seat)}."


class QuestionAsked(Event[Interview], frozen=True):
    """A reporter asked a question. With their first, they name their `outlet`."""

    exchange: Exchange
    outlet: Name | None

    @property
    def concerns(self) -> int:
        return self.exchange.reporter

    @property
    def tension(self) -> int:
        return (self.exchange.number or 1) - 1

    def apply(self, state: Interview) -> Interview:
        reporter = state.reporters[self.exchange.reporter]
        reporter = replace(
            reporter, asked=self.exchange.number or reporter.asked, calls=reporter.calls + 1
        )
        exchanges = (*state.exchanges, self.exchange)
        return replace(
            state.with_reporter(reporter), exchanges=exchanges, turn=None, follow_up_granted=False
        )

    def tell(self) -> Text:
        asker = who(self.exchange.reporter)
        if self.exchange.number is None:
            return saying(f"{asker} follows up", self.exchange.question)
        return saying(f"{asker}, {self.outlet}" if self.outlet else asker, self.exchange.question)


class QuestionAnswered(Event[Interview], frozen=True):
    """The athlete answered the open question."""

    seat: int
    text: Line | None

    tension = -1

    def apply(self, state: Interview) -> Interview:
        return state.replied(Reply.ANSWERED, self.text)

    def tell(self) -> Text:
        return f"{who(self.seat)}: {self.text}." if self.text else f"{who(self.seat)} answers."


class QuestionPassed(Event[Interview], frozen=True):
    """The athlete passed on the open question."""

    seat: int

    def apply(self, state: Interview) -> Interview:
        return state.replied(Reply.PASSED)

    def tell(self) -> Text:
        return f"{who(self.seat)} points out that attendance is compulsory, and answers are not."


class InterviewStopped(Event[Interview], frozen=True):
    """The questions or the time ran out. `seconds_used` is before any `time_scale`."""

    cause: Result
    seconds_used: int

    beat = Beat.TURNING_POINT

    def apply(self, state: Interview) -> Interview:
        state = state.replied(Reply.UNANSWERED) if state.open_question else state
        return replace(
            state,
            stopped=self.cause,
            seconds_used=self.seconds_used,
            turn=None,
            follow_up_granted=False,
        )

    def tell(self) -> Text:
        if self.cause is Result.OUT_OF_TIME:
            return "A press officer steps in front of the microphones: that is all for today."
        return "Every notebook in the room is empty."


class SignedOff(Event[Interview], frozen=True):
    """A reporter predicted the next match and thanked the viewers."""

    seat: int
    text: Line | None

    beat = Beat.ENDING

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} turns to the camera", self.text)
