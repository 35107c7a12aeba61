from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Name, Options, Passage, State, Value, replace
from domain.core.secret import EVERYONE, Audience, secret
from domain.mechanics.ballot import Ballots
from domain.mechanics.hat import Hats

PLAN = "plan"
SEATS_FOR_A_SECOND_TREAT = 6


class Phase(Listed):
    CHARACTERS = "characters"
    WRITING = "writing", "writing the Trials"
    OPENING = "opening", "how they got lost"
    ON_THE_WAY = "on_the_way"
    TRIAL = "trial", "a Trial"
    HOMECOMING = "homecoming", "the homecoming"


class Result(Listed):
    FOUND_HOME = "found_home", "every dog is home, and every dog is a good dog."
    STILL_LOST = "still_lost", "the dogs are still out there, and the porch light stays on."


class Knack(Listed):
    BEST = "best", "Best Trick"
    WORST = "worst", "Worst Trick"


class RoversOptions(Options, frozen=True, kw_only=True):
    """Who the owner is, and whether they add a Trial."""

    owner: Annotated[
        int,
        Meta(
            ge=0,
            le=7,
            title="Who plays the owner",
            description="Everyone else plays a dog.",
            extra_json_schema={"x-widget": "seat"},
        ),
    ] = 0
    owner_writes_trial: Annotated[
        bool,
        Meta(
            title="The owner writes a Trial too",
            description="The way home is then one obstacle longer.",
        ),
    ] = False


class Resource(Value, frozen=True):
    """A Trick or a Treat: its seat's secret, until it is spent on the Trial numbered `spent_on`."""

    seat: int
    text: Annotated[Line, secret("readers")]
    spent_on: int | None = None

    @property
    def readers(self) -> Audience:
        return self.seat if self.spent_on is None else EVERYONE


class Dog(Value, frozen=True):
    """One of the lost."""

    name: Name
    gender: Name
    breed: Name
    look: Line
    tricks: dict[Knack, Resource]

    @property
    def unused(self) -> list[Knack]:
        return [knack for knack in Knack if self.tricks[knack].spent_on is None]


class Trial(Value, frozen=True):
    """An obstacle that has been turned face up."""

    text: Line
    rejections: int = 0
    overcome: bool = False


class Journey(State, frozen=True, kw_only=True):
    """A game of Wild Rovers. Trials are numbered from 1, in the order they are turned up."""

    options: RoversOptions
    phase: Phase = Phase.CHARACTERS
    ballots: Ballots = ()
    hats: Hats = {}
    treats: tuple[Resource, ...] = ()
    dogs: dict[int, Dog] = {}
    have_written: tuple[int, ...] = ()
    trials: tuple[Trial, ...] = ()
    plan: Passage | None = None

    @property
    def owner(self) -> int:
        return self.options.owner

    @property
    def owing_a_trial(self) -> list[int]:
        writers = self.everyone if self.options.owner_writes_trial else self.others(self.owner)
        return [seat for seat in writers if seat not in self.have_written]

    @property
    def face_down(self) -> int:
        return len(self.have_written) - len(self.trials)

    @property
    def hoarders(self) -> list[int]:
        """The dogs that must use a Trick now, or never get through both."""
        return [seat for seat, dog in sorted(self.dogs.items()) if len(dog.unused) > self.face_down]

    def tricks_in(self, trial: int) -> dict[int, Knack]:
        return {
            seat: knack
            for seat, dog in sorted(self.dogs.items())
            for knack, trick in dog.tricks.items()
            if trick.spent_on == trial
        }

    def with_open_trial(self, trial: Trial) -> "Journey":
        return replace(self, trials=(*self.trials[:-1], trial), plan=None)
