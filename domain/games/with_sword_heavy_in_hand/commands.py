from typing import Annotated

from domain.core import Command, Kind, Line, Name, Passage, Play, ask
from domain.games.with_sword_heavy_in_hand import events
from domain.games.with_sword_heavy_in_hand.state import (
    Companion,
    Journey,
    Letter,
    Location,
    Memory,
    Question,
    Result,
    Warrior,
)
from domain.mechanics import flow, lists


class CreateCharacter(Command[Journey], frozen=True):
    """Describes your warrior."""

    name: Annotated[Name, ask("What are you called?")]
    sword: Annotated[Line, ask("What does your sword mean to you?")]
    stake: Annotated[Line, ask("What do you stand to lose or gain by this errand?")]
    care: Annotated[Line, ask("After everything, why do they still matter to you?")]

    button = "Describe your warrior"
    refusal = "The warrior is described once, at the start."

    def decide(self, play: Play[Journey]) -> None:
        warrior = Warrior(self.name, self.sword, self.stake, self.care)
        play.emit(events.CharacterCreated(play.seat, warrior))


class CreateCompanion(Command[Journey], frozen=True):
    """Describes the one whom you are sent to stop."""

    name: Annotated[Name, ask("What are they called?")]
    bond: Annotated[Line, ask("What were you to each other?")]
    rift: Annotated[Line, ask("What came between you?")]
    threat: Annotated[Line, ask("What will happen if nobody stops them?")]

    button = "Describe your companion"
    refusal = "The companion is described once, after the warrior."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(events.CompanionCreated(Companion(self.name, self.bond, self.rift, self.threat)))


class Travel(Command[Journey], frozen=True):
    """Goes on to a new place and its memory. Whichever is left blank is rolled."""

    location: Annotated[Location, ask("Where does the road lead?")] | None = None
    memory: Annotated[Memory, ask("What comes back to you there?")] | None = None

    refusal = "You travel while places remain, once the pair is described and no letter is owed."

    def decide(self, play: Play[Journey]) -> None:
        place = lists.resolve(play, Location, self.location, "a place", taken=play.state.visited)
        play.emit(events.LocationReached(play.seat, place, rolled=self.location is None))
        memory = lists.resolve(play, Memory, self.memory, "a memory")
        play.emit(events.MemoryEvoked(memory, rolled=self.memory is None))


class RerollMemory(Command[Journey], frozen=True):
    """Rolls again for a memory that an earlier letter has used."""

    button = "Roll for another memory"
    refusal = "Only a rolled memory that an earlier letter has used may be rolled again."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Journey]) -> None:
        memory = lists.roll_on(play, Memory, "another memory", seat=play.seat)
        play.emit(events.MemoryEvoked(memory, rolled=True, instead=True))


class WriteLetter(Command[Journey], frozen=True):
    """Answers two questions in a letter to your companion."""

    questions: Annotated[tuple[Question, ...], ask("Which two questions will you answer?")]
    text: Annotated[Passage, ask("What do you write?")]

    button = "Write the letter"
    refusal = "One letter is written at each place that you reach."

    def decide(self, play: Play[Journey]) -> None:
        number = len(play.state.stops)
        play.emit(events.LetterWritten(play.seat, number, Letter(self.questions, self.text)))


class MeetCompanion(Command[Journey], frozen=True):
    """Tells of the meeting at the end of the road."""

    place: Annotated[Line, ask("Where have they chosen to wait?")]
    feeling: Annotated[Line, ask("What does the sight of them do to you?")]
    memory: Annotated[Passage, ask("Of the road and the old days, what do you tell them?")]
    letter: Annotated[int, ask("Is it in one of your letters?")] | None = None

    button = "Meet your companion"
    refusal = "You meet once, after the sixth letter."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(
            events.CompanionMet(play.seat, self.place, self.feeling, self.memory, self.letter)
        )


class Decide(Command[Journey], frozen=True):
    """Makes the choice that ends the game."""

    raise_blade: Annotated[bool, ask("Does the sword come up?")]
    text: Annotated[Passage, ask("How does it end?")] | None = None

    refusal = "The choice comes after the meeting."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(events.ChoiceMade(play.seat, self.raise_blade, self.text))
        flow.end(play, Result.BLADE_RAISED if self.raise_blade else Result.BLADE_WITHHELD)
