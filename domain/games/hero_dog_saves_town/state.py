from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Options, State, Text, Value
from domain.core.widgets import Stroke
from domain.mechanics.ballot import Ballots


class Phase(Listed):
    PITCHING = "pitching"
    EPISODE = "episode", "the whole episode"
    FIRING = "firing", "the firing"


class Result(Listed):
    EPISODE_MADE = "episode_made", "the episode goes to air, one writer short."
    SHELVED = "shelved", "the episode is shelved, and the dog goes for a walk."


class Fate(Listed):
    DOG = "dog", "remained a dog"
    FIRED = "fired", "was fired, and is the dog next time"
    KEPT = "kept", "kept their job"


class Question(Listed):
    PLACE = "place", "the place"
    FRIEND = "friend", "the friend"
    PROBLEM = "problem", "the problem"
    HELP = "help", "the rescue attempt"
    RIVAL = "rival", "the rival"
    TRICK = "trick", "the trick"
    LAST_SHOT = "last_shot", "the last shot"


WORDING = {
    Question.PLACE: "Where do we find our hero this week?",
    Question.FRIEND: "Whom does the dog befriend?",
    Question.PROBLEM: "What trouble is the dog’s new friend in?",
    Question.HELP: "How does the dog come to its friend’s aid?",
    Question.RIVAL: "Which rival wants the dog stopped?",
    Question.TRICK: "How does the dog get the better of its rival?",
    Question.LAST_SHOT: "What image of the dog do we fade out on?",
}


class HeroDogOptions(Options, frozen=True, kw_only=True):
    """Who the dog is, and whether the writers take the harder road."""

    dog_seat: Annotated[
        int,
        Meta(
            ge=0,
            le=9,
            title="Who is the dog",
            description="If several want to be, the loudest bark wins.",
            extra_json_schema={"x-widget": "seat"},
        ),
    ] = 0
    ending_first: Annotated[
        bool,
        Meta(
            title="Start with the last shot",
            description="A harder game: nothing else is pitched until the ending is settled.",
        ),
    ] = False


class Pitch(Value, frozen=True):
    """A writer's answer to one question. Pitches are numbered from 1, as they are made."""

    number: int
    seat: int
    question: Question
    text: Line | None
    drawing: tuple[Stroke, ...] | None

    @property
    def label(self) -> Text:
        return self.text or "a drawing"


class HeroDog(State, frozen=True, kw_only=True):
    """A writers' room. `approved` is the board, and `pending` what awaits the dog."""

    options: HeroDogOptions
    phase: Phase = Phase.PITCHING
    ballots: Ballots = ()
    pitches: int = 0
    pending: tuple[Pitch, ...] = ()
    approved: dict[Question, Pitch] = {}
    rejections: dict[Question, int] = {}
    fired: int | None = None

    @property
    def dog(self) -> int:
        return self.options.dog_seat

    @property
    def writers(self) -> tuple[int, ...]:
        return self.others(self.dog)

    @property
    def open_questions(self) -> list[Question]:
        if self.options.ending_first and Question.LAST_SHOT not in self.approved:
            return [Question.LAST_SHOT]
        return [question for question in Question if question not in self.approved]

    def credits(self, seat: int) -> list[Question]:
        """The questions that this writer's pitches closed."""
        closed = (question for question in Question if question in self.approved)
        return [question for question in closed if self.approved[question].seat == seat]
