from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Name, Options, State, Text, Value, ask, put, replace
from domain.games.agony_of_elves.lists import (
    Desire,
    Downfall,
    Place,
    Possession,
    Role,
    Stat,
    Trouble,
)
from domain.mechanics import clock
from domain.mechanics.clock import Clock, Clocks
from domain.mechanics.lists import Own

STAT_POINTS = 4
TARGET = 6
BREAKING_POINT = 3
GRIEF = "Grief"
MOST_FACTS = MOST_FEELINGS = 50


class Phase(Listed):
    SETUP = "setup"
    INTRODUCTIONS = "introductions"
    QUEST = "quest"


class Result(Listed):
    HEART_RECOVERED = "heart_recovered", "the Heart of the Sun is in elven hands again."
    ALL_LOST = "all_lost", "every elf is dead or Broken, and no boat goes home."
    HEART_LOST = "heart_lost", "the road runs out, and the Heart stays with the Sun King."


class Fate(Listed):
    UNBROKEN = "unbroken", "came through unbroken"
    BROKEN = "broken", "was Broken by Grief"
    DEAD = "dead", "died"


class ElfOptions(Options, frozen=True, kw_only=True):
    """What the table is comfortable with."""

    shared_desires: Annotated[
        bool,
        Meta(
            title="Elves may share a Desire",
            description="Otherwise no two elves take the same one from the list.",
        ),
    ] = False


class Elf(Value, frozen=True):
    """One player's elf. Its Grief is a clock."""

    name: Name
    role: Role
    stats: dict[Stat, int]
    desire: Desire | Own
    item: Possession
    downfall: Downfall
    has_item: bool = True
    facts: tuple[Line, ...] = ()
    feelings: tuple[Line, ...] = ()
    is_dead: bool = False


class _Change(Value, frozen=True, tag_field="kind"):
    def made_to(self, elf: Elf) -> Elf:
        raise NotImplementedError

    def describe(self, elf: Elf) -> Text:
        raise NotImplementedError


class NewStat(_Change, frozen=True, tag="stat"):
    """A stat takes another value."""

    stat: Annotated[Stat, ask("Which stat changes?")]
    value: Annotated[int, ask("What does it become?")]

    def made_to(self, elf: Elf) -> Elf:
        return replace(elf, stats=put(elf.stats, self.stat, self.value))

    def describe(self, elf: Elf) -> Text:
        return f"{self.stat} goes from {elf.stats[self.stat]} to {self.value}"


class NewFact(_Change, frozen=True, tag="fact"):
    """Something becomes true of the elf."""

    fact: Annotated[Line, ask("What is true of the elf from now on?")]

    def made_to(self, elf: Elf) -> Elf:
        return replace(elf, facts=(*elf.facts, self.fact))

    def describe(self, elf: Elf) -> Text:
        return self.fact


class NewFeeling(_Change, frozen=True, tag="feeling"):
    """The elf comes to feel or see things differently."""

    feeling: Annotated[Line, ask("What does the elf now feel or believe?")]

    def made_to(self, elf: Elf) -> Elf:
        return replace(elf, feelings=(*elf.feelings, self.feeling))

    def describe(self, elf: Elf) -> Text:
        return self.feeling


class LostItem(_Change, frozen=True, tag="item"):
    """The elf loses its item."""

    def made_to(self, elf: Elf) -> Elf:
        return replace(elf, has_item=False)

    def describe(self, elf: Elf) -> Text:
        return f"the loss of {elf.item.label}"


class Death(_Change, frozen=True, tag="death"):
    """The elf dies."""

    def made_to(self, elf: Elf) -> Elf:
        return replace(elf, is_dead=True)

    def describe(self, elf: Elf) -> Text:
        return "death"


Change = NewStat | NewFact | NewFeeling | LostItem | Death


class Miss(Value, frozen=True):
    """A missed test that is not settled. `change` is null until the Facilitator proposes one."""

    seat: int
    change: Change | None = None


class Quest(State, frozen=True, kw_only=True):
    """A game of The Agony of Elves. `troubles` holds one for each scene after the shore."""

    options: ElfOptions
    phase: Phase = Phase.SETUP
    elves: dict[int, Elf] = {}
    clocks: Clocks = {}
    introduced: tuple[int, ...] = ()
    troubles: tuple[Trouble, ...] = ()
    miss: Miss | None = None
    owing_downfall: int | None = None
    tests: dict[Stat, int] = {}
    misses: dict[Stat, int] = {}
    changes_accepted: int = 0
    changes_cancelled: int = 0
    grief_tests: int = 0
    grief_tests_missed: int = 0

    @property
    def scene_number(self) -> int:
        return len(self.troubles) + 1

    @property
    def place(self) -> Place:
        return list(Place)[len(self.troubles)]

    @property
    def living(self) -> list[int]:
        return [seat for seat in sorted(self.elves) if not self.elves[seat].is_dead]

    @property
    def unbroken(self) -> list[int]:
        return [seat for seat in self.living if not self.grief(seat).is_full]

    @property
    def desires_taken(self) -> list[Desire | Own]:
        return [] if self.options.shared_desires else [elf.desire for elf in self.elves.values()]

    def grief(self, seat: int) -> Clock:
        return self.clocks[clock.of(seat, GRIEF)]

    def fate(self, seat: int) -> Fate:
        if self.elves[seat].is_dead:
            return Fate.DEAD
        return Fate.BROKEN if self.grief(seat).is_full else Fate.UNBROKEN

    def with_elf(self, seat: int, elf: Elf) -> "Quest":
        return replace(self, elves=put(self.elves, seat, elf))
