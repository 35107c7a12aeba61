from typing import Annotated

from domain.core import (
    Beat,
    Event,
    Line,
    Name,
    Passage,
    Text,
    count,
    everyone,
    known,
    player,
    put,
    replace,
    saying,
    secret,
    who,
)
from domain.games.wild_rovers.state import Dog, Journey, Knack, Resource, Trial
from domain.mechanics import hat


class OwnerCreated(Event[Journey], frozen=True):
    """The owner took a name, and hid their Treats."""

    seat: int
    name: Name
    treats: tuple[Resource, ...]

    beat = Beat.CAST

    def apply(self, state: Journey) -> Journey:
        return replace(state, treats=self.treats).named(self.seat, self.name)

    def tell(self) -> Text:
        treats = count(len(self.treats), "Treat")
        return f"{player(self.seat)} plays {who(self.seat)}, the owner, with {treats} in reserve."


class DogCreated(Event[Journey], frozen=True):
    """A dog joined the pack, with its Tricks face down."""

    seat: int
    dog: Dog

    beat = Beat.CAST

    def apply(self, state: Journey) -> Journey:
        return replace(state, dogs=put(state.dogs, self.seat, self.dog)).named(
            self.seat, self.dog.name
        )

    def tell(self) -> Text:
        dog = self.dog
        return f"{player(self.seat)} plays {dog.name} ({dog.breed}; {dog.gender}): {dog.look}."


class TrialWritten(Event[Journey], frozen=True):
    """A seat put a Trial face down with the others."""

    seat: int
    trial: Annotated[Line, secret("seat")]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Journey) -> Journey:
        state = hat.SlipAdded(self.seat, hat.Slip(self.trial)).apply(state)
        return replace(state, have_written=(*state.have_written, self.seat))

    def tell(self) -> Text:
        return saying(f"{player(self.seat)} writes a secret Trial", known(self.trial))


class DogsLost(Event[Journey], frozen=True):
    """The owner told how the dogs went astray."""

    seat: int
    text: Passage | None

    beat = Beat.CHAPTER
    heading = "Lost"
    tension = 2

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} tells how the dogs got lost", self.text)


class TrialRevealed(Event[Journey], frozen=True):
    """The Trial just drawn stands in the dogs' way."""

    number: int
    out_of: int
    text: Line

    beat = Beat.BOOKKEEPING
    tension = 2

    def apply(self, state: Journey) -> Journey:
        return replace(state, trials=(*state.trials, Trial(self.text)))

    def tell(self) -> Text:
        return f"The dogs face Trial {self.number} of {self.out_of}."


class TrickUsed(Event[Journey], frozen=True):
    """A dog showed one of its Tricks, and spent it on the open Trial."""

    seat: int
    knack: Knack
    trick: Line
    text: Passage | None

    def apply(self, state: Journey) -> Journey:
        dog = state.dogs[self.seat]
        tricks = put(dog.tricks, self.knack, Resource(self.seat, self.trick, len(state.trials)))
        return replace(state, dogs=put(state.dogs, self.seat, replace(dog, tricks=tricks)))

    def tell(self) -> Text:
        trick = f"Out comes {who(self.seat)}’s {self.knack.label}: {self.trick}."
        return f"{trick} {self.text}." if self.text else trick


class PlanProposed(Event[Journey], frozen=True):
    """A seat summed up the plan."""

    seat: int
    plan: Passage | None

    def apply(self, state: Journey) -> Journey:
        return replace(state, plan=self.plan)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} sums up the plan", self.plan)


class PlanRejected(Event[Journey], frozen=True):
    """Not everyone believed in the plan."""

    doubters: tuple[int, ...]

    tension = 1

    def apply(self, state: Journey) -> Journey:
        trial = state.trials[-1]
        return state.with_open_trial(replace(trial, rejections=trial.rejections + 1))

    def tell(self) -> Text:
        return f"{everyone(self.doubters)} cannot see it working."


class TreatUsed(Event[Journey], frozen=True):
    """The owner showed a Treat, and spent it to save a doubtful plan."""

    seat: int
    index: int
    treat: Line
    text: Passage | None

    beat = Beat.TURNING_POINT

    def apply(self, state: Journey) -> Journey:
        spent = Resource(self.seat, self.treat, len(state.trials))
        return replace(
            state, treats=(*state.treats[: self.index], spent, *state.treats[self.index + 1 :])
        )

    def tell(self) -> Text:
        treat = f"{who(self.seat)} comes to the rescue with a Treat: {self.treat}."
        return f"{treat} {self.text}." if self.text else treat


class TrialOvercome(Event[Journey], frozen=True):
    """The dogs got past the open Trial."""

    left: int

    tension = -2

    def apply(self, state: Journey) -> Journey:
        return state.with_open_trial(replace(state.trials[-1], overcome=True))

    def tell(self) -> Text:
        if self.left:
            return f"The dogs are through, with {count(self.left, 'Trial')} to go."
        return "The dogs are through, and they know this street."


class WelcomedHome(Event[Journey], frozen=True):
    """The owner greeted the dogs."""

    seat: int
    text: Passage | None

    beat = Beat.ENDING
    tension = -2

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} welcomes them home", self.text)
