from domain.core import (
    Beat,
    Event,
    Name,
    Passage,
    Text,
    player,
    put,
    replace,
    saying,
    who,
)
from domain.games.tales_from_the_corner_coven.state import Cat, Coven, Enemy, Temptation


class CatCreated(Event[Coven], frozen=True):
    """A seat made its Cat."""

    seat: int
    cat: Cat

    beat = Beat.CAST

    def apply(self, state: Coven) -> Coven:
        return replace(state, cats=put(state.cats, self.seat, self.cat)).named(
            self.seat, self.cat.name
        )

    def tell(self) -> Text:
        cat = self.cat
        return (
            f"{player(self.seat)} plays {who(self.seat)} of {cat.bodega}, whose true name is"
            f" {cat.true_name}. Look: {cat.look}. Arcane Power: {cat.power}."
            f" Ritual item: {cat.item}. Loves: {cat.loves}."
        )


class EnemyProposed(Event[Coven], frozen=True):
    """A seat suggested an enemy."""

    seat: int
    enemy: Enemy

    beat = Beat.BOOKKEEPING

    def apply(self, state: Coven) -> Coven:
        return replace(state, proposal=self.enemy)

    def tell(self) -> Text:
        return f"{who(self.seat)} suspects {self.enemy.foe.label}."


class EnemyChosen(Event[Coven], frozen=True):
    """The table agreed on its enemy."""

    enemy: Enemy

    beat = Beat.SETTING

    def apply(self, state: Coven) -> Coven:
        return replace(state, enemy=self.enemy, proposal=None)

    def tell(self) -> Text:
        return f"The Bodegas have an enemy: {self.enemy.plot}."


class _Tempting(Event[Coven], frozen=True):
    temptation: Temptation

    @property
    def concerns(self) -> int:
        return self.temptation.seat

    @property
    def cat(self) -> Text:
        return who(self.temptation.seat)

    def apply(self, state: Coven) -> Coven:
        return replace(state, temptation=self.temptation)


class CatTempted(_Tempting, frozen=True):
    """The enemy dangled a lure before a Cat, and rolled its die."""

    text: Passage | None

    tension = 1

    def tell(self) -> Text:
        return saying(f"The enemy rolls a {self.temptation.lure} and tempts {self.cat}", self.text)


class ResistanceRolled(_Tempting, frozen=True):
    """A Cat tried to resist, and rolled its first die."""

    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{self.cat} tries to resist ({self.temptation.reading})", self.text)


class PowerUsed(_Tempting, frozen=True):
    """A Cat spent its Arcane Power on a reroll."""

    power: Name
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{self.cat} calls on {self.power} ({self.temptation.reading})", self.text)


class ItemUsed(_Tempting, frozen=True):
    """A Cat with no Power left spent its ritual item on a reroll."""

    item: Name
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{self.cat} clings to {self.item} ({self.temptation.reading})", self.text)


class _Settling(_Tempting, frozen=True):
    def apply(self, state: Coven) -> Coven:
        return replace(state, temptation=None, settled=(*state.settled, self.temptation))


class EnemyThwarted(_Settling, frozen=True):
    """A Cat that resisted by day kept its item, and told how."""

    text: Passage | None

    tension = -1

    def tell(self) -> Text:
        return saying(f"{self.cat} sees the enemy off, and the shopkeeper never knows", self.text)


class ItemForgotten(_Settling, frozen=True):
    """A Cat that failed by day lost its ritual item."""

    item: Name

    tension = 1

    def tell(self) -> Text:
        return f"Curiosity wins, and {self.cat} forgets the ritual item: {self.item}."


class ItemPresented(Event[Coven], frozen=True):
    """A Cat joined the ritual. `item` is null if it was forgotten, and `bodega` after the first."""

    seat: int
    item: Name | None
    bodega: Name | None
    text: Passage | None

    def apply(self, state: Coven) -> Coven:
        return replace(state, circle=(*state.circle, self.seat))

    def tell(self) -> Text:
        place = f"They gather in the back room of {self.bodega}. " if self.bodega else ""
        offering = f"lays down {self.item}" if self.item else "turns up empty-pawed"
        return saying(f"{place}{who(self.seat)} {offering}, and meows", self.text)


class CatHeldFirm(_Settling, frozen=True):
    """A Cat resisted at midnight."""

    beat = Beat.TURNING_POINT
    tension = -2

    def tell(self) -> Text:
        return f"{self.cat} holds firm, and does not drop a note."


class CatDistracted(_Settling, frozen=True):
    """A Cat failed at midnight."""

    beat = Beat.TURNING_POINT
    tension = 2

    def tell(self) -> Text:
        return f"{self.cat} is distracted, and wanders out of the circle."
