"""The kids, and the Fort that they agree on."""

from typing import Annotated

from msgspec import Meta

from domain.core import Beat, Command, Event, Line, Name, Play, Text, ask, put, replace
from domain.core.sentences import listing, player, saying, sentence, who
from domain.games.summer_break.state import FORT, Danger, Fort, Kid, Summer, Talent, Trait, cost_of
from domain.mechanics import ballot


class CharacterCreated(Event[Summer], frozen=True):
    """A seat made its kid."""

    seat: int
    kid: Kid

    beat = Beat.CAST

    def apply(self, state: Summer) -> Summer:
        return replace(state, kids=put(state.kids, self.seat, self.kid)).named(
            self.seat, self.kid.name
        )

    def tell(self) -> Text:
        kid = self.kid
        talents = listing(f"{talent.label} {points}" for talent, points in kid.talents.items())
        ties = f" Ties: {kid.ties}." if kid.ties else ""
        return (
            f"{player(self.seat)} plays {who(self.seat)}, aged {kid.age}, with {talents}."
            f" Looks: {kid.looks}. Attitude: {kid.attitude}.{ties}"
        )


class CreateCharacter(Command[Summer], frozen=True):
    """Make a kid in their last summer before high school."""

    name: Annotated[Name, ask("What is your kid called?")]
    age: Annotated[int, Meta(ge=8, le=14), ask("How old are they, from 8 to 14?")]
    looks: Annotated[Line, ask("What do they look like?")]
    attitude: Annotated[Line, ask("How do they take on the world?")]
    talents: Annotated[
        dict[Talent, int],
        ask("Share out 6 points. On each turn you pick one talent, and add it to your die."),
    ]
    ties: Annotated[Line, ask("How did they fall in with the others?")] | None = None

    button = "Create your kid"
    refusal = "Each player creates one kid."

    def decide(self, play: Play[Summer]) -> None:
        talents = {talent: self.talents.get(talent, 0) for talent in Talent}
        kid = Kid(self.name, self.age, self.looks, self.attitude, self.ties, talents)
        play.emit(CharacterCreated(play.seat, kid))


class FortProposed(Event[Summer], frozen=True):
    """A seat drew up plans for the Fort."""

    seat: int
    fort: Fort

    beat = Beat.BOOKKEEPING

    def apply(self, state: Summer) -> Summer:
        return replace(state, proposal=self.fort)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} draws up a Fort", self.fort.description)


class ProposeFort(Command[Summer], frozen=True):
    """Design the Fort, for everyone to agree on.

    Its hit points (HP) are how much damage it can take, and at 0 you all lose.
    """

    traits: Annotated[tuple[Trait, ...], ask("What does the Fort have?")]
    description: Annotated[Line, ask("Where is it, and what is it made of?")] | None = None

    button = "Propose a Fort"
    refusal = "A Fort is proposed once every kid is made, one plan at a time, until one is built."

    def decide(self, play: Play[Summer]) -> None:
        fort = Fort(tuple(trait for trait in Trait if trait in self.traits), self.description)
        play.emit(FortProposed(play.seat, fort))
        price = f"{cost_of(fort.traits)} of {play.state.points} points, {fort.hp} HP"
        ballot.propose(play, FORT, f"Shall the Fort have {fort.features} ({price})?")


class FortBuilt(Event[Summer], frozen=True):
    """The kids agreed on their Fort."""

    fort: Fort

    beat = Beat.SETTING

    def apply(self, state: Summer) -> Summer:
        return replace(state, fort=self.fort, proposal=None)

    def tell(self) -> Text:
        return saying(
            f"The Fort has {self.fort.features}, for {self.fort.hp} HP", self.fort.description
        )


class DangerAppeared(Event[Summer], frozen=True):
    """The Danger was rolled, and so was the order in which the kids face it."""

    danger: Danger
    order: tuple[int, ...]

    beat = Beat.CHAPTER
    tension = 2

    @property
    def heading(self) -> Text:
        return f"The summer of {self.danger.label}"

    def apply(self, state: Summer) -> Summer:
        return replace(state, danger=self.danger, order=self.order)

    def tell(self) -> Text:
        order = ", then ".join(map(who, self.order))
        return f"{sentence(self.danger.label)} comes for the Fort. In its way: {order}."
