"""The Cats, their enemy, and how each spends an ordinary day."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, player, put, replace, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.tales_from_the_corner_coven.state import (
    ENEMY,
    INTRODUCTION,
    Cat,
    Coven,
    Enemy,
    Foe,
    Method,
    Motive,
    Phase,
)
from domain.games.tales_from_the_corner_coven.temptations import pass_to_tempter
from domain.mechanics import ballot, flow, story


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


class CreateCat(Command[Coven], frozen=True):
    """Make your Cat, and the corner shop that it guards. The board has ideas for every part."""

    name: Annotated[Name, ask("What do the customers call you?")]
    true_name: Annotated[
        Name, ask("What is your true name, the grand title by which the night knows you?")
    ]
    look: Annotated[Line, ask("What sort of cat are you to look at?")]
    power: Annotated[Name, ask("What is your Arcane Power called? Any power gives one reroll.")]
    bodega: Annotated[Name, ask("What does the sign over your corner shop say?")]
    item: Annotated[Name, ask("Which thing from its shelves will you bring to the ritual?")]
    loves: Annotated[Line, ask("Why are this shop and its people worth guarding?")]

    button = "Create your Cat"
    refusal = "Each player creates one Cat."

    def decide(self, play: Play[Coven]) -> None:
        cat = Cat(
            self.name, self.true_name, self.look, self.power, self.bodega, self.item, self.loves
        )
        play.emit(CatCreated(play.seat, cat))
        if len(play.state.cats) == play.state.seats:
            flow.start_phase(play, Phase.ENEMY)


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


class ProposeEnemy(Command[Coven], frozen=True):
    """Suggest who threatens all your shops, how and why. It needs everyone’s yes."""

    enemy: Annotated[Foe, ask("Who has it in for the Bodegas?")]
    method: Annotated[Method, ask("What are they up to?")]
    motive: Annotated[Motive, ask("To what end?")]

    button = "Propose an enemy"
    refusal = "An enemy is proposed once every Cat is made, one at a time, until one is agreed."

    def decide(self, play: Play[Coven]) -> None:
        enemy = Enemy(self.enemy, self.method, self.motive)
        play.emit(EnemyProposed(play.seat, enemy))
        ballot.propose(play, ENEMY, f"Is the enemy {enemy.plot}?")


class IntroduceCat(Command[Coven], frozen=True):
    """Tell the others about an ordinary day in your Cat’s life."""

    text: (
        Annotated[Passage, ask("How do you pass your day, and what foe do you watch for?")] | None
    ) = None

    button = "Introduce your Cat"
    refusal = "Cats are introduced in turn, once the enemy is agreed."

    def decide(self, play: Play[Coven]) -> None:
        story.answer(play, INTRODUCTION, "How does an ordinary day go?", self.text)
        if play.seat < play.state.seats - 1:
            flow.pass_turn(play, play.seat + 1)
        else:
            flow.start_phase(play, Phase.CURIOSITY, chapter="Curiosity, in opening hours")
            pass_to_tempter(play)
