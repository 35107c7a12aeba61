from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from domain.core import (
    Event,
    Game,
    Line,
    Offer,
    Play,
    Text,
    Value,
    count,
    free,
    labelled,
    optional,
    seat_in,
    who,
)
from domain.core.widgets import Widget, plain_list
from domain.games.post_match_interview import press_room, questioning
from domain.games.post_match_interview.about import ABOUT
from domain.games.post_match_interview.board import board
from domain.games.post_match_interview.guide import GUIDE, advice
from domain.games.post_match_interview.samples import SAMPLES
from domain.games.post_match_interview.state import (
    MOST_FOLLOW_UPS,
    Interview,
    Oddity,
    Phase,
    Reply,
    Result,
)
from domain.games.post_match_interview.telling import telling
from domain.mechanics import dice, flow, lists, timer
from domain.mechanics.timer import TimerExpired


class Measures(Value, frozen=True):
    """`asked` and `unasked` count prepared questions. `calls` is by seat, follow-ups included."""

    asked: Annotated[int, labelled("Prepared questions asked")]
    unasked: Annotated[int, labelled("Prepared questions not asked")]
    reworded: Annotated[int, labelled("Questions reworded")]
    follow_ups: Annotated[int, labelled("Follow-ups")]
    answered: Annotated[int, labelled("Questions answered")]
    passed: Annotated[int, labelled("Questions passed")]
    unanswered: Annotated[int, labelled("Questions left unanswered")]
    calls: Annotated[dict[int, int], labelled("Times that {seat} was called on")]
    seconds_used: int


class Rules(Game[Interview]):
    about = ABOUT
    mechanics = (dice, flow, timer)
    rule_modules = (press_room, questioning)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    board = staticmethod(board)
    telling = staticmethod(telling)
    slow_play = (
        "The fifteen minutes become two of the table’s turns for each prepared question: one to"
        " ask it, and one to answer."
    )

    def objection_to_start(self, state: Interview) -> Text | None:
        return (
            None
            if state.athlete_seat < state.seats
            else "Nobody is sitting in the seat that was picked for the athlete."
        )

    def offers(self, state: Interview, seat: int) -> Iterator[Offer]:
        return _athlete(state) if seat == state.athlete_seat else _reporter(state, seat)

    def settle(self, play: Play[Interview]) -> None:
        state = play.state
        floor_is_free = state.turn is None and not state.open_question
        if state.phase is Phase.INTERVIEW and floor_is_free and not state.callable_reporters:
            questioning.stop_interview(play, Result.OUT_OF_QUESTIONS)

    def react(self, play: Play[Interview], event: Event[Any]) -> None:
        if isinstance(event, TimerExpired):
            questioning.stop_interview(play, Result.OUT_OF_TIME)

    def measures(self, state: Interview) -> Measures:
        replies = Counter(each.reply for each in state.exchanges)
        return Measures(
            asked=sum(each.asked for each in state.reporters.values()),
            unasked=sum(each.left for each in state.reporters.values()),
            reworded=sum(each.reworded for each in state.exchanges),
            follow_ups=state.follow_ups,
            answered=replies[Reply.ANSWERED],
            passed=replies[Reply.PASSED],
            unanswered=replies[Reply.UNANSWERED],
            calls={seat: each.calls for seat, each in sorted(state.reporters.items())},
            seconds_used=state.seconds_used,
        )

    def keepsake(self, state: Interview) -> Iterator[Widget]:
        """Each outlet's headline is the last answer that its reporter got."""
        quotes = {each.reporter: each.answer for each in state.exchanges if each.answer}
        if quotes:
            athlete = who(state.athlete_seat)
            headlines = (
                f"“{quote}” — {athlete}, speaking to {state.reporters[seat].outlet}"
                for seat, quote in sorted(quotes.items())
            )
            yield plain_list("Tomorrow’s headlines", headlines)

    def asked(self, state: Interview, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.SIGN_OFF else waiting


def _athlete(state: Interview) -> Iterator[Offer]:
    if not state.athlete:
        yield Offer(press_room.CreateAthlete)
    elif state.phase is Phase.SETUP and state.is_ready:
        yield Offer(questioning.StartInterview)
    elif state.phase is Phase.INTERVIEW:
        why = "Call on a reporter with questions left, and on a different one while there is one."
        left = {
            seat: f"{count(each.left, 'question')} left" for seat, each in state.reporters.items()
        }
        reporter = seat_in(state.callable_reporters, why, hints=left)
        if state.open_question:
            yield Offer(
                questioning.AnswerQuestion, next_reporter=optional(reporter), follow_up=False
            )
            if state.follow_ups < MOST_FOLLOW_UPS:
                follow_up = Offer(questioning.AnswerQuestion, next_reporter=None, follow_up=True)
                follow_up = follow_up.described(
                    "Answer, and let the same reporter make up one more question."
                )
                yield follow_up.labelled("Answer, and allow a follow-up").weighing(0.15)
            yield Offer(questioning.PassQuestion, next_reporter=optional(reporter))
        elif state.turn is None:
            yield Offer(questioning.CallOnReporter, reporter=reporter)
        else:
            yield Offer(questioning.WithdrawCall)


def _reporter(state: Interview, seat: int) -> Iterator[Offer]:
    if seat not in state.reporters:
        yield Offer(press_room.CreateReporter)
        if seat not in state.ideas:
            yield Offer(press_room.RollWeirdness, oddity=lists.choice(Oddity))
    elif state.phase is Phase.SIGN_OFF:
        yield Offer(questioning.SignOff)
    elif state.turn == seat and state.follow_up_granted:
        follow_up = Offer(questioning.AskQuestion).asking(text="What is your follow-up?")
        yield follow_up.labelled("Ask a follow-up").described(
            "Make up one more question on the spot. It uses none of your four."
        )
    elif state.turn == seat:
        reporter = state.reporters[seat]
        ask_next = Offer(questioning.AskQuestion, text=optional(free(Line), usually=0.1))
        yield ask_next.labelled("Ask your next question").described(
            "Ask it as written, or reword it to fit what has come out. You wrote:"
            f" {reporter.questions[reporter.asked]}."
        )


GAME = Rules()
