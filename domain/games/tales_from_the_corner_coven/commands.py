from typing import Annotated

from domain.core import (
    Beat,
    Command,
    Line,
    Name,
    Passage,
    Play,
    ask,
    replace,
)
from domain.games.tales_from_the_corner_coven import events
from domain.games.tales_from_the_corner_coven.state import (
    ENEMY,
    INTRODUCTION,
    LAST_WORDS,
    Cat,
    Coven,
    Enemy,
    Foe,
    Method,
    Motive,
    Phase,
    Reroll,
    Result,
    Temptation,
)
from domain.mechanics import ballot, dice, flow, story


class CreateCat(Command[Coven], frozen=True):
    """Makes your Cat and its Bodega."""

    name: Annotated[Name, ask("What do the customers call you?")]
    true_name: Annotated[Name, ask("By what title does the night know you?")]
    look: Annotated[Line, ask("What sort of cat are you to look at?")]
    power: Annotated[Name, ask("Which Arcane Power is yours, to use just once?")]
    bodega: Annotated[Name, ask("What does the sign over your shop say?")]
    item: Annotated[Name, ask("Which thing from its shelves will you bring to the ritual?")]
    loves: Annotated[Line, ask("Why are this shop and its people worth guarding?")]

    button = "Create your Cat"
    refusal = "Each seat creates one Cat."

    def decide(self, play: Play[Coven]) -> None:
        cat = Cat(
            self.name, self.true_name, self.look, self.power, self.bodega, self.item, self.loves
        )
        play.emit(events.CatCreated(play.seat, cat))
        if len(play.state.cats) == play.state.seats:
            flow.start_phase(play, Phase.ENEMY)


class ProposeEnemy(Command[Coven], frozen=True):
    """Suggests the enemy. It needs every other seat's yes."""

    enemy: Annotated[Foe, ask("Who has it in for the Bodegas?")]
    method: Annotated[Method, ask("What are they up to?")]
    motive: Annotated[Motive, ask("To what end?")]

    button = "Propose an enemy"
    refusal = "An enemy is proposed once every Cat is made, one at a time, until one is agreed."

    def decide(self, play: Play[Coven]) -> None:
        enemy = Enemy(self.enemy, self.method, self.motive)
        play.emit(events.EnemyProposed(play.seat, enemy))
        ballot.propose(play, ENEMY, f"Is the enemy {enemy.plot}?")


class IntroduceCat(Command[Coven], frozen=True):
    """Tells of your Cat's ordinary day."""

    text: (
        Annotated[Passage, ask("How do you pass your day, and what foe do you watch for?")] | None
    ) = None

    button = "Introduce your Cat"
    refusal = "Cats are introduced in seat order, once the enemy is agreed."

    def decide(self, play: Play[Coven]) -> None:
        story.answer(play, INTRODUCTION, "How does an ordinary day go?", self.text)
        if play.seat < play.state.seats - 1:
            flow.pass_turn(play, play.seat + 1)
        else:
            flow.start_phase(play, Phase.CURIOSITY, chapter="Curiosity, in opening hours")
            _pass_to_tempter(play)


class Tempt(Command[Coven], frozen=True):
    """Plays the enemy, and rolls the die that the Cat must get under."""

    text: Annotated[Passage, ask("What outrageous lure does the enemy try?")] | None = None

    refusal = "Each seat tempts on its turn: the seat before it by day, and after it at night."

    def decide(self, play: Play[Coven]) -> None:
        target, at_midnight = play.state.target, play.state.phase is Phase.COVEN
        assert target is not None
        lure = dice.roll(play, "the enemy", seat=play.seat)
        play.emit(events.CatTempted(Temptation(target, at_midnight, lure), self.text))
        flow.pass_turn(play, target)


class Resist(Command[Coven], frozen=True):
    """Rolls to get under the enemy's die."""

    text: Annotated[Passage, ask("How do you try to keep your mind on the job?")] | None = None

    refusal = "A Cat resists once, when it has been tempted."

    def decide(self, play: Play[Coven]) -> None:
        play.emit(events.ResistanceRolled(_rolled(play), self.text))
        _settle_if_final(play)


class UsePower(Command[Coven], frozen=True):
    """Rerolls a failure with your Arcane Power, once in the game."""

    text: Annotated[Passage, ask("What does your Power do?")] | None = None

    refusal = "An Arcane Power rerolls a failure, once in the whole game."

    def decide(self, play: Play[Coven]) -> None:
        power = play.state.cats[play.seat].power
        play.emit(events.PowerUsed(_rolled(play, Reroll.POWER), power, self.text))
        _settle_if_final(play)


