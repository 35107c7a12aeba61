"""A stop on the road: a place, a memory and a letter."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Passage, Play, Text, ask, replace, sentence, who
from domain.games.with_sword_heavy_in_hand.state import (
    LETTERS,
    Journey,
    Letter,
    Location,
    Memory,
    Phase,
    Question,
    Stop,
)
from domain.mechanics import lists


class LocationReached(Event[Journey], frozen=True):
    """The warrior came to a new place."""

    seat: int
    location: Location
    rolled: bool

    beat = Beat.CHAPTER
    tension = 1

    @property
    def heading(self) -> Text:
        return sentence(self.location.label)

    def apply(self, state: Journey) -> Journey:
        return replace(state, stops=(*state.stops, Stop(self.location, self.rolled)))

    def tell(self) -> Text:
        return f"{who(self.seat)} comes to {self.location.label}."


class MemoryEvoked(Event[Journey], frozen=True):
    """The place stirred a memory, or another instead of the first."""

    memory: Memory
    rolled: bool
    instead: bool = False

    def apply(self, state: Journey) -> Journey:
        here = replace(state.stops[-1], memory=self.memory, memory_rolled=self.rolled)
        return replace(state, stops=(*state.stops[:-1], here), phase=Phase.LETTER)

    def tell(self) -> Text:
        lead = "Rolled again, the memory is of" if self.instead else "The place brings back"
        return f"{lead} {self.memory.label}."


class Travel(Command[Journey], frozen=True):
    """Go on to a new place, where a memory of your companion finds you. No choice is wrong."""

    location: Annotated[Location, ask("Where does the road lead?")] | None = None
    memory: Annotated[Memory, ask("What comes back to you there?")] | None = None

    refusal = "You travel while places remain, once the pair is described and no letter is owed."

    def decide(self, play: Play[Journey]) -> None:
        place = lists.resolve(play, Location, self.location, "a place", taken=play.state.visited)
        play.emit(LocationReached(play.seat, place, rolled=self.location is None))
        memory = lists.resolve(play, Memory, self.memory, "a memory")
        play.emit(MemoryEvoked(memory, rolled=self.memory is None))


class RerollMemory(Command[Journey], frozen=True):
    """An earlier letter had this kind of memory. Roll again if you would like another."""

    button = "Roll for another memory"
    refusal = "Only a rolled memory that an earlier letter has used may be rolled again."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Journey]) -> None:
        memory = lists.roll_on(play, Memory, "another memory", seat=play.seat)
        play.emit(MemoryEvoked(memory, rolled=True, instead=True))


class LetterWritten(Event[Journey], frozen=True):
    """A letter answered two questions."""

    seat: int
    number: int
    letter: Letter

    def apply(self, state: Journey) -> Journey:
        phase = Phase.MEETING if self.number == LETTERS else Phase.ROAD
        return replace(state, letters=(*state.letters, self.letter), phase=phase)

    def tell(self) -> Text:
        asked = " ".join(question.label for question in self.letter.questions)
        return f"{asked} {who(self.seat)} answers in letter {self.number}: {self.letter.text}."


class WriteLetter(Command[Journey], frozen=True):
    """Write to your companion about this place and memory. A letter cannot be taken back."""

    questions: Annotated[tuple[Question, ...], ask("Which two questions will you answer?")]
    text: Annotated[Passage, ask("What do you write to them?")]

    button = "Write the letter"
    refusal = "One letter is written at each place that you reach."

    def decide(self, play: Play[Journey]) -> None:
        number = len(play.state.stops)
        play.emit(LetterWritten(play.seat, number, Letter(self.questions, self.text)))
