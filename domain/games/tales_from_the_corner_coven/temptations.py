"""A temptation, by day or at midnight, and the rerolls that may save a Cat from it."""

from typing import Annotated

from domain.core import Beat, Command, Event, Name, Passage, Play, Text, ask, replace, saying, who
from domain.games.tales_from_the_corner_coven.state import Coven, Phase, Reroll, Temptation
from domain.mechanics import dice, flow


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


class Tempt(Command[Coven], frozen=True):
    """Play the enemy for a moment: describe a distraction, the wilder the better.

    A die is rolled for you, and the Cat must roll under it.
    """

    text: Annotated[Passage, ask("What outrageous lure does the enemy try?")] | None = None

    refusal = (
        "Each player tempts in turn: the player before them by day, and the one after at night."
    )

    def decide(self, play: Play[Coven]) -> None:
        target, at_midnight = play.state.target, play.state.phase is Phase.COVEN
        assert target is not None
        lure = dice.roll(play, "the enemy", seat=play.seat)
        play.emit(CatTempted(Temptation(target, at_midnight, lure), self.text))
        flow.pass_turn(play, target)


class ResistanceRolled(_Tempting, frozen=True):
    """A Cat tried to resist, and rolled its first die."""

    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{self.cat} tries to resist ({self.temptation.reading})", self.text)


class Resist(Command[Coven], frozen=True):
    """Roll a die. You resist only if it is lower than the enemy’s."""

    text: Annotated[Passage, ask("How do you try to keep your mind on the job?")] | None = None

    refusal = "A Cat resists once, when it has been tempted."

    def decide(self, play: Play[Coven]) -> None:
        play.emit(ResistanceRolled(_rolled(play), self.text))
        _settle_if_final(play)


class PowerUsed(_Tempting, frozen=True):
    """A Cat spent its Arcane Power on a reroll."""

    power: Name
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{self.cat} calls on {self.power} ({self.temptation.reading})", self.text)


class UsePower(Command[Coven], frozen=True):
    """Roll your die again with your Arcane Power. You can do this once in the whole game."""

    text: Annotated[Passage, ask("What does your Power do?")] | None = None

    refusal = "An Arcane Power rerolls a failure, once in the whole game."

    def decide(self, play: Play[Coven]) -> None:
        power = play.state.cats[play.seat].power
        play.emit(PowerUsed(_rolled(play, Reroll.POWER), power, self.text))
        _settle_if_final(play)


class ItemUsed(_Tempting, frozen=True):
    """A Cat with no Power left spent its ritual item on a reroll."""

    item: Name
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{self.cat} clings to {self.item} ({self.temptation.reading})", self.text)


class UseItem(Command[Coven], frozen=True):
    """Roll your die again with your ritual item. It is your last chance."""

    text: Annotated[Passage, ask("How does the item bring you back?")] | None = None

    refusal = "A ritual item that was not forgotten rerolls once at midnight, after the Power."

    def decide(self, play: Play[Coven]) -> None:
        item = play.state.cats[play.seat].item
        play.emit(ItemUsed(_rolled(play, Reroll.ITEM), item, self.text))
        _settle_if_final(play)


class GiveIn(Command[Coven], frozen=True):
    """Accept the failure, and do not reroll."""

    refusal = "A Cat gives in after a failure that it could have rerolled."

    def decide(self, play: Play[Coven]) -> None:
        _fail(play)


class _Settling(_Tempting, frozen=True):
    def apply(self, state: Coven) -> Coven:
        return replace(state, temptation=None, settled=(*state.settled, self.temptation))


class EnemyThwarted(_Settling, frozen=True):
    """A Cat that resisted by day kept its item, and told how."""

    text: Passage | None

    tension = -1

    def tell(self) -> Text:
        return saying(f"{self.cat} sees the enemy off, and the shopkeeper never knows", self.text)


class Thwart(Command[Coven], frozen=True):
    """You resisted, and keep your ritual item. Tell how you see the enemy off."""

    text: Annotated[Passage, ask("How do you foil them behind the shopkeeper’s back?")] | None = (
        None
    )

    button = "Thwart the enemy"
    refusal = "The enemy is thwarted by a Cat that has just resisted by day."

    def decide(self, play: Play[Coven]) -> None:
        play.emit(EnemyThwarted(_open(play), self.text))
        _move_on(play)


class ItemForgotten(_Settling, frozen=True):
    """A Cat that failed by day lost its ritual item."""

    item: Name

    tension = 1

    def tell(self) -> Text:
        return f"Curiosity wins, and {self.cat} forgets the ritual item: {self.item}."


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


def _open(play: Play[Coven]) -> Temptation:
    assert play.state.temptation
    return play.state.temptation


def _rolled(play: Play[Coven], *reroll: Reroll) -> Temptation:
    before, face = _open(play), dice.roll(play, "self-control", seat=play.seat)
    return replace(before, rolls=(*before.rolls, face), rerolls=before.rerolls + reroll)


def _settle_if_final(play: Play[Coven]) -> None:
    temptation = _open(play)
    if temptation.is_resisted and temptation.at_midnight:
        play.emit(CatHeldFirm(temptation))
        _move_on(play)
    elif not temptation.is_resisted and not play.state.reroll_open_to(play.seat):
        _fail(play)


def _fail(play: Play[Coven]) -> None:
    temptation = _open(play)
    if temptation.at_midnight:
        play.emit(CatDistracted(temptation))
    else:
        play.emit(ItemForgotten(temptation, play.state.cats[play.seat].item))
    _move_on(play)


def _move_on(play: Play[Coven]) -> None:
    if len(play.state.settled) % play.state.seats:
        pass_to_tempter(play)
    elif play.state.phase is Phase.CURIOSITY:
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.COVEN, chapter="The Coven, at midnight")
    else:
        flow.start_phase(play, Phase.LAST_WORDS)
        flow.pass_turn(play, 0)


def pass_to_tempter(play: Play[Coven]) -> None:
    if (target := play.state.target) is not None:
        flow.pass_turn(play, play.state.tempter_of(target))
