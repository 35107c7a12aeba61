from domain.core import Line, Listed, Name, Passage, State, Text, Value
from domain.games.going_dark.lists import (
    Attachment,
    Attribute,
    Equipment,
    Era,
    Location,
    Move,
    Objective,
    Opposition,
    Question,
    Specialization,
    Weapon,
)
from domain.mechanics import clock
from domain.mechanics.clock import Clock, Clocks
from domain.mechanics.lists import Own
from domain.mechanics.scenes import Scene

SPREAD = [-1, 0, 1, 1]
STARTING_PLATE = STARTING_VIGOR = 3
SUCCESS_FROM, PARTIAL_FROM = 10, 7
MODIFIERS = {Move.AID: 1, Move.INTERFERE: -2}

PLATE, VIGOR = "plate", "vigor"


class Phase(Listed):
    BRIEFING = "briefing"
    MISSION = "mission"
    DEBRIEF = "debrief"


class Result(Listed):
    CLEAN_SUCCESS = "clean_success", "the objective is met, and nobody else pays for it."
    MESSY_SUCCESS = "messy_success", "the objective is met, but other people pay for it."
    FAILURE = "failure", "the mission goes on record as a failure."


class Fate(Listed):
    SURVIVED = "survived", "came home"
    KILLED = "killed", "was killed in action"


class Grade(Listed):
    SUCCESS = "success", "a success"
    PARTIAL = "partial", "a partial success"
    MISS = "miss", "a miss"

    @classmethod
    def of(cls, total: int) -> "Grade":
        if total >= SUCCESS_FROM:
            return cls.SUCCESS
        return cls.PARTIAL if total >= PARTIAL_FROM else cls.MISS


class Agent(Value, frozen=True):
    """One seat's agent, whose Plate and Vigor are clocks."""

    name: Name
    background: Line
    attributes: dict[Attribute, int]
    weapon: Weapon
    attachment: Attachment
    equipment: Equipment


class Agency(Value, frozen=True):
    """Whom the agents work for."""

    name: Name
    setting: Era
    specializations: tuple[Specialization, ...]


class Mission(Value, frozen=True):
    """What is to be done, where, and against whom."""

    objective: Objective | Own
    location: Location | Own
    opposition: Opposition | Own


class Modifier(Value, frozen=True):
    """What one agent's aid or interference does to another's next move."""

    giver: int
    target: int
    amount: int


class MoveMade(Value, frozen=True):
    """Who made a move, how it went, and in which scene."""

    seat: int
    move: Move
    result: Grade
    scene: int


class Finding(Value, frozen=True):
    """An answer in the debrief. `yes` is null for the two open questions."""

    yes: bool | None
    text: Passage | None

    @property
    def wording(self) -> Text:
        verdict = {True: "Yes.", False: "No.", None: None}[self.yes]
        return " ".join(filter(None, (verdict, self.text and f"{self.text}."))) or "Answered aloud."


class Operation(State, frozen=True, kw_only=True):
    """A game of Going Dark."""

    phase: Phase = Phase.BRIEFING
    agents: dict[int, Agent] = {}
    agency: Agency | None = None
    mission: Mission | None = None
    clocks: Clocks = {}
    scene: Scene | None = None
    scenes: int = 0
    modifiers: tuple[Modifier, ...] = ()
    modifiers_granted: int = 0
    moves: tuple[MoveMade, ...] = ()
    killed: tuple[int, ...] = ()
    findings: dict[Question, Finding] = {}

    @property
    def living(self) -> list[int]:
        return [seat for seat in sorted(self.agents) if seat not in self.killed]

    @property
    def moves_this_scene(self) -> list[MoveMade]:
        return [each for each in self.moves if each.scene == self.scenes]

    def modifiers_on(self, seat: int) -> tuple[Modifier, ...]:
        return tuple(each for each in self.modifiers if each.target == seat)

    def health(self, seat: int) -> tuple[Clock, Clock]:
        return self.clocks[clock.of(seat, PLATE)], self.clocks[clock.of(seat, VIGOR)]

    def harm_taken(self, seat: int) -> int:
        return sum((track.size or 0) - track.value for track in self.health(seat))
