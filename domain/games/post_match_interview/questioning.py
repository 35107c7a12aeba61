"""The interview, from the first call to the sign-off."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Play, replace, saying, who
from domain.core.prose import Line, Name, Text, ask
from domain.games.post_match_interview.state import (
    QUESTIONS,
    SECONDS,
    Exchange,
    Interview,
    Phase,
    Reply,
    Result,
)
from domain.mechanics import flow, timer

NextReporter = Annotated[int, ask("Whom do you call on next?")]
ThenReporter = Annotated[int, ask("Whom do you call on next? Leave this empty to pick afterwards.")]


class StartInterview(Command[Interview], frozen=True):
    """Start the timer. The interview ends when it rings, or when the questions run out."""

    button = "Face the press"
    refusal = "The athlete starts the interview, once everyone is ready."

    def decide(self, play: Play[Interview]) -> None:
        flow.start_phase(play, Phase.INTERVIEW, chapter="The interview")
        turns = 2 * QUESTIONS * len(play.state.reporters)
        timer.start(play, Phase.INTERVIEW.value, "The interview", SECONDS, turns=turns)


class CallOnReporter(Command[Interview], frozen=True):
    """Pick the reporter who asks next."""

    reporter: NextReporter

    button = "Call on a reporter"
    refusal = "The athlete calls on a reporter during the interview, while nobody has the floor."

    def decide(self, play: Play[Interview]) -> None:
        flow.pass_turn(play, self.reporter)


class CallWithdrawn(Event[Interview], frozen=True):
    """The athlete took back a call or a follow-up before it was used."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Interview) -> Interview:
        return replace(state, turn=None, follow_up_granted=False)

    def tell(self) -> Text:
        return f"On second thoughts, not {who(self.seat)}."


class WithdrawCall(Command[Interview], frozen=True):
    """Take the floor back from a reporter who has not asked yet. They keep their question."""

    button = "Withdraw the call"
    refusal = "The athlete may withdraw a call until the reporter asks."
    action_kind = Kind.EXTRA
    bot_weight = 0.05

    def decide(self, play: Play[Interview]) -> None:
        assert play.state.turn is not None
        play.emit(CallWithdrawn(play.state.turn))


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


class AskQuestion(Command[Interview], frozen=True):
    """Put your next question to the athlete. You may reword it to fit what has come out."""

    text: (
        Annotated[Line, ask("Do you want to reword it? Leave this empty to ask it as written.")]
        | None
    ) = None

    refusal = "A reporter asks when the athlete has called on them, while the timer runs."

    def decide(self, play: Play[Interview]) -> None:
        reporter = play.state.reporters[play.seat]
        if play.state.follow_up_granted:
            exchange = Exchange(play.seat, None, self.text, reworded=False)
        else:
            question = self.text or reporter.questions[reporter.asked]
            exchange = Exchange(play.seat, reporter.asked + 1, question, reworded=bool(self.text))
        play.emit(QuestionAsked(exchange, None if reporter.asked else reporter.outlet))


class QuestionAnswered(Event[Interview], frozen=True):
    """The athlete answered the open question."""

    seat: int
    text: Line | None

    tension = -1

    def apply(self, state: Interview) -> Interview:
        return state.replied(Reply.ANSWERED, self.text)

    def tell(self) -> Text:
        return f"{who(self.seat)}: {self.text}." if self.text else f"{who(self.seat)} answers."


class FollowUpGranted(Event[Interview], frozen=True):
    """The athlete let the reporter who just asked go again."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Interview) -> Interview:
        return replace(state, turn=self.seat, follow_up_granted=True)

    def tell(self) -> Text:
        return f"{who(self.seat)} is allowed a follow-up."


class AnswerQuestion(Command[Interview], frozen=True):
    """Answer as dully as you can. Whatever the reporter says happened, happened."""

    text: Annotated[Line, ask("What is the least that you can get away with saying?")] | None = None
    next_reporter: ThenReporter | None = None
    follow_up: Annotated[bool, ask("May this reporter ask a follow-up?")] = False

    button = "Answer"
    refusal = "The athlete answers an open question, while the timer runs."

    def decide(self, play: Play[Interview]) -> None:
        play.emit(QuestionAnswered(play.seat, self.text))
        if self.follow_up:
            play.emit(FollowUpGranted(play.state.exchanges[-1].reporter))
        elif self.next_reporter is not None:
            flow.pass_turn(play, self.next_reporter)


class QuestionPassed(Event[Interview], frozen=True):
    """The athlete passed on the open question."""

    seat: int

    def apply(self, state: Interview) -> Interview:
        return state.replied(Reply.PASSED)

    def tell(self) -> Text:
        return f"{who(self.seat)} points out that attendance is compulsory, and answers are not."


class PassQuestion(Command[Interview], frozen=True):
    """Skip a question that you would rather not answer. You owe no reason, and it costs nothing."""

    next_reporter: ThenReporter | None = None

    button = "Pass"
    refusal = "The athlete passes on an open question, while the timer runs."
    bot_weight = 0.12

    def decide(self, play: Play[Interview]) -> None:
        play.emit(QuestionPassed(play.seat))
        if self.next_reporter is not None:
            flow.pass_turn(play, self.next_reporter)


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


def stop_interview(play: Play[Interview], cause: Result) -> None:
    used = SECONDS
    for running in play.state.timers:
        used -= SECONDS * max(running.deadline - play.now, 0) // running.milliseconds
    timer.stop(play)
    play.emit(InterviewStopped(cause, used))
    flow.start_phase(play, Phase.SIGN_OFF)


class SignedOff(Event[Interview], frozen=True):
    """A reporter predicted the next match and thanked the viewers."""

    seat: int
    text: Line | None

    beat = Beat.ENDING

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} turns to the camera", self.text)


class SignOff(Command[Interview], frozen=True):
    """Turn to the camera, predict the next match and thank the viewers. That ends the game."""

    text: (
        Annotated[Line, ask("What do you promise the viewers for next time, as you thank them?")]
        | None
    ) = None

    refusal = "A reporter signs off, once the interview has stopped."

    def decide(self, play: Play[Interview]) -> None:
        assert play.state.stopped
        play.emit(SignedOff(play.seat, self.text))
        flow.end(play, play.state.stopped)
