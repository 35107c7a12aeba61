"""The secret roles, the Family and the house."""

from typing import Annotated

from domain.core import (
    Beat,
    Event,
    Line,
    Text,
    known,
    listing,
    player,
    put,
    replace,
    secret,
)
from domain.games.it_wants_souls.state import (
    Allegiance,
    Character,
    Household,
)


class RoleDealt(Event[Household], frozen=True):
    """A seat learned its side. Every seat gets one of these, and others see them all alike."""

    seat: int
    is_outsider: Annotated[bool, secret("seat")]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Household) -> Household:
        dealt = Allegiance(self.seat, self.is_outsider)
        return replace(state, allegiances=put(state.allegiances, self.seat, dealt))

    def tell(self) -> Text:
        if known(self.is_outsider) is None:
            return f"{player(self.seat)} is dealt a secret role."
        side = "the Outsider" if self.is_outsider else "one of the Family"
        return f"{player(self.seat)} is {side}."


class CharacterCreated(Event[Household], frozen=True):
    """A seat made a member of the Family, or what passes for one."""

    seat: int
    character: Character

    beat = Beat.CAST

    def apply(self, state: Household) -> Household:
        characters = put(state.characters, self.seat, self.character)
        return replace(state, characters=characters).named(self.seat, self.character.name)

    def tell(self) -> Text:
        made = self.character
        return (
            f"{player(self.seat)} plays {made.name}, {made.role}, aged {made.age}:"
            f" {listing(made.strengths)}, but {made.weakness}. Their fear: {made.fear}."
        )


class HouseDescribed(Event[Household], frozen=True):
    """The new home was put on its card."""

    text: Line

    beat = Beat.SETTING

    def apply(self, state: Household) -> Household:
        return replace(state, house=self.text)

    def tell(self) -> Text:
        return f"The house: {self.text}."
