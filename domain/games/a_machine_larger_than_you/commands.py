from typing import Annotated, Literal

from domain.core import Command, Line, Name, Passage, Play, ask
from domain.games.a_machine_larger_than_you import events, gears, rounds
from domain.games.a_machine_larger_than_you.gears import Step
from domain.games.a_machine_larger_than_you.lists import Action, Gear, Position, Proficiency
from domain.games.a_machine_larger_than_you.state import (
    FEWEST_WINS,
    GEAR_SIZE,
    MOST_HOPE,
    STARTING_GEARS,
    STARTING_HOPE,
    Bond,
    Challenge,
    Machine,
    Officer,
    Phase,
    Result,
    Want,
    gear_of,
    hope_of,
)
from domain.mechanics import ballot, clock, flow, scenes
from domain.mechanics.clock import Clock


class CreateOfficer(Command[Machine], frozen=True):
    """Makes your officer, and names their three Bonds."""

    name: Annotated[Name, ask("What are your rank and name?")]
    position: Position
    unmatched: Annotated[Action, ask("At which action are you Unmatched, winning every tie?")]
    talented: Annotated[Action, ask("At which are you Talented, so that a first loss is a tie?")]
    others: Annotated[tuple[Action, ...], ask("Which two have you picked up outside your post?")]
    bonds: Annotated[tuple[Bond, ...], ask("Which three people can you not bear to lose?")]

    refusal = "Each seat but the game master’s creates one officer."

    def decide(self, play: Play[Machine]) -> None:
        seat = play.seat
        officer = Officer(
            self.name, self.position, self.unmatched, self.talented, self.others, self.bonds
        )
        play.emit(events.OfficerCreated(seat, officer))
        clock.start(
            play, hope_of(seat), Clock("Hope", STARTING_HOPE, MOST_HOPE, seat=seat, peril=-1)
        )
        for index, bond in enumerate(self.bonds):
            for gear, value in STARTING_GEARS.items():
                die = Clock(f"{bond.name}’s {gear.label}", value, GEAR_SIZE, least=1, peril=-1)
                clock.start(play, gear_of(seat, index, gear), die)
        if len(play.state.officers) == len(play.state.players):
            flow.start_phase(play, Phase.WORKDAY)


class DiscloseEvidence(Command[Machine], frozen=True):
    """Shows the officers a sign of wrongdoing. The first sets the Gears free to turn."""

    text: Annotated[Passage, ask("What do they stumble on?")]

    refusal = "The game master discloses evidence in a scene, with no Challenge open."

    def decide(self, play: Play[Machine]) -> None:
        play.emit(events.EvidenceDisclosed(self.text))
        if play.state.phase is Phase.WORKDAY:
            flow.start_phase(play, Phase.RESISTING)


class StateWant(Command[Machine], frozen=True):
    """Says what your officer wants next, in place of any want still waiting."""

    text: Annotated[Line, ask("What are you after?")] | None = None
    visit: Annotated[int, ask("With which Bond would you spend your free time?")] | None = None

    button = "Say what you want"
    refusal = "An unbroken officer states a want between scenes, once the first is over."

    def decide(self, play: Play[Machine]) -> None:
        bond = None if self.visit is None else play.state.officers[play.seat].bonds[self.visit].name
        play.emit(events.WantStated(play.seat, Want(self.text, self.visit), bond))


class FrameScene(Command[Machine], frozen=True):
    """Opens the first working day, or later a scene for one officer's want."""

    seat: Annotated[int, ask("Whose want is it for?")] | None = None
    text: Annotated[Passage, ask("Where are we, and who else is there?")] | None = None

    button = "Frame a scene"
    refusal = (
        "The game master frames the opening, and then a scene for a stated want, one at a time."
    )

    def decide(self, play: Play[Machine]) -> None:
        seat = self.seat
        if seat is None:
            scenes.frame(play, self.text, play.state.players, title="A day like any other")
            return
        want = play.state.wants[seat]
        scenes.frame(play, self.text, [seat])
        play.emit(events.WantPursued(seat, want.text))
        if want.visit is not None:
            play.emit(events.BondVisited(seat, play.state.officers[seat].bonds[want.visit]))
            for name in (hope_of(seat), *(gear_of(seat, want.visit, gear) for gear in Gear)):
                clock.tick(play, name, 1, "the visit")


class CutScene(Command[Machine], frozen=True):
    """Ends the scene."""

    button = "Cut the scene"
    refusal = (
        "The game master cuts a scene after the evidence, with no Challenge open. After defiance,"
        " a Gear or Tyranny must move first."
    )

    def decide(self, play: Play[Machine]) -> None:
        scenes.cut(play)


class SetChallenge(Command[Machine], frozen=True):
    """Sets an officer a Challenge. The service adds one win for a Bad action."""

    seat: Annotated[int, ask("Who faces it?")]
    action: Annotated[Action, ask("With which action?")]
    wins: Annotated[int, ask("How many rounds must they win?")] = FEWEST_WINS
    defiant: Annotated[bool, ask("Are they standing against the institution?")] = False
    stakes: Annotated[Line, ask("What hangs on it?")] | None = None

    button = "Set a Challenge"
    refusal = "The game master sets one Challenge at a time, in a scene, after the evidence."

    def decide(self, play: Play[Machine]) -> None:
        proficiency = play.state.officers[self.seat].proficiency(self.action)
        needs = self.wins + (proficiency is Proficiency.BAD)
        play.emit(
            events.ChallengeSet(
                Challenge(self.seat, self.action, proficiency, needs, self.defiant, self.stakes)
            )
        )
        rounds.open_round(play)


class Throw(Command[Machine], frozen=True):
    """Seals your throw for this round, or leaves it and the rest of yours to chance."""

    hand: Annotated[Literal["rock", "paper", "scissors", "auto"], ask("What do you throw?")]

    refusal = "The challenged officer and the game master each throw once in a round."

    def decide(self, play: Play[Machine]) -> None:
        if self.hand == "auto":
            play.emit(events.ThrowsLeftToChance(play.seat))
        else:
            ballot.cast(play, play.state.ballots[0].id, play.seat, self.hand)
        rounds.draw_automatic_throws(play)


class Adjust(Command[Machine], frozen=True):
    """Moves Gears, Hope and Tyranny, one point to a step."""

    steps: Annotated[tuple[Step, ...], ask("What moves, in order?")]
    text: Annotated[Passage, ask("What has happened to move them?")] | None = None

    button = "Turn the Gears"
    refusal = "The game master turns the Gears after the evidence, with no Challenge open."

    def decide(self, play: Play[Machine]) -> None:
        caused = gears.rehearse(play.state, self.steps)
        assert caused is not None
        play.emit(gears.summary(play.state, caused, self.text), *caused)
        if not play.state.unbroken:
            scenes.cut(play)
            flow.start_phase(play, Phase.CLOSING)


class EndGame(Command[Machine], frozen=True):
    """Tells the close, and whether the officers won if any is still unbroken."""

    result: Annotated[Result, ask("Have the officers stopped it?")] | None = None
    text: Annotated[Passage, ask("How does their service end?")] | None = None

    button = "End the story"
    refusal = "The game master ends the story after the evidence, with no Challenge open."

    def decide(self, play: Play[Machine]) -> None:
        if self.text:
            play.emit(events.StoryClosed(self.text))
        defeat = Result.TYRANNY_COMPLETE if play.state.tyranny.is_full else Result.ALL_BROKEN
        flow.end(play, self.result or defeat)
