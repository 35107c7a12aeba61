"""The Haunted, and the Ghost that one of them turns out to be."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, count, player, put, replace, who
from domain.core.prose import Line, Name, Passage, Text, Word, ask
from domain.games.you_were_never_really_here.lists import Revelation
from domain.games.you_were_never_really_here.state import (
    Character,
    Haunting,
    Phase,
    Result,
    Unmasking,
    Web,
)
from domain.mechanics import ballot, flow, story

PREMISE = (
    "There was no funeral, because nobody noticed that there had been a death. Whoever it was"
    " has wanted company ever since, and has chosen all of you. One of you is that somebody."
)


class HauntingBegun(Event[Haunting], frozen=True):
    """A blank card was laid in the middle for the Ghost."""

    beat = Beat.SETTING

    def tell(self) -> Text:
        return PREMISE


class CharacterCreated(Event[Haunting], frozen=True):
    """A seat made one of the Haunted."""

    seat: int
    character: Character

    beat = Beat.CAST

    def apply(self, state: Haunting) -> Haunting:
        characters = put(state.characters, self.seat, self.character)
        return replace(state, characters=characters).named(self.seat, self.character.name)

    def tell(self) -> Text:
        each = self.character
        words = ", ".join(each.description)
        return f"{player(self.seat)} plays {each.name} ({each.pronouns}; {words}): {each.look}."


class CreateCharacter(Command[Haunting], frozen=True):
    """Say who you play. Nobody chooses to be the Ghost: that comes out at the end."""

    name: Annotated[Name, ask("What name do you answer to?")]
    look: Annotated[Line, ask("What do people see when they look at you?")]
    pronouns: Annotated[Name, ask("What are your pronouns?")]
    description: Annotated[
        tuple[Word, ...], ask("Which one or two words sum you up? One word to a box.")
    ]

    button = "Create your character"
    refusal = "Each player creates one of the Haunted."

    def decide(self, play: Play[Haunting]) -> None:
        character = Character(self.name, self.look, self.pronouns, self.description)
        play.emit(CharacterCreated(play.seat, character))


class GhostRevealed(Event[Haunting], frozen=True):
    """The least connected of the Haunted proved to be the Ghost."""

    ghost: Unmasking

    beat = Beat.TURNING_POINT
    tension = 4

    @property
    def concerns(self) -> int:
        return self.ghost.seat

    def apply(self, state: Haunting) -> Haunting:
        return replace(state, ghost=self.ghost)

    def tell(self) -> Text:
        ghost = self.ghost
        if ghost.margin:
            reason = f"{ghost.margin} fewer than anyone else"
        elif ghost.by_lot:
            reason = "and the lowest roll among those as lonely"
        else:
            reason = f"and a tie to just {count(ghost.partners, 'person', 'people')}"
        return f"With {count(ghost.strings, 'string')}, {reason}, {who(ghost.seat)} is the Ghost."


class WebCleared(Event[Haunting], frozen=True):
    """The haunting ended, and every string and clue came down."""

    strings: int
    clues: int

    tension = -8

    def apply(self, state: Haunting) -> Haunting:
        return replace(state, web=Web(), cleared_web=state.web)

    def tell(self) -> Text:
        return (
            f"It all comes down: {count(self.strings, 'string')} and {count(self.clues, 'clue')}."
        )


class AnswerPrompt(Command[Haunting], frozen=True):
    """Settle this part of the mystery, using the clues on the board."""

    question: Annotated[Revelation, ask("Which question?")]
    text: Annotated[Passage, ask("What is the truth of it?")] | None = None

    refusal = "In the Revelations the living answer three questions, and then the Ghost three."

    def decide(self, play: Play[Haunting]) -> None:
        story.answer(play, self.question, self.question.label, self.text)
        if play.state.open_revelation is None:
            ballot.withdraw(play)
            play.emit(WebCleared(len(play.state.web.strings), len(play.state.web.clues)))
            flow.start_phase(play, Phase.EPILOGUE)


EPILOGUE = "epilogue"


class TellEpilogue(Command[Haunting], frozen=True):
    """Tell what comes after the haunting. The game ends when everyone has."""

    text: (
        Annotated[Passage, ask("Who are the Haunted now, and where does life take them next?")]
        | None
    ) = None

    button = "Tell your epilogue"
    refusal = "Each player tells one epilogue, after the Ghost’s last answer."

    def decide(self, play: Play[Haunting]) -> None:
        story.answer(play, EPILOGUE, "", self.text, Beat.ENDING)
        if len(story.answered(play.state, EPILOGUE)) == play.state.seats:
            flow.end(play, Result.GHOST_FOUND)
