from domain.core import Beat, Event, Line, Passage, Text, player, replace, saying, sentence, who
from domain.games.with_sword_heavy_in_hand.state import (
    LETTERS,
    Companion,
    Journey,
    Letter,
    Location,
    Memory,
    Phase,
    Stop,
    Warrior,
)


class CharacterCreated(Event[Journey], frozen=True):
    """The warrior was described."""

    seat: int
    warrior: Warrior

    beat = Beat.CAST

    def apply(self, state: Journey) -> Journey:
        named = state.named(self.seat, self.warrior.name)
        return replace(named, warrior=self.warrior, phase=Phase.COMPANION)

    def tell(self) -> Text:
        warrior = self.warrior
        return (
            f"{player(self.seat)} plays {who(self.seat)}. The sword: {warrior.sword}."
            f" At stake: {warrior.stake}. Why they still care: {warrior.care}."
        )


class CompanionCreated(Event[Journey], frozen=True):
    """The former companion was described."""

    companion: Companion

    beat = Beat.CAST

    def apply(self, state: Journey) -> Journey:
        return replace(state, companion=self.companion, phase=Phase.ROAD)

    def tell(self) -> Text:
        other = self.companion
        return (
            f"The road leads to {other.name}. What they were: {other.bond}."
            f" What parted them: {other.rift}. The danger now: {other.threat}."
        )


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


class CompanionMet(Event[Journey], frozen=True):
    """The two stood face to face. `letter` is the number of the one that was shared, if any."""

    seat: int
    place: Line
    feeling: Line
    memory: Passage
    letter: int | None

    beat = Beat.CHAPTER
    heading = "The meeting"
    tension = 2

    def apply(self, state: Journey) -> Journey:
        return replace(state, phase=Phase.CHOICE)

    def tell(self) -> Text:
        source = f" from letter {self.letter}" if self.letter else ""
        return (
            f"Where they meet: {self.place}. What {who(self.seat)} feels: {self.feeling}."
            f" The memory shared{source}: {self.memory}."
        )


class ChoiceMade(Event[Journey], frozen=True):
    """The warrior raised the blade, or did not."""

    seat: int
    raise_blade: bool
    text: Passage | None

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return 3 if self.raise_blade else -3

    def tell(self) -> Text:
        deed = "raises the sword" if self.raise_blade else "lets the sword hang"
        return saying(f"{who(self.seat)} {deed}", self.text)
