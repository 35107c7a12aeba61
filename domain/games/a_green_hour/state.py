from typing import Literal

from domain.core import Line, Listed, Name, Passage, State, Value
from domain.games.a_green_hour.lists import (
    DIVINE_FLIGHT,
    HUMAN_FLIGHT,
    RETURN,
    RITE,
    Feature,
    Mantle,
    Prompt,
)
from domain.mechanics import clock, story
from domain.mechanics.clock import Clocks
from domain.mechanics.story import Answers

HONORABLE, IMPIOUS = "Honorable", "Impious"
MIDDLING = 3
THRESHOLD = 9

Road = Literal["together", "apart"]


class Phase(Listed):
    SETUP = "setup"
    PART = "part"
    RECKONING = "reckoning", "the reckoning"


class Result(Listed):
    RETURNED_WITH_BOON = "returned_with_boon", "a new god walks the land, and its child heals it."
    RETURNED = "returned", "a new god takes up its duties, with no miracle to lighten them."
    STAYED_HUMAN = "stayed_human", "they stay human and free, and the land pays for it."
    FUGITIVE_GOD = "fugitive_god", "a god is born and runs, and the temple waits in vain."


class Scion(Value, frozen=True):
    """One of the betrothed. Their two stats are clocks."""

    name: Name
    temptation: Line
    quarrel: Line
    mending: Line
    mantle: Mantle


class OldGod(Value, frozen=True):
    """The god whom the pair named."""

    name: Name
    domain: Line


class Meeting(Value, frozen=True):
    """What one Scion brings to the bower, and what they see in the other."""

    family_tends: Line
    duty: Line
    union: Line
    beautiful: tuple[Feature, ...]
    tender: tuple[Feature, ...]


class Wedding(State, frozen=True, kw_only=True):
    """A game of A Green Hour. `wavering` are the seats yet to accept or deny their fate."""

    phase: Phase = Phase.SETUP
    part: int = 0
    scions: dict[int, Scion] = {}
    god: OldGod | None = None
    clocks: Clocks = {}
    meetings: dict[int, Meeting] = {}
    answers: Answers = ()
    finished: tuple[int, ...] = ()
    boon_part: int | None = None
    owes_boon: bool = False
    boon: Passage | None = None
    wavering: tuple[int, ...] = ()
    denials_offered: int = 0
    denied_after: int | None = None
    roads: dict[int, Road] = {}

    def stat(self, seat: int, name: str) -> int:
        return self.clocks[clock.of(seat, name)].value

    def reaching(self, name: str) -> tuple[int, ...]:
        return tuple(seat for seat in self.everyone if self.stat(seat, name) >= THRESHOLD)

    @property
    def road(self) -> Road | None:
        if len(self.roads) < self.seats:
            return None
        return "apart" if "apart" in self.roads.values() else "together"

    @property
    def is_choosing_road(self) -> bool:
        return self.denied_after == 1 and self.road is None

    @property
    def prompt(self) -> Prompt | None:
        """The next question of this part, if any is left."""
        path = {None: RETURN, 1: HUMAN_FLIGHT, 2: DIVINE_FLIGHT}[self.denied_after]
        prompts = {2: RITE, 3: path}.get(self.part, ())
        return next((each for each in prompts if not story.answered(self, each)), None)

    @property
    def destiny(self) -> Result:
        if self.denied_after:
            return Result.STAYED_HUMAN if self.denied_after == 1 else Result.FUGITIVE_GOD
        return Result.RETURNED_WITH_BOON if self.boon_part else Result.RETURNED
