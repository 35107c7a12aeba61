"""The meeting at the end of the road, and the choice."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Passage, Play, Text, ask, replace, saying, who
from domain.games.with_sword_heavy_in_hand.state import Journey, Phase, Result
from domain.mechanics import flow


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


class MeetCompanion(Command[Journey], frozen=True):
    """Tell how you find them at last. The choice about the sword comes next."""

    place: Annotated[Line, ask("Where have they chosen to wait?")]
    feeling: Annotated[Line, ask("What does the sight of them do to you?")]
    memory: Annotated[Passage, ask("Of the road and the old days, what do you tell them?")]
    letter: Annotated[int, ask("If that memory is in one of your letters, which?")] | None = None

    button = "Meet your companion"
    refusal = "You meet once, after the sixth letter."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(CompanionMet(play.seat, self.place, self.feeling, self.memory, self.letter))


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


class Decide(Command[Journey], frozen=True):
    """Strike, or do not. No die is rolled: you say how it ends."""

    raise_blade: Annotated[bool, ask("Do you raise your sword against them?")]
    text: Annotated[Passage, ask("How does it end?")] | None = None

    refusal = "The choice comes after the meeting."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(ChoiceMade(play.seat, self.raise_blade, self.text))
        flow.end(play, Result.BLADE_RAISED if self.raise_blade else Result.BLADE_WITHHELD)
