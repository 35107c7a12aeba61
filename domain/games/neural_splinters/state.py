from domain.core import Line, Listed, Name, Prose, State, Text, Value, put, replace
from domain.games.neural_splinters.lists import WARNINGS, Conceit, Sample
from domain.mechanics.ballot import Ballots
from domain.mechanics.lists import Own
from domain.mechanics.scenes import Scene

REWARDED_ON = 6
MOST_SITUATIONS = 1_000

SCENARIO = "scenario"


class Phase(Listed):
    SCENARIO = "scenario", "the scenario"
    CLAUSES = "clauses", "clauses and fragments"
    RUNNING = "running", "the AI goes to work"
    REVIEW = "review", "the review of conceits"


class Result(Listed):
    FAILED = "failed", "the AI fails."
    PURPOSE_SERVED = "purpose_served", "the AI serves its purpose, broken as it is."
    PURPOSE_DEFIED = "purpose_defied", "the AI turns from what it was made for."


class Fate(Listed):
    UNCHANGED = "unchanged", "held to its conceit"
    CHANGED = "changed", "became something else"


class Effect(Listed):
    COMPLICATION = "complication", "there is a complication, which the game master tells"
    PROCEEDS = "proceeds", "things go on, as the game master sees fit"
    CLEAN = "clean", "it works, and the fragment tells how"

    @classmethod
    def of(cls, face: int) -> "Effect":
        if face <= 2:
            return cls.COMPLICATION
        return cls.PROCEEDS if face <= 4 else cls.CLEAN


class Reward(Listed):
    RECOVER = "recover", "recover an old clause", "The other fragments pick one from the stack."
    LEARN = (
        "learn",
        "learn a new clause",
        "The game master writes one. It lets the AI defy its purpose in the end.",
    )
    DECLINE = "decline", "stay as it is", "You gain nothing."


class Scenario(Value, frozen=True):
    """What the AI is, and what has happened to it."""

    system: Sample | Own
    warnings: Line | None
    purpose: Line
    fracture: Line
    creator: Line
    neglect: Line
    conceits: tuple[Conceit | Own, ...]
    success: Line | None
    failure: Line | None

    @property
    def facts(self) -> dict[Text, Text | None]:
        return {
            "The system": self.system.label,
            "Its purpose": self.purpose,
            "How it broke": self.fracture,
            "What its creator knows": self.creator,
            "Why it is not mended": self.neglect,
            "Success": self.success,
            "Failure": self.failure,
        }

    @property
    def content_warnings(self) -> Text | None:
        printed = WARNINGS[self.system] if isinstance(self.system, Sample) else None
        return "; ".join(filter(None, (printed, self.warnings))) or None


class Clause(Value, frozen=True):
    """A phrase that the AI can say. With no `holder`, it is in the stack."""

    text: Line
    holder: int | None = None
    gained_by: Reward | None = None


class Fragment(Value, frozen=True):
    """One seat's part of the AI. `conceit` is an index into the scenario's."""

    conceit: int
    new_conceit: Name | None = None
    reviewed: bool = False


class Attempt(Value, frozen=True):
    """A situation's one roll. Only an improvisation has an `effect`."""

    seat: int
    face: int
    effect: Effect | None


class OpenReward(Value, frozen=True):
    """A reward that is open. `reward` is null until the roller has chosen."""

    seat: int
    reward: Reward | None = None


class Splinters(State, frozen=True, kw_only=True):
    """A game of Neural Splinters. A situation is a scene, which stays open until its roll."""

    phase: Phase = Phase.SCENARIO
    ballots: Ballots = ()
    scenario: Scenario | None = None
    clauses: tuple[Clause, ...] = ()
    clause_writers: tuple[int, ...] = ()
    fragments: dict[int, Fragment] = {}
    scene: Scene | None = None
    scenes: int = 0
    responders: dict[int, int] = {}
    """The last situation to which each fragment responded."""
    attempts: tuple[Attempt, ...] = ()
    claim: OpenReward | None = None
    proposed_ending: Result | None = None

    def held_by(self, seat: int | None) -> dict[int, Text]:
        return {index: each.text for index, each in enumerate(self.clauses) if each.holder == seat}

    @property
    def stack(self) -> dict[int, Text]:
        return self.held_by(None)

    @property
    def free_conceits(self) -> dict[int, Text]:
        assert self.scenario
        taken = {each.conceit for each in self.fragments.values()}
        return {
            index: each.label
            for index, each in enumerate(self.scenario.conceits)
            if index not in taken
        }

    @property
    def complications(self) -> int:
        return sum(each.effect is Effect.COMPLICATION for each in self.attempts)

    def has_responded(self, seat: int) -> bool:
        return self.responders.get(seat) == self.scenes

    def gained(self, reward: Reward) -> int:
        return sum(each.gained_by is reward for each in self.clauses)

    def after(self, attempt: Attempt) -> "Splinters":
        claim = OpenReward(attempt.seat) if attempt.face == REWARDED_ON else None
        return replace(self, attempts=(*self.attempts, attempt), claim=claim)

    def reviewing(self, seat: int, new_conceit: Prose | None) -> "Splinters":
        fragment = replace(self.fragments[seat], new_conceit=new_conceit, reviewed=True)
        return replace(self, fragments=put(self.fragments, seat, fragment))

    def handing(self, index: int, seat: int, gained_by: Reward | None = None) -> "Splinters":
        clause = Clause(self.clauses[index].text, seat, gained_by)
        return replace(self, clauses=(*self.clauses[:index], clause, *self.clauses[index + 1 :]))
