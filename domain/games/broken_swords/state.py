from typing import Annotated, Literal

from msgspec import Meta

from domain.core import Line, Listed, Name, Text, Value, put, replace
from domain.core.state import GAME_MASTER, Options, State
from domain.games.broken_swords.lists import Aim, Creature, Manner
from domain.mechanics import story
from domain.mechanics.clock import Clocks
from domain.mechanics.hat import Hats
from domain.mechanics.lists import Own
from domain.mechanics.story import Answers

TREASURES_WRITTEN = 4
DUNGEONS = 3
DECISIVE, COSTLY = 10, 7
RATING = "rating"


class Phase(Listed):
    TRAITS = "traits"
    HEROES = "heroes"
    THREAT = "threat", "the Great Threat"
    THRESHOLD = "threshold", "the next dungeon"
    DUNGEON = "dungeon"
    ESCAPE = "escape"
    TRAVEL = "travel", "the road"
    EPILOGUES = "epilogues"


class Result(Listed):
    CLEAN_VICTORY = "clean_victory", "the Great Threat is beaten, and every Hero walks home."
    COSTLY_VICTORY = "costly_victory", "the Great Threat is beaten, but not everyone walks home."
    MARTYRS_VICTORY = "martyrs_victory", "the Great Threat is beaten, and no Hero lives to see it."
    DEFEAT = "defeat", "the last Hero is dead, and the Great Threat comes for the kingdom."


class Fate(Listed):
    SURVIVED = "survived"
    DIED_HEROICALLY = "died_heroically"
    DIED_DESPERATELY = "died_desperately"


class Stance(Listed):
    HEROIC = "heroic", "heroically"
    DESPERATE = "desperate", "desperately"


class Band(Listed):
    DECISIVE = "decisive", "succeeds outright"
    COSTLY = "costly", "succeeds at a cost"
    MISS = "miss", "is driven back"
    DEATH = "death", "is struck down"


class Debt(Listed):
    """What must be settled after a roll."""

    PUNISHMENT = "punishment"
    SCAR = "scar"
    LAST_STAND = "last_stand"


class SwordsOptions(Options, frozen=True, kw_only=True):
    """How deadly the last dungeon is."""

    death_check: Annotated[
        Literal["total", "dice"],
        Meta(
            title="What can kill a Hero",
            description="In the last dungeon, a roll no higher than their Injuries.",
            extra_json_schema={"x-labels": ["The bare dice (deadlier)", "The dice plus bonuses"]},
        ),
    ] = "total"


class Trait(Value, frozen=True):
    """One card before a Hero. `scar` is its damaged version, once it has one."""

    text: Line
    scar: Line | None = None


class Hero(Value, frozen=True):
    """One player's character. `died` is the stance in which they fell."""

    traits: tuple[Trait, ...]
    pronouns: Name | None = None
    injuries: int = 0
    rallies: int = 0
    died: Stance | None = None

    @property
    def unscarred(self) -> dict[int, Text]:
        return {n: trait.text for n, trait in enumerate(self.traits) if trait.scar is None}

    def bonus(self, stance: Stance) -> int:
        whole = len(self.unscarred)
        return whole if stance is Stance.HEROIC else len(self.traits) - whole


class Threat(Value, frozen=True):
    """The three columns that make the Great Threat."""

    manner: Manner | Own
    creature: Creature | Own
    aim: Aim | Own

    @property
    def label(self) -> Text:
        return f"{self.manner.label} {self.creature.label}, {self.aim.label}"


class Villain(Value, frozen=True):
    """What the table decided about the Great Threat."""

    name: Name
    pronouns: Name
    motivation: Line
    power: Line


class Deed(Value, frozen=True):
    """One roll: who made it, where, and how it came out."""

    seat: int
    dungeon: int
    stance: Stance
    band: Band


class March(State, frozen=True, kw_only=True):
    """A game of Broken Swords. `debt` is the last roller's, and `marked` the DM's pick to Scar."""

    options: SwordsOptions
    phase: Phase = Phase.TRAITS
    heroes: dict[int, Hero] = {}
    hats: Hats = {}
    clocks: Clocks = {}
    answers: Answers = ()
    threat: Threat | None = None
    villain: Villain | None = None
    dungeon: int = 0
    deeds: tuple[Deed, ...] = ()
    debt: Debt | None = None
    marked: int | None = None
    rallies: int = 0
    strikes: int = 0

    @property
    def rating(self) -> int:
        return self.clocks[RATING].value

    @property
    def living(self) -> list[int]:
        return [seat for seat in self.players if self.heroes[seat].died is None]

    @property
    def last_roller(self) -> int:
        """Before the first roll it is the DM, from whom turns go clockwise."""
        return self.deeds[-1].seat if self.deeds else GAME_MASTER

    @property
    def next_roller(self) -> int:
        return next((seat for seat in self.living if seat > self.last_roller), self.living[0])

    @property
    def prompt(self) -> str:
        """What the answers on this stretch of road, or the epilogues, are kept under."""
        return f"{self.phase}:{self.dungeon}"

    @property
    def yet_to_answer(self) -> list[int]:
        return [seat for seat in self.players if seat not in story.answered(self, self.prompt)]

    def with_hero(self, seat: int, hero: Hero) -> "March":
        return replace(self, heroes=put(self.heroes, seat, hero))


def dungeon_title(number: int) -> Text:
    return ("The first dungeon", "The second dungeon", "The lair")[number - 1]
