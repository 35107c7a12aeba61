from typing import Annotated

from msgspec import Meta

from domain.core import Command, Kind, Line, Name, Play, ask
from domain.games.post_match_interview import events
from domain.games.post_match_interview.state import (
    QUESTIONS,
    SECONDS,
    Athlete,
    Exchange,
    Idea,
    Interview,
    Oddity,
    Phase,
    Reporter,
    Result,
)
from domain.mechanics import flow, lists, timer

NextReporter = Annotated[int, ask("Whom do you call on next?")]


def stop_interview(play: Play[Interview], cause: Result) -> None:
    used = SECONDS
    for running in play.state.timers:
        used -= SECONDS * max(running.deadline - play.now, 0) // running.milliseconds
    timer.stop(play)
    play.emit(events.InterviewStopped(cause, used))
    flow.start_phase(play, Phase.SIGN_OFF)


class CreateAthlete(Command[Interview], frozen=True):
    """Records the sport, the athlete's name card and how the match went."""

    sport: Annotated[Name, ask("Which sport did the table pick?")]
    name: Annotated[Name, ask("What is your full name?")]
    detail: Annotated[Line, ask("What else is on your card: a position, a rank, a nickname?")]
    outline: Annotated[Line, ask("How did the match go? The duller and vaguer, the better.")]

    button = "Fill in your name card"
    refusal = "The athlete fills in one name card."

    def decide(self, play: Play[Interview]) -> None:
        play.emit(
            events.AthleteCreated(
                play.seat, Athlete(self.name, self.sport, self.detail, self.outline)
            )
        )


class RollWeirdness(Command[Interview], frozen=True):
    """Rolls or picks, in secret, an oddity to build your questions on."""

    oddity: Annotated[Oddity, ask("What went strange out there?")] | None = None

    button = "Find an oddity"
    refusal = "A reporter may take one oddity, before writing their questions."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Interview]) -> None:
        oddity = self.oddity or lists.roll_on(
            play, Oddity, "an oddity", seat=play.seat, only_for=(play.seat,)
        )
        play.emit(events.WeirdnessFound(Idea(play.seat, oddity)))


class CreateReporter(Command[Interview], frozen=True):
    """Gives your name, your outlet and your four questions, which stay secret until asked."""

    name: Annotated[Name, ask("What is your reporter called?")]
    outlet: Annotated[Name, ask("Who sent you?")]
    questions: Annotated[
        tuple[Line, ...],
        Meta(min_length=QUESTIONS, max_length=QUESTIONS),
        ask("What will you ask? One dull question, then three ever odder, all about the sport."),
    ]

    button = "Prepare your questions"
    refusal = "Each seat but the athlete’s creates one reporter."

    def decide(self, play: Play[Interview]) -> None:
        play.emit(
            events.ReporterCreated(
                play.seat, Reporter(play.seat, self.name, self.outlet, self.questions)
            )
        )


class StartInterview(Command[Interview], frozen=True):
    """Starts the fifteen minutes."""

    button = "Face the press"
    refusal = "The athlete starts the interview, once everyone is ready."

    def decide(self, play: Play[Interview]) -> None:
        flow.start_phase(play, Phase.INTERVIEW, chapter="The interview")
        timer.start(play, Phase.INTERVIEW.value, "The interview", SECONDS)


class CallOnReporter(Command[Interview], frozen=True):
    """Picks the reporter who asks next."""

    reporter: NextReporter

    button = "Call on a reporter"
    refusal = "The athlete calls on a reporter during the interview, while nobody has the floor."

    def decide(self, play: Play[Interview]) -> None:
        flow.pass_turn(play, self.reporter)


class WithdrawCall(Command[Interview], frozen=True):
    """Takes back a call or a follow-up, at no cost to the reporter."""

    button = "Withdraw the call"
    refusal = "The athlete may withdraw a call until the reporter asks."
    action_kind = Kind.EXTRA
    bot_weight = 0.05

    def decide(self, play: Play[Interview]) -> None:
        assert play.state.turn is not None
        play.emit(events.CallWithdrawn(play.state.turn))


class AskQuestion(Command[Interview], frozen=True):
    """Asks your next prepared question, reworded if you like, or a follow-up."""

    text: (
        Annotated[Line, ask("How do you put it? Left out, a prepared question goes as written.")]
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
        play.emit(events.QuestionAsked(exchange, None if reporter.asked else reporter.outlet))


class AnswerQuestion(Command[Interview], frozen=True):
    """Answers the open question, and may call the next reporter or grant a follow-up."""

    text: Annotated[Line, ask("What is the least that you can get away with saying?")] | None = None
    next_reporter: NextReporter | None = None
    follow_up: Annotated[bool, ask("May they follow up?")] = False

    button = "Answer"
    refusal = "The athlete answers an open question, while the timer runs."

    def decide(self, play: Play[Interview]) -> None:
        play.emit(events.QuestionAnswered(play.seat, self.text))
        if self.follow_up:
            play.emit(events.FollowUpGranted(play.state.exchanges[-1].reporter))
        elif self.next_reporter is not None:
            flow.pass_turn(play, self.next_reporter)


class PassQuestion(Command[Interview], frozen=True):
    """Passes on the open question, with no reason needed, and may call the next reporter."""

    next_reporter: NextReporter | None = None

    button = "Pass"
    refusal = "The athlete passes on an open question, while the timer runs."
    bot_weight = 0.12

    def decide(self, play: Play[Interview]) -> None:
        play.emit(events.QuestionPassed(play.seat))
        if self.next_reporter is not None:
            flow.pass_turn(play, self.next_reporter)


class SignOff(Command[Interview], frozen=True):
    """Predicts the next match, thanks the viewers and ends the game."""

    text: (
        Annotated[Line, ask("What do you promise the viewers for next time, as you thank them?")]
        | None
    ) = None

    refusal = "A reporter signs off, once the interview has stopped."

    def decide(self, play: Play[Interview]) -> None:
        assert play.state.stopped
        play.emit(events.SignedOff(play.seat, self.text))
        flow.end(play, play.state.stopped)
