from domain.core import Line, Listed, Name, State, Text, Value, Word, everyone
from domain.games.you_were_never_really_here.lists import (
    ESCALATIONS,
    INTRODUCTIONS,
    Prompt,
    Revelation,
)
from domain.mechanics import story
from domain.mechanics.ballot import Ballots
from domain.mechanics.scenes import Scene
from domain.mechanics.story import Answers


class Phase(Listed):
    HAUNTED = "haunted", "the Haunted"
    FIRST_STRINGS = "first_strings"
    INTRODUCTIONS = "introductions", "Introductions"
    ESCALATIONS = "escalations", "Escalations"
    REVELATIONS = "revelations", "Revelations"
    EPILOGUE = "epilogue", "the epilogue"


CHAPTERS = {Phase.INTRODUCTIONS: INTRODUCTIONS, Phase.ESCALATIONS: ESCALATIONS}


class Result(Listed):
    GHOST_FOUND = "ghost_found", "the Ghost is known at last, and the haunting is over."
    HAUNTED_FOREVER = "haunted_forever", "they stop asking, and are haunted for ever."


class Fate(Listed):
    GHOST = "ghost", "was never really here"
    HAUNTED = "haunted", "was one of the Haunted"


class Tone(Listed):
    POSITIVE = "positive", "positive", "love, trust, a kindness"
    NEGATIVE = "negative", "negative", "a grudge, a debt, a fear"


class Character(Value, frozen=True):
    """One of the Haunted."""

    name: Name
    look: Line
    pronouns: Name
    description: tuple[Word, ...]


class String(Value, frozen=True):
    """A connection between two of the Haunted."""

    between: tuple[int, ...]
    tone: Tone
    summary: Line

    @property
    def label(self) -> Text:
        return f"{everyone(self.between)} ({self.tone}): {self.summary}"


class Web(Value, frozen=True):
    """The strings and clues on the board, each under the number that it was given when made."""

    strings: dict[int, String] = {}
    clues: dict[int, Line] = {}

    def strings_of(self, seat: int) -> int:
        return sum(seat in each.between for each in self.strings.values())

    def partners_of(self, seat: int) -> set[int]:
        ends = (each.between for each in self.strings.values() if seat in each.between)
        return {end for pair in ends for end in pair} - {seat}


class Unmasking(Value, frozen=True):
    """Who the Ghost is. `margin` is how many more strings the next seat has."""

    seat: int
    strings: int
    margin: int
    partners: int
    by_lot: bool


class Haunting(State, frozen=True, kw_only=True):
    """A game of You Were Never Really Here. `cast` is the last scene's, while moves are owed."""

    phase: Phase = Phase.HAUNTED
    ballots: Ballots = ()
    answers: Answers = ()
    characters: dict[int, Character] = {}
    web: Web = Web()
    cleared_web: Web | None = None
    strings_tied: int = 0
    clues_added: int = 0
    prompt: Prompt | None = None
    crossed_off: tuple[Prompt, ...] = ()
    scene: Scene | None = None
    scenes: int = 0
    cast: tuple[int, ...] = ()
    ghost: Unmasking | None = None

    @property
    def open_prompts(self) -> list[Prompt]:
        return [each for each in CHAPTERS[self.phase] if each not in self.crossed_off]

    @property
    def last_leader(self) -> int:
        return (self.scenes - 1) % self.seats

    @property
    def may_remove(self) -> bool:
        return bool(self.web.clues) and all(self.web.strings_of(seat) > 1 for seat in self.everyone)

    @property
    def open_revelation(self) -> Revelation | None:
        return next((each for each in Revelation if not story.answered(self, each)), None)

    @property
    def last_web(self) -> Web:
        return self.cleared_web or self.web

    def is_ghost(self, seat: int) -> bool:
        return self.ghost is not None and self.ghost.seat == seat
