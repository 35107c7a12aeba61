"""Each Trial, the Tricks, plans and Treats that beat it, and the homecoming."""

from typing import Annotated

from domain.core import (
    Beat,
    Command,
    Cue,
    Event,
    Kind,
    Line,
    Passage,
    Play,
    Text,
    ask,
    put,
    replace,
)
from domain.core.sentences import count, everyone, saying, who
from domain.games.wild_rovers.state import PLAN, Journey, Knack, Phase, Resource, Result, Trial
from domain.mechanics import ballot, flow, hat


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


class RevealTrial(Command[Journey], frozen=True):
    """Turn up one of the secret Trials at random. The dogs must find a way past it."""

    button = "Turn up a Trial"
    refusal = "The owner turns up a Trial when none is open and no vote is under way."

    def decide(self, play: Play[Journey]) -> None:
        number, out_of = len(play.state.trials) + 1, len(play.state.have_written)
        flow.start_phase(play, Phase.TRIAL, chapter=f"Trial {number}")
        play.emit(TrialRevealed(number, out_of, hat.draw(play, play.seat).text))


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


class UseTrick(Command[Journey], frozen=True):
    """Show one of your Tricks, and work it into the plan.

    Each is used once, and only one per Trial.
    """

    trick: Annotated[Knack, ask("Which Trick?")]
    text: Annotated[Passage, ask("How on earth does that help with this Trial?")] | None = None

    button = "Use a Trick"
    refusal = "A dog uses each Trick once, at most one in a Trial, and not during a vote."

    def decide(self, play: Play[Journey]) -> None:
        trick = play.state.dogs[play.seat].tricks[self.trick]
        play.emit(TrickUsed(play.seat, self.trick, trick.text, self.text))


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


class ProposePlan(Command[Journey], frozen=True):
    """Sum up how the dogs get past this Trial. It works if everyone else says yes.

    A no costs nothing: you talk it over and try again.
    """

    plan: Annotated[Passage, ask("How do the dogs get past this?")] | None = None

    button = "Sum up the plan"
    refusal = (
        "A plan is proposed for an open Trial, one at a time, and not while a dog has more unused"
        " Tricks than there are Trials to come."
    )
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Journey]) -> None:
        play.emit(PlanProposed(play.seat, self.plan))
        ballot.propose(play, PLAN, "Does the plan work?")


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


class UseTreat(Command[Journey], frozen=True):
    """Spend a Treat to get the dogs past this Trial with no vote. Each Treat works once."""

    treat: Annotated[int, ask("Which Treat?")]
    text: Annotated[Passage, ask("How does it save the day?")] | None = None

    button = "Use a Treat"
    refusal = "The owner uses each Treat once, on a plan that is being voted on or was rejected."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Journey]) -> None:
        ballot.withdraw(play, PLAN)
        play.emit(TreatUsed(play.seat, self.treat, play.state.treats[self.treat].text, self.text))
        overcome(play)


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


def overcome(play: Play[Journey]) -> None:
    left = play.state.face_down
    play.emit(TrialOvercome(left))
    flow.start_phase(play, Phase.ON_THE_WAY if left else Phase.HOMECOMING)


class WelcomedHome(Event[Journey], frozen=True):
    """The owner greeted the dogs."""

    seat: int
    text: Passage | None

    beat = Beat.ENDING
    tension = -2

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} welcomes them home", self.text)


class WelcomeHome(Command[Journey], frozen=True):
    """Tell how you greet your dogs. That ends the game, and everyone wins."""

    text: Annotated[Passage, ask("What happens when you open the door?")] | None = None

    button = "Welcome them home"
    refusal = "The owner welcomes the dogs home once every Trial is overcome."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(WelcomedHome(play.seat, self.text))
        flow.end(play, Result.FOUND_HOME)
