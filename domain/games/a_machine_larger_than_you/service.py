"""The officers, the evidence, the scenes that they ask for, and the close."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Play, listing, player, put, replace, saying, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.a_machine_larger_than_you.lists import Action, Gear, Position
from domain.games.a_machine_larger_than_you.state import (
    GEAR_SIZE,
    MOST_HOPE,
    STARTING_GEARS,
    STARTING_HOPE,
    Bond,
    Machine,
    Officer,
    Phase,
    Result,
    Want,
    gear_of,
    hope_of,
)
from domain.mechanics import clock, flow, scenes
from domain.mechanics.clock import Clock


class OfficerCreated(Event[Machine], frozen=True):
    """A seat made its officer and named their Bonds."""

    seat: int
    officer: Officer

    beat = Beat.CAST

    def apply(self, state: Machine) -> Machine:
        return state.with_officer(self.seat, self.officer).named(self.seat, self.officer.name)

    def tell(self) -> Text:
        officer = self.officer
        bonds = listing(f"{bond.name} ({bond.relationship})" for bond in officer.bonds)
        return (
            f"{player(self.seat)} plays {who(self.seat)}, {officer.position.label} officer:"
            f" Unmatched at {officer.unmatched.label} and Talented at {officer.talented.label}."
            f" Their Bonds are {bonds}."
        )


class CreateOfficer(Command[Machine], frozen=True):
    """Make your officer, and name three people they love. Your position gives three actions.

    You add two more, and are Bad at the other six.
    """

    name: Annotated[Name, ask("What are your rank and name?")]
    position: Annotated[Position, ask("Which staff position do you hold?")]
    unmatched: Annotated[Action, ask("At which action are you Unmatched, winning every tie?")]
    talented: Annotated[
        Action,
        ask("At which other action are you Talented, so that your first loss counts as a tie?"),
    ]
    others: Annotated[
        tuple[Action, ...],
        ask("Which two actions from outside your position are you All Right at?"),
    ]
    bonds: Annotated[tuple[Bond, ...], ask("Which three people can you not bear to lose?")]

    refusal = "Each player but the game master creates one officer."

    def decide(self, play: Play[Machine]) -> None:
        seat = play.seat
        officer = Officer(
            self.name, self.position, self.unmatched, self.talented, self.others, self.bonds
        )
        play.emit(OfficerCreated(seat, officer))
        clock.start(
            play, hope_of(seat), Clock("Hope", STARTING_HOPE, MOST_HOPE, seat=seat, peril=-1)
        )
        for index, bond in enumerate(self.bonds):
            for gear, value in STARTING_GEARS.items():
                die = Clock(f"{bond.name}’s {gear.label}", value, GEAR_SIZE, least=1, peril=-1)
                clock.start(play, gear_of(seat, index, gear), die)
        if len(play.state.officers) == len(play.state.players):
            flow.start_phase(play, Phase.WORKDAY)


class EvidenceDisclosed(Event[Machine], frozen=True):
    """The game master showed the officers a sign of wrongdoing."""

    text: Passage

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Machine) -> Machine:
        return replace(state, evidence=(*state.evidence, self.text))

    def tell(self) -> Text:
        return f"Something is wrong: {self.text}."


class DiscloseEvidence(Command[Machine], frozen=True):
    """Show the officers a sign of wrongdoing: a soldier missing, money gone, or worse."""

    text: Annotated[Passage, ask("What do they stumble on?")]

    refusal = "The game master discloses evidence in a scene, with no Challenge open."

    def decide(self, play: Play[Machine]) -> None:
        play.emit(EvidenceDisclosed(self.text))
        if play.state.phase is Phase.WORKDAY:
            flow.start_phase(play, Phase.RESISTING)


class WantStated(Event[Machine], frozen=True):
    """An officer said what they want next. `bond` names the Bond whom they would visit."""

    seat: int
    want: Want
    bond: Text | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Machine) -> Machine:
        return replace(state, wants=put(state.wants, self.seat, self.want))

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} wants {f'time with {self.bond}' if self.bond else 'a scene'}",
            self.want.text,
        )


class StateWant(Command[Machine], frozen=True):
    """Say what your officer sets out to do next, and the game master frames a scene for it.

    Or visit a Bond: that gives you 1 Hope, and turns both their Gears back up by 1.
    """

    text: Annotated[Line, ask("What does your officer want to get or do?")] | None = None
    visit: Annotated[int, ask("Is it a visit to one of your Bonds?")] | None = None

    button = "Say what you want"
    refusal = "An unbroken officer states a want between scenes, once the first is over."

    def decide(self, play: Play[Machine]) -> None:
        bond = None if self.visit is None else play.state.officers[play.seat].bonds[self.visit].name
        play.emit(WantStated(play.seat, Want(self.text, self.visit), bond))


class WantPursued(Event[Machine], frozen=True):
    """A scene was framed for an officer's want, which is no longer waiting."""

    seat: int
    text: Line | None

    @property
    def beat(self) -> Beat:
        return Beat.STORY if self.text else Beat.BOOKKEEPING

    def apply(self, state: Machine) -> Machine:
        return replace(state.without_want(self.seat), challenged_this_scene=False)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} has come with a purpose", self.text)


class BondVisited(Event[Machine], frozen=True):
    """An officer spent their free time with a Bond."""

    seat: int
    bond: Bond

    def apply(self, state: Machine) -> Machine:
        officer = replace(state.officers[self.seat], has_free_time=False)
        return replace(state.with_officer(self.seat, officer), visits=state.visits + 1)

    def tell(self) -> Text:
        return (
            f"{who(self.seat)} makes time for {self.bond.name}, and for what they love:"
            f" {self.bond.enjoys}."
        )


class FrameScene(Command[Machine], frozen=True):
    """Open a scene: say where it is and who is there, and put something in the officer’s way."""

    seat: Annotated[int, ask("Which officer’s scene is it?")] | None = None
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
        play.emit(WantPursued(seat, want.text))
        if want.visit is not None:
            play.emit(BondVisited(seat, play.state.officers[seat].bonds[want.visit]))
            for name in (hope_of(seat), *(gear_of(seat, want.visit, gear) for gear in Gear)):
                clock.tick(play, name, 1, "the visit")


class CutScene(Command[Machine], frozen=True):
    """End the scene. The officers then say what they want next."""

    button = "Cut the scene"
    refusal = (
        "The game master cuts a scene after the evidence, with no Challenge open. After defiance,"
        " a Gear or Tyranny must move first."
    )
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Machine]) -> None:
        scenes.cut(play)


class StoryClosed(Event[Machine], frozen=True):
    """The game master told how it all ends."""

    text: Passage

    beat = Beat.ENDING

    def tell(self) -> Text:
        return f"{self.text}."


class EndGame(Command[Machine], frozen=True):
    """End the game, and tell what becomes of the officers and the conspiracy."""

    result: Annotated[Result, ask("Have the officers stopped the conspiracy?")] | None = None
    text: Annotated[Passage, ask("How does their service end?")] | None = None

    button = "End the story"
    refusal = "The game master ends the story after the evidence, with no Challenge open."

    def decide(self, play: Play[Machine]) -> None:
        if self.text:
            play.emit(StoryClosed(self.text))
        defeat = Result.TYRANNY_COMPLETE if play.state.tyranny.is_full else Result.ALL_BROKEN
        flow.end(play, self.result or defeat)
