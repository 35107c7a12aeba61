"""The time and place, the characters, and what they are to each other."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Play, player, put, replace, who
from domain.core.prose import Line, Name, Passage, Text, ask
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
from domain.games.van_goghs_ear.state import SETTING, Backdrop, Character, Connection, Exchange
from domain.mechanics import ballot, cards
from domain.mechanics.lists import Own


class SettingSuggested(Event[Exchange], frozen=True):
    """A card suggested a time and place."""

    card: str
    idea: Text

    beat = Beat.BOOKKEEPING

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, setting_idea=self.idea)

    def tell(self) -> Text:
        return f"The {cards.name_of(self.card)} suggests {self.idea}."


class DrawSetting(Command[Exchange], frozen=True):
    """Draw one card for an idea of the time and place. You need not use it."""

    button = "Draw a card for the setting"
    refusal = "One card is drawn for the setting, before it is agreed."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Exchange]) -> None:
        card = cards.draw(play, None, face_up=True)
        play.emit(SettingSuggested(card, entry_for(card, Setting).label))


class SettingProposed(Event[Exchange], frozen=True):
    """A seat put a time, place and occasion to the table."""

    seat: int
    backdrop: Backdrop

    beat = Beat.BOOKKEEPING

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, proposal=self.backdrop)

    def tell(self) -> Text:
        return f"{player(self.seat)} proposes {self.backdrop.description}."


class SettingAgreed(Event[Exchange], frozen=True):
    """The table settled where and when the gifts are given."""

    backdrop: Backdrop

    beat = Beat.SETTING

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, backdrop=self.backdrop, proposal=None)

    def tell(self) -> Text:
        return f"The setting is {self.backdrop.description}."


class ProposeSetting(Command[Exchange], frozen=True):
    """Suggest when and where the story happens. It needs everyone’s yes."""

    setting: Annotated[Setting | Own, ask("When and where are we?")]
    event: (
        Annotated[
            Line,
            ask(
                "Do the gifts all come at one occasion? Name it, or leave this empty to spread"
                " them over time."
            ),
        ]
        | None
    ) = None

    button = "Propose a setting"
    refusal = "Settings are proposed one at a time, until one is agreed."

    def decide(self, play: Play[Exchange]) -> None:
        play.emit(SettingProposed(play.seat, Backdrop(self.setting, self.event)))
        ballot.propose(
            play, SETTING, f"Shall the story be set in {player(play.seat)}’s time and place?"
        )


class InspirationDrawn(Event[Exchange], frozen=True):
    """A card suggested one part of a character."""

    seat: int
    column: Column
    card: str
    idea: Text

    beat = Beat.BOOKKEEPING

    def apply(self, state: Exchange) -> Exchange:
        ideas = put(state.ideas.get(self.seat, {}), self.column, self.idea)
        return replace(state, ideas=put(state.ideas, self.seat, ideas))

    def tell(self) -> Text:
        part = f"{player(self.seat)}’s {self.column.label}"
        return f"For {part}, the {cards.name_of(self.card)} suggests: {self.idea}."


class DrawInspiration(Command[Exchange], frozen=True):
    """Draw a card for an idea for any part of your character. You need not use it."""

    columns: Annotated[tuple[Column, ...], ask("Which parts would you like an idea for?")]

    button = "Draw cards for ideas"
    refusal = "Each part of a character gets one card, before the character is made."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Exchange]) -> None:
        for column in self.columns:
            card = cards.draw(play, play.seat, face_up=True)
            idea = entry_for(card, COLUMNS[column]).label
            play.emit(InspirationDrawn(play.seat, column, card, idea))


class CharacterCreated(Event[Exchange], frozen=True):
    """A seat introduced its character."""

    seat: int
    character: Character
    introduction: Passage | None

    beat = Beat.CAST

    def apply(self, state: Exchange) -> Exchange:
        characters = put(state.characters, self.seat, self.character)
        return replace(state, characters=characters).named(self.seat, self.character.name)

    def tell(self) -> Text:
        each = self.character
        outline = (
            f"{player(self.seat)} plays {who(self.seat)} ({each.role.label}, {each.trait.label}),"
            f" who loves {each.love.label} and prizes {each.possession.label}."
        )
        return f"{outline} {self.introduction}." if self.introduction else outline


class CreateCharacter(Command[Exchange], frozen=True):
    """Make someone with a lot to lose. What you love tells the others what to give you.

    What you prize is what you may end up sacrificing.
    """

    name: Annotated[Name, ask("What are you called?")]
    role: Annotated[Role | Own, ask("Your role: how do you spend your days?")]
    trait: Annotated[Trait | Own, ask("Your defining trait: what would anyone say of you first?")]
    love: Annotated[Love | Own, ask("What do you love?")]
    possession: Annotated[
        Possession | Own, ask("Your prized possession: what would you carry out of a fire?")
    ]
    introduction: Annotated[Passage, ask("What else should the others know of you?")] | None = None

    button = "Create your character"
    refusal = "Each player creates one character, once the setting is agreed."

    def decide(self, play: Play[Exchange]) -> None:
        character = Character(self.name, self.role, self.trait, self.love, self.possession)
        play.emit(CharacterCreated(play.seat, character, self.introduction))


class ConnectionSet(Event[Exchange], frozen=True):
    """Two neighbours learned what they are to each other."""

    connection: Connection

    beat = Beat.CAST

    @property
    def concerns(self) -> int:
        return self.connection.seat

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, connections=(*state.connections, self.connection))

    def tell(self) -> Text:
        tie = self.connection
        return f"{who(tie.seat)} and {who(tie.neighbour)}: {tie.text}."


class SetConnection(Command[Exchange], frozen=True):
    """Say what you and a neighbour are to each other. Either of you may write it for both."""

    neighbour: Annotated[int, ask("Which neighbour?")]
    text: Annotated[Line, ask("What are you to each other, that you would go to such lengths?")]

    button = "Connect with a neighbour"
    refusal = "Each pair of neighbours has one connection, set once all characters are made."

    def decide(self, play: Play[Exchange]) -> None:
        play.emit(ConnectionSet(Connection(play.seat, self.neighbour, self.text)))
