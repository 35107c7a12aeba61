"""The moves that change the web: strings tied and cut, clues added and removed."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Play, Text, ask, put, replace
from domain.core.sentences import everyone, saying, who
from domain.games.you_were_never_really_here.state import Haunting, Phase, String, Tone
from domain.games.you_were_never_really_here.turns import after_move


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


class TieString(Command[Haunting], frozen=True):
    """Begin or deepen a relationship. Each string makes both less likely to be the Ghost."""

    between: Annotated[tuple[int, ...], ask("Which two people does the string join?")]
    tone: Annotated[Tone, ask("Is the tie a good one or a bad one? Both count the same.")]
    summary: Annotated[Line, ask("What is it that ties them?")]

    button = "Tie a string"
    refusal = "A string is tied on your turn, at the start or after another player’s scene."

    def decide(self, play: Play[Haunting]) -> None:
        string = String(tuple(sorted(self.between)), self.tone, self.summary)
        in_setup = play.state.phase is Phase.FIRST_STRINGS
        play.emit(StringTied(play.seat, play.state.strings_tied + 1, string, in_setup))
        after_move(play)


_REMOVING = "on your turn after a scene, while there is a clue and nobody is down to one string."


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


class CutString(Command[Haunting], frozen=True):
    """End a relationship between two who were in the scene. Both come nearer to being the Ghost."""

    string: Annotated[int, ask("Which string?")]
    text: Annotated[Line, ask("What ended it?")] | None = None

    button = "Cut a string"
    refusal = f"A string is cut {_REMOVING}"
    bot_weight = 0.6

    def decide(self, play: Play[Haunting]) -> None:
        play.emit(StringCut(play.seat, self.string, play.state.web.strings[self.string], self.text))
        after_move(play)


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


class AddClue(Command[Haunting], frozen=True):
    """Pin up something from that scene as a lead, for later scenes to follow."""

    clue: Annotated[Line, ask("What in that scene deserves a second look?")]

    button = "Add a clue"
    refusal = "A clue is added on your turn after another player’s scene."

    def decide(self, play: Play[Haunting]) -> None:
        play.emit(ClueAdded(play.seat, play.state.clues_added + 1, self.clue))
        after_move(play)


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


class RemoveClue(Command[Haunting], frozen=True):
    """Take down a lead that the scene showed to be false."""

    clue: Annotated[int, ask("Which clue?")]
    text: Annotated[Line, ask("Why does it lead nowhere?")] | None = None

    button = "Remove a clue"
    refusal = f"A clue is removed {_REMOVING}"
    bot_weight = 0.4

    def decide(self, play: Play[Haunting]) -> None:
        play.emit(ClueRemoved(play.seat, self.clue, play.state.web.clues[self.clue], self.text))
        after_move(play)
