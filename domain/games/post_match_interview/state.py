from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Name, Options, State, Value, put, replace, secret
from domain.mechanics.timer import Timers

QUESTIONS = 4
SECONDS = 15 * 60
MOST_SEATS = 10
MOST_FOLLOW_UPS = 200


class Phase(Listed):
    SETUP = "setup"
    INTERVIEW = "interview", "the interview"
    SIGN_OFF = "sign_off", "the sign-off"


class Result(Listed):
    OUT_OF_QUESTIONS = (
        "out_of_questions",
        "the press has nothing left to ask, and the athlete is asleep before the car park.",
    )
    OUT_OF_TIME = (
        "out_of_time",
        "the fifteen minutes are served, and the athlete is free to go to bed.",
    )


class Oddity(Listed):
    ZOMBIES = "zombies", "a zombie apocalypse"
    ALIENS = "aliens", "an alien invasion"
    SUPERVILLAIN = "supervillain", "a supervillain’s attack"
    ANIMALS = "animals", "an animal incursion"
    SONG_AND_DANCE = "song_and_dance", "a sudden musical number"
    SCANDAL = "scandal", "a scandal breaking mid-match"
    NATURAL_DISASTER = "natural_disaster", "a natural disaster"
    SPECTATORS = "spectators", "spectators interfering"
    OTHER_SPORT = "other_sport", "a switch to some other sport"
    MAGIC = "magic", "meddling by magic"


class InterviewOptions(Options, frozen=True, kw_only=True):
    """Who faces the press."""

    athlete_seat: Annotated[
        int,
        Meta(
            ge=0,
            le=MOST_SEATS - 1,
            title="Who plays the athlete",
            description="Everyone else is a reporter.",
            extra_json_schema={"x-widget": "seat"},
        ),
    ] = 0


class Athlete(Value, frozen=True):
    """The athlete's name card, and the match as they remember it."""

    name: Name
    sport: Name
    detail: Line
    outline: Line


class Reporter(Value, frozen=True):
    """A reporter, whose prepared questions are theirs alone to see. `asked` counts those used."""

    seat: int
    name: Name
    outlet: Name
    questions: Annotated[tuple[Line, ...], secret("seat")]
    asked: int = 0
    calls: int = 0

    @property
    def left(self) -> int:
        return QUESTIONS - self.asked


class Idea(Value, frozen=True):
    """The oddity that a reporter rolled or picked."""

    seat: int
    oddity: Annotated[Oddity, secret("seat")]


class Reply(Listed):
    ANSWERED = "answered"
    PASSED = "passed"
    UNANSWERED = "unanswered"


class Exchange(Value, frozen=True):
    """A question and its reply. `number` is null for a follow-up, and `reply` while it is open."""

    reporter: int
    number: int | None
    question: Line | None
    reworded: bool
    reply: Reply | None = None
    answer: Line | None = None


class Interview(State, frozen=True, kw_only=True):
    """A game of Post-Match Interview. `turn` is the reporter who has been called on to ask."""

    options: InterviewOptions
    phase: Phase = Phase.SETUP
    athlete: Athlete | None = None
    reporters: dict[int, Reporter] = {}
    ideas: dict[int, Idea] = {}
    exchanges: tuple[Exchange, ...] = ()
    follow_up_granted: bool = False
    timers: Timers = ()
    stopped: Result | None = None
    seconds_used: int = 0

    @property
    def athlete_seat(self) -> int:
        return self.options.athlete_seat

    @property
    def is_ready(self) -> bool:
        return self.athlete is not None and len(self.reporters) == self.seats - 1

    @property
    def open_question(self) -> Exchange | None:
        return next((each for each in self.exchanges[-1:] if each.reply is None), None)

    @property
    def callable_reporters(self) -> list[int]:
        waiting = [seat for seat, reporter in sorted(self.reporters.items()) if reporter.left]
        last = self.exchanges[-1].reporter if self.exchanges else None
        return [seat for seat in waiting if seat != last] or waiting

    @property
    def follow_ups(self) -> int:
        return sum(each.number is None for each in self.exchanges)

    def with_reporter(self, reporter: Reporter) -> "Interview":
        return replace(self, reporters=put(self.reporters, reporter.seat, reporter))

    def replied(self, reply: Reply, answer: Line | None = None) -> "Interview":
        *earlier, last = self.exchanges
        return replace(self, exchanges=(*earlier, replace(last, reply=reply, answer=answer)))
