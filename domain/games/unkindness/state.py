from typing import Literal

from domain.core import Line, Listed, Name, State, Text, Value, put, replace
from domain.games.unkindness.lists import Condition, Goal, Hate, Insecurity, Power, Stat, Verdict
from domain.mechanics.ballot import Ballots
from domain.mechanics.lists import Own

USUAL_STAT = 4
UPSET_AT, AT_RISK_FROM = 2, 3
PAIR = 2
MOST_ROUNDS = 100

DEATH, RAVE = "death", "rave"
CAW, SILENCE = "caw", "silence"


class Phase(Listed):
    RAVENS = "ravens"
    GOAL = "goal", "a new goal"
    OBSTACLES = "obstacles"
    MISCHIEF = "mischief"
    ROOSTING = "roosting", "somewhere to have feelings"
    EMOTION = "emotion"


class Result(Listed):
    MATED_FOR_LIFE = (
        "mated_for_life",
        "two ravens have won, and their friends are so sorry for them.",
    )
    STILL_TEENS = "still_teens", "the gang stays together, and nobody settles down."


class Fate(Listed):
    MATED = "mated", "mated for life"
    GROWN = "grown", "grew up alone"
    TEEN = "teen", "never grew up"


class Raven(Value, frozen=True):
    """One seat's raven. `failures` counts this Mischief's."""

    name: Name
    hate: Hate | Own
    insecurity: Insecurity | Own
    power: Power
    borrowed: Power | None = None
    condition: Condition | None = None
    maturity: int = 0
    failures: int = 0
    is_dead: bool = False

    def rating(self, stat: Stat) -> int:
        shift = 1 if self.condition else 0
        return USUAL_STAT + shift if stat is Stat.FEELINGS else USUAL_STAT - shift

    @property
    def grows_up_at(self) -> int:
        return max(map(self.rating, Stat)) + 1

    @property
    def owes_condition(self) -> bool:
        return self.failures >= UPSET_AT and not self.condition

    @property
    def is_at_risk(self) -> bool:
        return self.failures >= AT_RISK_FROM and not self.is_dead


class Trial(Value, frozen=True):
    """A roll against the obstacle that seat `obstacle` controls. It is open until it is kept."""

    obstacle: int
    stat: Stat
    rating: int
    power: Power | None
    face: int
    is_kept: bool = False

    @property
    def succeeds(self) -> bool:
        return self.face <= self.rating

    @property
    def reading(self) -> Text:
        return f"{self.face} against {self.stat.label} {self.rating}"


class Moment(Value, frozen=True):
    """An emotional scene, and what it waits for. `partner` is the raven ranted to or courted."""

    awaits: Literal["rant_ending", "chorus", "power", "caw", "judgement"]
    partner: int | None = None


class Caper(Value, frozen=True):
    """One round's Mischief."""

    leader: int
    goal: Goal | Own
    verdict: Verdict | None = None
    lost: tuple[Name, ...] = ()


class Gang(State, frozen=True, kw_only=True):
    """A game of Unkindness. `grown` lists living adults in the order in which they pair off."""

    phase: Phase = Phase.RAVENS
    ravens: dict[int, Raven] = {}
    ballots: Ballots = ()
    capers: tuple[Caper, ...] = ()
    obstacles: dict[int, Line] = {}
    trial: Trial | None = None
    in_peril: int | None = None
    moment: Moment | None = None
    grown: tuple[int, ...] = ()
    rolls_failed: int = 0
    conditions: int = 0
    rants: int = 0
    raves: int = 0
    romances: int = 0

    @property
    def leader(self) -> int:
        return self.capers[-1].leader

    @property
    def living(self) -> list[int]:
        return [seat for seat, raven in sorted(self.ravens.items()) if not raven.is_dead]

    @property
    def actor(self) -> int:
        assert self.turn is not None
        return self.turn

    def teller_of(self, trial: Trial) -> int:
        return self.actor if trial.succeeds else trial.obstacle

    def with_raven(self, seat: int, raven: Raven) -> "Gang":
        return replace(self, ravens=put(self.ravens, seat, raven))

    def with_caper(self, caper: Caper) -> "Gang":
        return replace(self, capers=(*self.capers[:-1], caper))
