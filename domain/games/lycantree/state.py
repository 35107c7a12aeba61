from typing import Annotated

from msgspec import Meta

from domain.core import Listed, Name, Passage, State, Text, Value, ask, replace
from domain.games.lycantree.lists import TOPICS, Absence, Kinship, Section
from domain.mechanics.canvas import Canvases

ADULT, OLDEST = 18, 1_000_000
MOST_OTHER_KIN = 3
MOST_RELATIVES = 200
ROLLS = 3
YOU = 0
"""The player's wolf is the first member."""
TREE = "tree"

Age = Annotated[int, Meta(ge=0, le=OLDEST)]


class Phase(Listed):
    PACK = "pack", "the pack"
    MEMBERS = "members", "the members"
    PACK_STORY = "pack_story", "the pack’s story"
    FUTURE = "future", "the future"


class Result(Listed):
    FUTURE_TOLD = "future_told", "the past is written down, and the youngest knows where to run."
    LEFT_UNFINISHED = "left_unfinished", "the journal is shut, with pages still blank."


class Wolf(Value, frozen=True):
    """A member of the pack."""

    name: Annotated[Name, ask("What is this wolf called?")]
    pronouns: Annotated[Name, ask("Which pronouns?")]
    age: Annotated[Age, ask("How old? Wolves can live for centuries.")]
    kinship: Annotated[Kinship, ask("What are they to you?")]

    @property
    def label(self) -> Text:
        return f"{self.name} ({self.pronouns}), {self.kinship.label}, aged {self.age}"


class Relative(Value, frozen=True):
    """Someone on the tree who is not in the pack."""

    name: Name
    kinship: Name
    absence: Absence
    age: Age | None

    @property
    def label(self) -> Text:
        aged = "" if self.age is None else f", aged {self.age}"
        return f"{self.name} ({self.absence.label}{aged})"


class Entry(Value, frozen=True):
    """An answer or a write-up. `text` is null from a roll until it is written up.

    `topic` is a key of the section's list, and `member` is null for the whole pack.
    """

    section: Section
    member: int | None
    topic: str
    text: Passage | None = None

    @property
    def label(self) -> Text:
        return TOPICS[self.section](self.topic).label

    @property
    def cue(self) -> Text:
        """A rolled tale's title, and a question to start the writing."""
        return f"{self.label}. {TOPICS[self.section](self.topic).hint}"


class Lycantree(State, frozen=True, kw_only=True):
    """A journal. Commands name members and entries by their places here, from 0."""

    phase: Phase = Phase.PACK
    pack: tuple[Wolf, ...] = ()
    relatives: tuple[Relative, ...] = ()
    entries: tuple[Entry, ...] = ()
    revisions: int = 0
    canvases: Canvases = {}

    @property
    def untold(self) -> dict[int, Entry]:
        return {number: entry for number, entry in enumerate(self.entries) if entry.text is None}

    @property
    def is_step_written(self) -> bool:
        """Whether nothing more is owed in this phase."""
        if self.phase is Phase.MEMBERS:
            is_asking = any(self.unanswered(member) for member in range(len(self.pack)))
        else:
            is_asking = bool(self.unanswered(None))
        return not is_asking and not self.untold

    @property
    def is_complete(self) -> bool:
        return self.phase is Phase.FUTURE and self.is_step_written

    def unanswered(self, member: int | None) -> list[Listed]:
        """The questions still open about a member, or about the whole pack."""
        section = answers_about(member)
        answered = {
            each.topic for each in self.entries if (each.section, each.member) == (section, member)
        }
        return [question for question in TOPICS[section] if question not in answered]

    def subject(self, member: int | None) -> Text:
        return "the pack" if member is None else self.pack[member].name

    def adding(self, *entries: Entry) -> "Lycantree":
        return replace(self, entries=self.entries + entries)

    def writing(self, number: int, text: Passage) -> "Lycantree":
        entry = replace(self.entries[number], text=text)
        return replace(self, entries=(*self.entries[:number], entry, *self.entries[number + 1 :]))


def answers_about(member: int | None) -> Section:
    return Section.PACK_ANSWERS if member is None else Section.MEMBER_ANSWERS