class UseItem(Command[Coven], frozen=True):
    """Rerolls a failure at midnight with your ritual item."""

    text: Annotated[Passage, ask("How does the item bring you back?")] | None = None

    refusal = "A ritual item that was not forgotten rerolls once at midnight, after the Power."

    def decide(self, play: Play[Coven]) -> None:
        item = play.state.cats[play.seat].item
        play.emit(events.ItemUsed(_rolled(play, Reroll.ITEM), item, self.text))
        _settle_if_final(play)


class GiveIn(Command[Coven], frozen=True):
    """Accepts a failure without rerolling."""

    refusal = "A Cat gives in after a failure that it could have rerolled."

    def decide(self, play: Play[Coven]) -> None:
        _fail(play)


class Thwart(Command[Coven], frozen=True):
    """Tells how you won by day."""

    text: Annotated[Passage, ask("How do you foil them behind the shopkeeper’s back?")] | None = (
        None
    )

    button = "Thwart the enemy"
    refusal = "The enemy is thwarted by a Cat that has just resisted by day."

    def decide(self, play: Play[Coven]) -> None:
        play.emit(events.EnemyThwarted(_open(play), self.text))
        _move_on(play)


class PresentItem(Command[Coven], frozen=True):
    """Joins the ritual with a meow. The first Cat to do so may say whose Bodega they meet in."""

    host: Annotated[int, ask("Whose storeroom is it?")] | None = None
    text: (
        Annotated[Passage, ask("What part is your item meant to play in the banishing?")] | None
    ) = None

    button = "Join the ritual, and meow"
    refusal = "Each Cat joins the ritual once, after the day’s four temptations."

    def decide(self, play: Play[Coven]) -> None:
        cats = play.state.cats
        item = None if play.seat in play.state.forgetful else cats[play.seat].item
        bodega = None if self.host is None else cats[self.host].bodega
        play.emit(events.ItemPresented(play.seat, item, bodega, self.text))
        _pass_to_tempter(play)


class NarrateEnding(Command[Coven], frozen=True):
    """Tells your part of the enemy's defeat, or of its triumph."""

    text: Annotated[Passage, ask("What do you see of how it all turns out?")] | None = None

    refusal = "The ending is told in seat order, after the last temptation."

    def decide(self, play: Play[Coven]) -> None:
        question = "" if play.seat else play.state.closing_question
        story.answer(play, LAST_WORDS, question, self.text, Beat.ENDING)
        if play.seat < play.state.seats - 1:
            flow.pass_turn(play, play.seat + 1)
        else:
            flow.end(play, Result.ENEMY_BANISHED if play.state.is_won else Result.ENEMY_TRIUMPHANT)


def _open(play: Play[Coven]) -> Temptation:
    assert play.state.temptation
    return play.state.temptation


def _rolled(play: Play[Coven], *reroll: Reroll) -> Temptation:
    before, face = _open(play), dice.roll(play, "self-control", seat=play.seat)
    return replace(before, rolls=(*before.rolls, face), rerolls=before.rerolls + reroll)


def _settle_if_final(play: Play[Coven]) -> None:
    temptation = _open(play)
    if temptation.is_resisted and temptation.at_midnight:
        play.emit(events.CatHeldFirm(temptation))
        _move_on(play)
    elif not temptation.is_resisted and not play.state.reroll_open_to(play.seat):
        _fail(play)


def _fail(play: Play[Coven]) -> None:
    temptation = _open(play)
    if temptation.at_midnight:
        play.emit(events.CatDistracted(temptation))
    else:
        play.emit(events.ItemForgotten(temptation, play.state.cats[play.seat].item))
    _move_on(play)


def _move_on(play: Play[Coven]) -> None:
    if len(play.state.settled) % play.state.seats:
        _pass_to_tempter(play)
    elif play.state.phase is Phase.CURIOSITY:
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.COVEN, chapter="The Coven, at midnight")
    else:
        flow.start_phase(play, Phase.LAST_WORDS)
        flow.pass_turn(play, 0)


def _pass_to_tempter(play: Play[Coven]) -> None:
    if (target := play.state.target) is not None:
        flow.pass_turn(play, play.state.tempter_of(target))
