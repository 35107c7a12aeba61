"""Scientists are sent this state, so no field's name or first value hints at quitting."""

from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Name, Options, State, Value, put, replace, secret
from domain.games.object_kilo.lists import Annoyance, BadChoice, Problem, Stress
from domain.mechanics import clock
from domain.mechanics.ballot import Ballots
from domain.mechanics.scenes import Scene

BOXES = 4
MOST_SCENES = 1_000
STRESS = "stress"


class Phase(Listed):
    SETUP = "setup"
    WORK = "work", "the working week"


class Result(Listed):
    CYCLE_BROKEN = "cycle_broken", "the cycle is broken. The cube has no comment."
    FUN_RAN_OUT = "fun_ran_out", "it is Monday again, and the cube is still grey."


class Fate(Listed):
    BROKE_THE_CYCLE = "broke_the_cycle"
    UNDER_CONTRACT = "under_contract", "is still under contract"


class ObjectKiloOptions(Options, frozen=True, kw_only=True):
    """Who makes the trouble."""

    aggravation_seats: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=5, extra_json_schema={"x-widget": "seat"})], ...],
        Meta(
            min_length=1,
            max_length=2,
            title="Who plays the Aggravation",
            description="One or two players make the trouble. The scientists must outnumber them.",
        ),
    ] = (0,)


class Scientist(Value, frozen=True):
    """One seat's index card. `stress` is every box that they have checked."""

    name: Name
    problem: Problem
    bad_choice: BadChoice
    stress: tuple[Stress, ...] = ()
    scenes: int = 0
    stint: int = 1
    on_site: bool = True

    @property
    def recalls(self) -> int:
        return self.stint - 1

    @property
    def quits(self) -> int:
        return self.recalls + (not self.on_site)


class Breakout(Value, frozen=True):
    """Who broke the cycle, and how."""

    seats: tuple[int, ...]
    how: Line


class ObjectKilo(State, frozen=True, kw_only=True):
    """A posting to the desert. `behind_scenes` has an entry for each scene, null if it had none."""

    options: ObjectKiloOptions
    phase: Phase = Phase.SETUP
    scientists: dict[int, Scientist] = {}
    clocks: clock.Clocks = {}
    ballots: Ballots = ()
    scene: Scene | None = None
    scenes: int = 0
    early_scenes: int = 0
    inspiration: Annotated[Annoyance | None, secret("aggravation")] = None
    behind_scenes: Annotated[tuple[Annoyance | None, ...], secret("aggravation")] = ()
    proposed: Breakout | None = None

    @property
    def aggravation(self) -> tuple[int, ...]:
        return self.options.aggravation_seats

    @property
    def staff(self) -> list[int]:
        """The scientists' seats."""
        return [seat for seat in self.everyone if seat not in self.aggravation]

    @property
    def on_site(self) -> list[int]:
        return [seat for seat in sorted(self.scientists) if self.scientists[seat].on_site]

    @property
    def away(self) -> list[int]:
        return [seat for seat in sorted(self.scientists) if not self.scientists[seat].on_site]

    @property
    def quitting(self) -> list[int]:
        return [seat for seat in self.on_site if self.boxes(seat).is_full]

    @property
    def quits(self) -> int:
        return sum(scientist.quits for scientist in self.scientists.values())

    def boxes(self, seat: int) -> clock.Clock:
        return self.clocks[clock.of(seat, STRESS)]

    def with_scientist(self, seat: int, scientist: Scientist) -> "ObjectKilo":
        return replace(self, scientists=put(self.scientists, seat, scientist))
