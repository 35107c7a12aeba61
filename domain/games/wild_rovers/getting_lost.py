"""The owner, the dogs, the secret Trials, and how the dogs got lost."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, known, put, replace, secret
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.core.sentences import count, player, saying, who
from domain.games.wild_rovers.state import Dog, Journey, Knack, Phase, Resource
from domain.mechanics import flow, hat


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


class CreateOwner(Command[Journey], frozen=True):
    """Name the dogs’ owner, and think up their secret Treats. Each can rescue one shaky plan."""

    name: Annotated[Name, ask("What do other humans call you?")]
    treats: Annotated[
        tuple[Line, ...],
        ask(
            "What could you do from afar to help your dogs home, such as blow a whistle? It stays"
            " secret."
        ),
    ]

    button = "Create the owner"
    refusal = "Only the owner’s player creates the owner, and only once."

    def decide(self, play: Play[Journey]) -> None:
        treats = tuple(Resource(play.seat, text) for text in self.treats)
        play.emit(OwnerCreated(play.seat, self.name, treats))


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


class CreateDog(Command[Journey], frozen=True):
    """Make your dog. You must use each of its two secret Tricks once on the way home."""

    name: Annotated[Name, ask("What does it say on your collar?")]
    gender: Annotated[Name, ask("What are your gender and pronouns?")]
    breed: Annotated[Name, ask("What kind of dog are you, as far as anyone can tell?")]
    look: Annotated[Line, ask("How would a lost-dog poster describe you?")]
    best_trick: Annotated[
        Line, ask("Your Best Trick: what do you do brilliantly? Odd is good. It stays secret.")
    ]
    worst_trick: Annotated[
        Line, ask("Your Worst Trick: what are you hopeless at? It stays secret.")
    ]

    button = "Create your dog"
    refusal = "Everyone but the owner creates one dog."

    def decide(self, play: Play[Journey]) -> None:
        tricks = {
            Knack.BEST: Resource(play.seat, self.best_trick),
            Knack.WORST: Resource(play.seat, self.worst_trick),
        }
        play.emit(DogCreated(play.seat, Dog(self.name, self.gender, self.breed, self.look, tricks)))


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


class WriteTrial(Command[Journey], frozen=True):
    """Write one secret obstacle for the way home. The more outlandish, the better."""

    trial: Annotated[Line, ask("What absurd thing lies between the dogs and home?")]

    button = "Write a Trial"
    refusal = "Each writer adds one Trial, once all the characters are made."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(TrialWritten(play.seat, self.trial))


class DogsLost(Event[Journey], frozen=True):
    """The owner told how the dogs went astray."""

    seat: int
    text: Passage | None

    beat = Beat.CHAPTER
    heading = "Lost"
    tension = 2

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} tells how the dogs got lost", self.text)


class TellOpening(Command[Journey], frozen=True):
    """Start the story: tell how the dogs got lost. Make it as silly or as scary as you like."""

    text: Annotated[Passage, ask("How did you come to lose every one of your dogs?")] | None = None

    button = "Tell how they got lost"
    refusal = "The owner tells the opening once, when all the Trials are written."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(DogsLost(play.seat, self.text))
        flow.start_phase(play, Phase.ON_THE_WAY)
