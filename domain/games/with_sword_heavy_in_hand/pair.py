"""The warrior, and the companion whom they must stop."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Name, Play, Text, ask, player, replace, who
from domain.games.with_sword_heavy_in_hand.state import Companion, Journey, Phase, Warrior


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
            f" At stake: {warrior.stake}. Their reason to care still: {warrior.care}."
        )


class CreateCharacter(Command[Journey], frozen=True):
    """Say who you are. A line for each answer is enough."""

    name: Annotated[Name, ask("What are you called?")]
    sword: Annotated[Line, ask("What does your sword mean to you?")]
    stake: Annotated[Line, ask("What do you stand to lose or gain by stopping your old companion?")]
    care: Annotated[Line, ask("After everything, why does your old companion still matter to you?")]

    button = "Describe your warrior"
    refusal = "The warrior is described once, at the start."

    def decide(self, play: Play[Journey]) -> None:
        warrior = Warrior(self.name, self.sword, self.stake, self.care)
        play.emit(CharacterCreated(play.seat, warrior))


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


class CreateCompanion(Command[Journey], frozen=True):
    """Say who once fought beside you, and why you are sent to stop them."""

    name: Annotated[Name, ask("What are they called?")]
    bond: Annotated[Line, ask("What were you to each other?")]
    rift: Annotated[Line, ask("What came between you?")]
    threat: Annotated[Line, ask("What will happen if nobody stops them?")]

    button = "Describe your companion"
    refusal = "The companion is described once, after the warrior."

    def decide(self, play: Play[Journey]) -> None:
        play.emit(CompanionCreated(Companion(self.name, self.bond, self.rift, self.threat)))
