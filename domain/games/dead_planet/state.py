from typing import Annotated, Self

from domain.core import Line, Name, Passage, State, Text, Value, ask, put, replace, secret
from domain.games.dead_planet.lists import Action, Degree, Direction, Fate, Harm, Phase, Symptom
from domain.mechanics.ballot import Ballots
from domain.mechanics.clock import Clocks

POINTS, MOST_IN_ONE_ACTION = 7, 2
BREAKING_POINT = 8
COST_OF_RESISTING = 2
FEWEST_SEGMENTS, MOST_SEGMENTS = 2, 12
MOST_ACTIONS = 1_000


class Bonds(Value, frozen=True):
    """Whom a character loathes and loves, and why."""

    loathes: int
    loathes_because: Line
    loves: int
    loves_because: Line


class Crewmate(Value, frozen=True):
    """One seat's character. `has_broken` is true once their Stress has filled."""

    name: Name
    pronouns: Name
    appearance: Line
    sent_because: Line
    points: dict[Action, int]
    bonds: Bonds | None = None
    stress: int = 0
    has_broken: bool = False
    symptom: Symptom | None = None
    injuries: tuple[Line, ...] = ()
    fate: Fate = Fate.SURVIVED

    @property
    def is_alive(self) -> bool:
        return self.fate is Fate.SURVIVED

    @property
    def owes_symptom(self) -> bool:
        return self.is_alive and self.has_broken and self.symptom is None

    def points_in(self, action: Action) -> int:
        return self.points.get(action, 0)


class Straw(Value, frozen=True):
    """One seat's straw."""

    seat: int
    is_short: Annotated[bool, secret("seat")]


class ClockStake(Value, frozen=True):
    """The clock that an Action would move, and which way."""

    clock: Annotated[str, ask("Which clock?")]
    direction: Annotated[Direction, ask("Does success fill it or empty it?")]


class Framing(Value, frozen=True):
    """How the dead see an Action. With no `stake`, success achieves what was intended."""

    action: Action
    factors_for: int
    factors_against: int
    stake: ClockStake | None


class Attempt(Value, frozen=True):
    """The open Action."""

    leader: int
    approach: Line
    intent: Line
    framing: Framing | None = None
    helpers: tuple[int, ...] = ()

    @property
    def group(self) -> tuple[int, ...]:
        return (self.leader, *self.helpers)


class Roll(Value, frozen=True):
    """One character's pool. `dice` is its size after factors, which may be 0 or less."""

    seat: int
    dice: int
    faces: tuple[int, ...]

    @property
    def kept(self) -> int:
        return max(self.faces) if self.dice > 0 else min(self.faces)

    @property
    def degree(self) -> Degree:
        if self.kept == 6:
            return Degree.GREAT if self.dice > 1 and self.faces.count(6) > 1 else Degree.SUCCESS
        return Degree.MIXED if self.kept > 3 else Degree.FAILURE


class Consequence(Value, frozen=True):
    """Something bad that the dead have named. `summary` says what it does, and `text` how."""

    id: int
    kind: Harm
    summary: Text
    text: Line
    seat: int | None
    clock: str | None
    amount: int


class Project(Value, frozen=True):
    """Something that the living mean to build or repair."""

    name: Name
    purpose: Line


class Terms(Value, frozen=True):
    """What the dead say that a project will take."""

    needs: Line
    duration: Line
    flaws: Line | None


class Prospect(Value, frozen=True):
    """What hangs on a clock. `outcome` is set when it closes."""

    when_full: Line | None
    when_empty: Line | None = None
    terms: Terms | None = None
    outcome: Line | None = None


class Mission(State, frozen=True, kw_only=True):
    """A game of Dead Planet. `consequence_owed` holds the living until the dead have named one."""

    phase: Phase = Phase.CREW
    crew: dict[int, Crewmate] = {}
    straws: tuple[Straw, ...] = ()
    attempt: Attempt | None = None
    consequence_owed: bool = False
    pending: tuple[Consequence, ...] = ()
    setbacks: tuple[Consequence, ...] = ()
    project: Project | None = None
    clocks: Clocks = {}
    prospects: dict[str, Prospect] = {}
    cause: Passage | None = None
    ballots: Ballots = ()
    degrees: tuple[Degree, ...] = ()
    resists: int = 0
    stress_taken: int = 0
    hours_rested: int = 0

    @property
    def living(self) -> list[int]:
        return [seat for seat in sorted(self.crew) if self.crew[seat].is_alive]

    @property
    def owing_symptom(self) -> list[int]:
        return [seat for seat in self.living if self.crew[seat].owes_symptom]

    @property
    def is_settled(self) -> bool:
        return not (self.consequence_owed or self.pending or self.owing_symptom)

    @property
    def is_spent(self) -> bool:
        return len(self.degrees) >= MOST_ACTIONS

    @property
    def open_clocks(self) -> dict[str, Text]:
        running = (name for name, each in self.prospects.items() if each.outcome is None)
        return {name: self.clocks[name].label for name in running}

    def consequence(self, id: int) -> Consequence | None:
        return next((each for each in self.pending if each.id == id), None)

    def settling(self, consequence: Consequence) -> Self:
        return replace(self, pending=tuple(each for each in self.pending if each != consequence))

    def with_crewmate(self, seat: int, crewmate: Crewmate) -> Self:
        return replace(self, crew=put(self.crew, seat, crewmate))
