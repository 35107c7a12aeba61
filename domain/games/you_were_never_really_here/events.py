from domain.core import (
    Beat,
    Event,
    Line,
    Text,
    count,
    everyone,
    player,
    put,
    replace,
    saying,
    sentence,
    who,
)
from domain.games.you_were_never_really_here.lists import QUESTIONS, Prompt
from domain.games.you_were_never_really_here.state import (
    Character,
    Haunting,
    String,
    Unmasking,
    Web,
)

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


class StringTied(Event[Haunting], frozen=True):
    """A new string joined two of the Haunted."""

    seat: int
    number: int
    string: String
    in_setup: bool

    @property
    def beat(self) -> Beat:
        return Beat.CAST if self.in_setup else Beat.STORY

    def apply(self, state: Haunting) -> Haunting:
        web = replace(state.web, strings=put(state.web.strings, self.number, self.string))
        return replace(state, web=web, strings_tied=self.number)

    def tell(self) -> Text:
        return f"A string joins {self.string.label}."


class StringCut(Event[Haunting], frozen=True):
    """A connection ended."""

    seat: int
    number: int
    string: String
    text: Line | None

    tension = 1

    def apply(self, state: Haunting) -> Haunting:
        strings = {n: each for n, each in state.web.strings.items() if n != self.number}
        return replace(state, web=replace(state.web, strings=strings))

    def tell(self) -> Text:
        return saying(
            f"A string is cut between {everyone(self.string.between)} ({self.string.summary})",
            self.text,
        )


class ClueAdded(Event[Haunting], frozen=True):
    """Something from the scene was pinned to the board."""

    seat: int
    number: int
    clue: Line

    def apply(self, state: Haunting) -> Haunting:
        web = replace(state.web, clues=put(state.web.clues, self.number, self.clue))
        return replace(state, web=web, clues_added=self.number)

    def tell(self) -> Text:
        return f"{who(self.seat)} pins up a clue: {self.clue}."


class ClueRemoved(Event[Haunting], frozen=True):
    """A clue proved false."""

    seat: int
    number: int
    clue: Line
    text: Line | None

    def apply(self, state: Haunting) -> Haunting:
        clues = {n: each for n, each in state.web.clues.items() if n != self.number}
        return replace(state, web=replace(state.web, clues=clues))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} takes down a clue ({self.clue})", self.text)


class PromptTaken(Event[Haunting], frozen=True):
    """The leader took an open prompt for the next scene."""

    seat: int
    prompt: Prompt

    beat = Beat.BOOKKEEPING

    def apply(self, state: Haunting) -> Haunting:
        return replace(state, prompt=self.prompt)

    def tell(self) -> Text:
        return f"{who(self.seat)} takes a prompt. {QUESTIONS[self.prompt]}"


class GhostAppeared(Event[Haunting], frozen=True):
    """The Ghost is in the scene."""

    tension = 2

    def tell(self) -> Text:
        return "The Ghost is there too."


class PromptCrossedOff(Event[Haunting], frozen=True):
    """A prompt was played out, and its cast is open to everyone's moves."""

    prompt: Prompt
    cast: tuple[int, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Haunting) -> Haunting:
        return replace(
            state, prompt=None, crossed_off=(*state.crossed_off, self.prompt), cast=self.cast
        )

    def tell(self) -> Text:
        return f"“{sentence(self.prompt.label)}” is crossed off."


class MovesFinished(Event[Haunting], frozen=True):
    """Every seat has made its move after the scene."""

    beat = Beat.BOOKKEEPING

    def apply(self, state: Haunting) -> Haunting:
        return replace(state, cast=())

    def tell(self) -> Text:
        return "The web hangs still."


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
