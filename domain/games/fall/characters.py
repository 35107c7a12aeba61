"""The setting, each character's sheet, and what they want from one another."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Name, Play, Text, ask, player, replace, who
from domain.games.fall.state import SETTING, Character, Fall, Phase, Trait, Want
from domain.mechanics import story


class AddSetting(Command[Fall], frozen=True):
    """Say one true thing about where and when the story happens. The others build on it."""

    text: Annotated[Line, ask("What is true of the place and time?")]

    button = "Add to the setting"
    refusal = "Each player adds one or two facts about the setting, before the deal."

    def decide(self, play: Play[Fall]) -> None:
        story.answer(play, SETTING, "", self.text, Beat.SETTING)


class CharacterCreated(Event[Fall], frozen=True):
    """A seat filled in its sheet."""

    seat: int
    character: Character

    beat = Beat.CAST

    def apply(self, state: Fall) -> Fall:
        return state.with_character(self.seat, self.character).named(self.seat, self.character.name)

    def tell(self) -> Text:
        return f"{player(self.seat)} plays {who(self.seat)}. Their desire: {self.character.desire}."


class CreateCharacter(Command[Fall], frozen=True):
    """Say who you play. Your two numbers decide which cards can win you a call.

    Each number trades one approach against another, so none is best. If in doubt, pick 5.
    """

    name: Annotated[Name, ask("What is your character called?")]
    desire: Annotated[Line, ask("Finish the sentence: “More than anything, they want…”")]
    clubs_hearts: Annotated[Trait, ask("From 1 to 10: low is good at hearts, high at clubs.")]
    spades_diamonds: Annotated[Trait, ask("From 1 to 10: low is good at diamonds, high at spades.")]
    answers: Annotated[tuple[Line, ...], ask("Your answers to the table’s own questions")] = ()

    button = "Create your character"
    refusal = "Each player creates one character."

    def decide(self, play: Play[Fall]) -> None:
        character = Character(
            self.name, self.desire, self.clubs_hearts, self.spades_diamonds, self.answers
        )
        play.emit(CharacterCreated(play.seat, character))


class WantSet(Event[Fall], frozen=True):
    """A character's want was stated, or took the place of the one at index `replaces`."""

    seat: int
    want: Want
    replaces: int | None
    in_setup: bool

    @property
    def beat(self) -> Beat:
        return Beat.CAST if self.in_setup else Beat.STORY

    def apply(self, state: Fall) -> Fall:
        character = state.characters[self.seat]
        at = len(character.wants) if self.replaces is None else self.replaces
        wants = (*character.wants[:at], self.want, *character.wants[at + 1 :])
        return state.with_character(self.seat, replace(character, wants=wants))

    def tell(self) -> Text:
        verb = "wants" if self.replaces is None else "now wants"
        return f"What {who(self.seat)} {verb} from {toward(self.want)}: {self.want.text}."


def toward(want: Want) -> Text:
    return who(want.toward) if isinstance(want.toward, int) else want.toward


class SetWant(Command[Fall], frozen=True):
    """Say what your character needs from someone. It gives your scenes something to be about."""

    toward: Annotated[
        int | Name, ask("From whom? Pick a character, or name someone else in the story.")
    ]
    want: Annotated[Line, ask("What are you not getting? Finish the sentence: “From them I need…”")]
    replaces: Annotated[int, ask("Which want does it replace?")] | None = None

    button = "Say what you want from someone"
    refusal = "Wants are set by a standing character, once they exist."

    def decide(self, play: Play[Fall]) -> None:
        # Rules cannot compare names, so a want toward a non-player character is named by index.
        stated = [want.toward for want in play.state.characters[play.seat].wants]
        replaces = stated.index(self.toward) if self.toward in stated else self.replaces
        in_setup = play.state.phase is Phase.SETUP
        play.emit(WantSet(play.seat, Want(self.toward, self.want), replaces, in_setup))
