from typing import Annotated

from domain.core import Command, Kind, Line, Name, Passage, Play, ask
from domain.games.wild_rovers import events
from domain.games.wild_rovers.state import PLAN, Dog, Journey, Knack, Phase, Resource, Result
from domain.mechanics import ballot, flow, hat


class CreateOwner(Command[Journey], frozen=True):
    """Names the owner, and writes their secret Treats."""

    name: Annotated[Name, ask("What do other humans call you?")]
    treats: Annotated[
        tuple[Line, ...],
        ask("What could you do from afar to help your dogs home? It stays secret."),
    ]

    button = "Create the owner"
    refusal = "The owner’s seat creates the owner, once."

    def decide(self, play: Play[Journey]) -> None:
        treats = tuple(Resource(play.seat, text) for text in self.treats)
        play.emit(events.OwnerCreated(play.seat, self.name, treats))


class CreateDog(Command[Journey], frozen=True):
    """Makes your dog, with two secret Tricks."""

    name: Annotated[Name, ask("What does it say on your collar?")]
    gender: Annotated[Name, ask("What are your gender and pronouns?")]
    breed: Annotated[Name, ask("What kind of dog are you, as far as anyone can tell?")]
    look: Annotated[Line, ask("How would the poster describe you?")]
    best_trick: Annotated[Line, ask("What do you do brilliantly? Odd is good. It stays secret.")]
    worst_trick: Annotated[Line, ask("What are you hopeless at? It stays secret.")]

    button = "Create your dog"
    refusal = "Every seat but the owner’s creates one dog."

    def decide(self, play: Play[Journey]) -> None:
        tricks = {
            Knack.BEST: Resource(play.seat, self.best_trick),
            Knack.WORST: Resource(play.seat, self.worst_trick),
        }
        play.emit(
            events.DogCreated(play.seat, Dog(self.name, self.gender, self.breed, self.look, tricks))
        )


class WriteTrial(Command[Journey], frozen=True):
    """Writes one secret obstacle for the way home."""

    trial: Annotated[Line, ask("What absurd thing lies between the dogs and home?")]

    button = "Write a Trial"
    refusal = "Each writer adds one Trial, once all the characters are made."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(events.TrialWritten(play.seat, self.trial))


class TellOpening(Command[Journey], frozen=True):
    """Tells how the dogs got lost."""

    text: Annotated[Passage, ask("How did you come to lose every one of your dogs?")] | None = None

    button = "Tell how they got lost"
    refusal = "The owner tells the opening once, when all the Trials are written."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(events.DogsLost(play.seat, self.text))
        flow.start_phase(play, Phase.ON_THE_WAY)


class RevealTrial(Command[Journey], frozen=True):
    """Turns up a Trial at random."""

    button = "Turn up a Trial"
    refusal = "The owner turns up a Trial when none is open and no vote is under way."

    def decide(self, play: Play[Journey]) -> None:
        number, out_of = len(play.state.trials) + 1, len(play.state.have_written)
        flow.start_phase(play, Phase.TRIAL, chapter=f"Trial {number}")
        play.emit(events.TrialRevealed(number, out_of, hat.draw(play, play.seat).text))


class UseTrick(Command[Journey], frozen=True):
    """Shows one of your Tricks, and works it into the plan."""

    trick: Annotated[Knack, ask("Which Trick?")]
    text: Annotated[Passage, ask("How on earth does that help?")] | None = None

    button = "Use a Trick"
    refusal = "A dog uses each Trick once, at most one in a Trial, and not during a vote."

    def decide(self, play: Play[Journey]) -> None:
        trick = play.state.dogs[play.seat].tricks[self.trick]
        play.emit(events.TrickUsed(play.seat, self.trick, trick.text, self.text))


class ProposePlan(Command[Journey], frozen=True):
    """Sums up the plan. It works if every other seat says yes."""

    plan: Annotated[Passage, ask("How do the dogs get past this?")] | None = None

    button = "Sum up the plan"
    refusal = (
        "A plan is proposed for an open Trial, one at a time, and not while a dog has more unused"
        " Tricks than there are Trials to come."
    )

    def decide(self, play: Play[Journey]) -> None:
        play.emit(events.PlanProposed(play.seat, self.plan))
        ballot.propose(play, PLAN, "Does the plan work?")


class UseTreat(Command[Journey], frozen=True):
    """Spends a Treat to carry a doubtful plan without a vote."""

    treat: Annotated[int, ask("Which Treat?")]
    text: Annotated[Passage, ask("How does it save the day?")] | None = None

    button = "Use a Treat"
    refusal = "The owner uses each Treat once, on a plan that is being voted on or was rejected."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Journey]) -> None:
        ballot.withdraw(play, PLAN)
        play.emit(
            events.TreatUsed(play.seat, self.treat, play.state.treats[self.treat].text, self.text)
        )
        overcome(play)


def overcome(play: Play[Journey]) -> None:
    left = play.state.face_down
    play.emit(events.TrialOvercome(left))
    flow.start_phase(play, Phase.ON_THE_WAY if left else Phase.HOMECOMING)


class WelcomeHome(Command[Journey], frozen=True):
    """Tells the homecoming, and ends the game."""

    text: Annotated[Passage, ask("What happens when you open the door?")] | None = None

    button = "Welcome them home"
    refusal = "The owner welcomes the dogs home once every Trial is overcome."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(events.WelcomedHome(play.seat, self.text))
        flow.end(play, Result.FOUND_HOME)
