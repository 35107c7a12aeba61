from typing import Annotated

from msgspec import Meta

from domain.core import (
    Command,
    Line,
    Name,
    Passage,
    Play,
    ask,
)
from domain.games.summer_break import events, siege
from domain.games.summer_break.state import (
    FORT,
    Effect,
    Fort,
    Kid,
    Move,
    Summer,
    Talent,
    Trait,
    cost_of,
)
from domain.mechanics import ballot


class CreateCharacter(Command[Summer], frozen=True):
    """Makes your kid."""

    name: Annotated[Name, ask("What is your kid called?")]
    age: Annotated[int, Meta(ge=8, le=14), ask("How old are they?")]
    looks: Annotated[Line, ask("What do they look like?")]
    attitude: Annotated[Line, ask("How do they take on the world?")]
    talents: Annotated[
        dict[Talent, int], ask("Share 6 points: Think is wits, Feel is heart and Do is muscle.")
    ]
    ties: Annotated[Line, ask("How did they fall in with the others?")] | None = None

    button = "Create your kid"
    refusal = "Each seat creates one kid."

    def decide(self, play: Play[Summer]) -> None:
        talents = {talent: self.talents.get(talent, 0) for talent in Talent}
        kid = Kid(self.name, self.age, self.looks, self.attitude, self.ties, talents)
        play.emit(events.CharacterCreated(play.seat, kid))


class ProposeFort(Command[Summer], frozen=True):
    """Suggests a Fort. It needs every other seat's yes."""

    traits: Annotated[tuple[Trait, ...], ask("What does the Fort have?")]
    description: Annotated[Line, ask("Where is it, and what is it made of?")] | None = None

    button = "Propose a Fort"
    refusal = "A Fort is proposed once every kid is made, one plan at a time, until one is built."

    def decide(self, play: Play[Summer]) -> None:
        fort = Fort(tuple(trait for trait in Trait if trait in self.traits), self.description)
        play.emit(events.FortProposed(play.seat, fort))
        price = f"{cost_of(fort.traits)} of {play.state.points} points, {fort.hp} HP"
        ballot.propose(play, FORT, f"Shall the Fort have {fort.features} ({price})?")


class DangerActs(Command[Summer], frozen=True):
    """Tells how the Danger attacks the kid whose turn it is."""

    text: Annotated[Passage, ask("What does the Danger do?")] | None = None

    button = "Play the Danger"
    refusal = "The Danger is played once a turn, by the seat that is next in the order."

    def decide(self, play: Play[Summer]) -> None:
        play.emit(events.DangerActed(play.state.defender, play.state.foe, self.text))


class KidActs(Command[Summer], frozen=True):
    """Meets the Danger with a talent. An alarm lets you act before the Danger does."""

    talent: Annotated[Talent, ask("Which talent does it take?")]
    weapons: Annotated[bool, ask("Attack with the Fort’s weapons, for +2 and no repair?")] = False
    alarm: Annotated[bool, ask("Use up the alarm to go first?")] = False
    text: Annotated[Passage, ask("What do you do?")] | None = None

    button = "Face the Danger"
    refusal = "A kid acts once on their turn: after the Danger, or before it with the alarm."

    def decide(self, play: Play[Summer]) -> None:
        if self.alarm:
            play.emit(events.AlarmSounded(play.seat))
        play.emit(
            events.KidActed(play.seat, Move(self.talent, self.weapons, self.alarm), self.text)
        )


class ChooseEffect(Command[Summer], frozen=True):
    """Spends your win on hurting the Danger or mending the Fort."""

    effect: Annotated[Effect, ask("What does your win do?")]

    button = "Strike or repair"
    refusal = "An effect is chosen by a kid who has won without weapons, if the Fort is damaged."

    def decide(self, play: Play[Summer]) -> None:
        siege.finish_turn(play, self.effect)
