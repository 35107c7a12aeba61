from typing import Annotated

from domain.core import Command, Kind, Line, Name, Passage, Play, ask, player
from domain.games.van_goghs_ear import events
from domain.games.van_goghs_ear.lists import (
    COLUMNS,
    Column,
    Love,
    Possession,
    Role,
    Setting,
    Trait,
    entry_for,
)
from domain.games.van_goghs_ear.state import (
    ROUNDS,
    SETTING,
    Backdrop,
    Character,
    Connection,
    Exchange,
    Phase,
    Verdict,
)
from domain.mechanics import ballot, cards, flow
from domain.mechanics.lists import Own


class DrawSetting(Command[Exchange], frozen=True):
    """Draws a card for an idea of the time and place."""

    button = "Draw a card for the setting"
    refusal = "One card is drawn for the setting, before it is agreed."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Exchange]) -> None:
        card = cards.draw(play, None, face_up=True)
        play.emit(events.SettingSuggested(card, entry_for(card, Setting).label))


class ProposeSetting(Command[Exchange], frozen=True):
    """Suggests the time, place and occasion. It needs every other seat's yes."""

    setting: Annotated[Setting | Own, ask("When and where are we?")]
    event: Annotated[Line, ask("If the gifts all come at one event, where is it held?")] | None = (
        None
    )

    button = "Propose a setting"
    refusal = "Settings are proposed one at a time, until one is agreed."

    def decide(self, play: Play[Exchange]) -> None:
        play.emit(events.SettingProposed(play.seat, Backdrop(self.setting, self.event)))
        ballot.propose(
            play, SETTING, f"Shall the story be set in {player(play.seat)}’s time and place?"
        )


class DrawInspiration(Command[Exchange], frozen=True):
    """Draws a card for each part of your character that you name. No card binds you."""

    columns: Annotated[tuple[Column, ...], ask("Which parts would you like an idea for?")]

    button = "Draw cards for ideas"
    refusal = "Each part of a character gets one card, before the character is made."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Exchange]) -> None:
        for column in self.columns:
            card = cards.draw(play, play.seat, face_up=True)
            idea = entry_for(card, COLUMNS[column]).label
            play.emit(events.InspirationDrawn(play.seat, column, card, idea))


class CreateCharacter(Command[Exchange], frozen=True):
    """Makes and introduces your character."""

    name: Annotated[Name, ask("What are you called?")]
    role: Annotated[Role | Own, ask("How do you spend your days?")]
    trait: Annotated[Trait | Own, ask("What would anyone say of you first?")]
    love: Annotated[Love | Own, ask("What makes your heart leap?")]
    possession: Annotated[Possession | Own, ask("What would you carry out of a fire?")]
    introduction: Annotated[Passage, ask("What else should the others know of you?")] | None = None

    button = "Create your character"
    refusal = "Each seat creates one character, once the setting is agreed."

    def decide(self, play: Play[Exchange]) -> None:
        character = Character(self.name, self.role, self.trait, self.love, self.possession)
        play.emit(events.CharacterCreated(play.seat, character, self.introduction))


class SetConnection(Command[Exchange], frozen=True):
    """Records what you and a neighbour are to each other."""

    neighbour: Annotated[int, ask("Which neighbour?")]
    text: Annotated[Line, ask("What are you to each other, that you would go to such lengths?")]

    button = "Connect with a neighbour"
    refusal = "Each pair of neighbours has one connection, set once all characters are made."

    def decide(self, play: Play[Exchange]) -> None:
        play.emit(events.ConnectionSet(Connection(play.seat, self.neighbour, self.text)))


class GiveGift(Command[Exchange], frozen=True):
    """Gives your neighbour a new present, or one that you hold, and counts the cost."""

    gift: Annotated[Line, ask("What could you lay hands on that they would adore?")] | None = None
    regift: Annotated[int, ask("Which of your own presents do you pass on?")] | None = None
    cost: Annotated[Passage, ask("What did you have to give up for it?")] | None = None
    ruins_possession: Annotated[bool, ask("Is that the end of your prized possession?")] = False
    ruins: Annotated[tuple[int, ...], ask("Which of your own presents does it ruin?")] = ()

    button = "Give a gift"
    refusal = "A gift is given on your own turn."

    def decide(self, play: Play[Exchange]) -> None:
        state, seat = play.state, play.seat
        index = len(state.gifts) if self.regift is None else self.regift
        what = self.gift or state.gifts[index].what
        play.emit(
            events.GiftGiven(
                seat, state.receiver_from(seat), index, what, self.regift is not None, self.cost
            )
        )
        if self.ruins_possession:
            play.emit(events.PossessionRuined(seat, state.characters[seat].possession.label))
        for ruined in self.ruins:
            gift = state.gifts[ruined]
            play.emit(events.GiftRuined(seat, ruined, gift.what, gift.hands[-2]))
        _move_on(play, state.receiver_from(seat))


def _move_on(play: Play[Exchange], receiver: int) -> None:
    givings, seats = play.state.givings, play.state.seats
    if givings == ROUNDS * seats:
        flow.start_phase(play, Phase.REFLECTION)
        flow.pass_turn(play, None)
        return
    if givings == seats:
        flow.start_phase(play, Phase.GIVING, chapter="Returning the favour")
    flow.pass_turn(play, receiver)


class Reflect(Command[Exchange], frozen=True):
    """Gives your view of how it all turned out."""

    ahead: Annotated[int | None, ask("Who, if anyone, has done well out of this?")]
    greatest_sacrifice: Annotated[int, ask("Whose gift cost them dearest?")]
    text: (
        Annotated[Passage, ask("Is anybody happier for it? Will any of these presents get used?")]
        | None
    ) = None

    button = "Take stock"
    refusal = "Each seat takes stock once, after the last gift."

    def decide(self, play: Play[Exchange]) -> None:
        play.emit(
            events.Reflected(play.seat, Verdict(self.ahead, self.greatest_sacrifice), self.text)
        )
