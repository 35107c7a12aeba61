"""The secret roles, the Family, and its first night in the house."""

from typing import Annotated

from msgspec import Meta

from domain.core import Beat, Command, Event, Play, known, put, replace, saying, secret, who
from domain.core.prose import Line, Name, Passage, Text, Word, ask
from domain.core.sentences import listing, player
from domain.games.it_wants_souls.lists import Glimpse
from domain.games.it_wants_souls.state import Allegiance, Character, Household
from domain.mechanics import story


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


Age = Annotated[int, Meta(ge=0, le=120)]


class CreateCharacter(Command[Household], frozen=True):
    """Make your member of the Family. The Outsider makes one too, as cover.

    A strength adds 1 when you roll against its attacks, called Terrors. Your weakness and fear can
    be used against you.
    """

    name: Annotated[Name, ask("What are you called?")]
    role: Annotated[Name, ask("What is your place in the Family: a parent, a child, an aunt?")]
    age: Annotated[Age, ask("How old are you?")]
    strengths: Annotated[
        tuple[Word, ...],
        Meta(min_length=2, max_length=2),
        ask("Which two words describe you at your best, such as brave or patient?"),
    ]
    weakness: Annotated[Word, ask("Which word describes you at your worst, such as rash or vain?")]
    fear: Annotated[Line, ask("What frightens you above all?")]

    button = "Create your character"
    refusal = "Each seat creates one character."

    def decide(self, play: Play[Household]) -> None:
        made = Character(self.name, self.role, self.age, self.strengths, self.weakness, self.fear)
        play.emit(CharacterCreated(play.seat, made))


class HouseDescribed(Event[Household], frozen=True):
    """The new home was put on its card."""

    text: Line

    beat = Beat.SETTING

    def apply(self, state: Household) -> Household:
        return replace(state, house=self.text)

    def tell(self) -> Text:
        return f"The house: {self.text}."


class DescribeHouse(Command[Household], frozen=True):
    """Say what the new home is like. One description by anyone will do."""

    text: Annotated[Line, ask("What sort of house have you moved into?")]

    button = "Describe the house"
    refusal = "The house is described once, as the Family arrives."

    def decide(self, play: Play[Household]) -> None:
        play.emit(HouseDescribed(self.text))


class ShowFamily(Command[Household], frozen=True):
    """Show your character at home on the first night. Answer one question or all three."""

    routine: Annotated[Passage, ask(Glimpse.ROUTINE.label)] | None = None
    affection: Annotated[Passage, ask(Glimpse.AFFECTION.label)] | None = None
    trouble: Annotated[Passage, ask(Glimpse.TROUBLE.label)] | None = None

    button = "Show the Family at home"
    refusal = "Each seat shows its home life once, between the house and the first Terror."
    bot_weight = 3

    @property
    def shown(self) -> dict[Glimpse, Passage]:
        written = zip(Glimpse, (self.routine, self.affection, self.trouble), strict=True)
        return {glimpse: text for glimpse, text in written if text}

    def decide(self, play: Play[Household]) -> None:
        for glimpse, text in self.shown.items():
            story.answer(play, glimpse, glimpse.label, text)


class EveningPassed(Event[Household], frozen=True):
    """A seat played the first night on."""

    seat: int
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"The evening wears on for {who(self.seat)}", self.text)


class PassTheEvening(Command[Household], frozen=True):
    """Add a moment to the first night, or leave it blank to let time pass. Nothing is at risk."""

    text: Annotated[Passage, ask("What do you do or say, as it gets late?")] | None = None

    button = "Play the evening on"
    refusal = "The evening is played on once everyone has shown their home life, until a Terror."

    def decide(self, play: Play[Household]) -> None:
        play.emit(EveningPassed(play.seat, self.text))
