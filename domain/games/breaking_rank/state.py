from math import comb
from typing import Annotated

from domain.core import Listed, State, Value, count, listing, put, replace, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.breaking_rank.lists import Career, Obstacle, Skill, Treasured, Twist
from domain.mechanics import story
from domain.mechanics.ballot import Ballots
from domain.mechanics.lists import Own
from domain.mechanics.story import Answers

SKILLS = GIFTS = 3
SMALL_PARTY = 2
BASE_DICE, GIFT_KEEPERS_DICE = 2, 3
BASE_FACE, SKILL_KEEPERS_FACE, LOWEST_FACE = 6, 5, 4
LARGEST_POOL = 14


class Phase(Listed):
    SETUP = "setup"
    WAY_IN = "way_in", "The way in"
    DOSSIERS = "dossiers", "The dossiers"
    WAY_OUT = "way_out", "The way out"
    EPILOGUES = "epilogues", "Free"


class Result(Listed):
    ESCAPED = "escaped", "the dossiers are ash, and the defectors are gone."
    MISSION_FAILED = "mission_failed", "the defectors never get clear of the Hall of Records."


class Kept(Listed):
    SKILLS = (
        "skills",
        "skills",
        "they still add dice; to make up for your gifts, 5s count when you lead",
    )
    GIFTS = (
        "gifts",
        "gifts",
        "they work as before; to make up for your skills, you lead with 3 dice",
    )


class Fate(Listed):
    KEPT_SKILLS = "kept_skills", "kept their skills"
    KEPT_GIFTS = "kept_gifts", "kept their gifts"
    UNDECIDED = "undecided", "never had to choose"


class Gift(Value, frozen=True):
    """Something cherished, and who gave it."""

    thing: Annotated[Treasured | Own, ask("What is the gift?")]
    giver: Annotated[Line, ask("Who gave it to you?")]


class Defector(Value, frozen=True):
    """One player's character. What was crossed off at the dossiers is still listed."""

    name: Name
    pronouns: Name
    appearance: Line
    wish: Line
    career: Career
    skills: tuple[Skill, ...]
    gifts: tuple[Gift, ...]
    kept: Kept | None = None

    @property
    def usable_skills(self) -> tuple[Skill, ...]:
        return () if self.kept is Kept.GIFTS else self.skills

    @property
    def usable_gifts(self) -> tuple[Gift, ...]:
        return () if self.kept is Kept.SKILLS else self.gifts

    @property
    def given_up(self) -> tuple[Text, ...]:
        return (
            *(skill.label for skill in self.skills if not self.usable_skills),
            *(gift.thing.label for gift in self.gifts if not self.usable_gifts),
        )


class Edge(Value, frozen=True):
    """One skill or gift that a character brings to an Action."""

    seat: int
    is_gift: bool
    label: Text

    @property
    def with_owner(self) -> Text:
        return f"{who(self.seat)}’s {self.label}"


class Pool(Value, frozen=True):
    """How many dice are rolled, and the lowest face that succeeds."""

    dice: int
    lowest: int

    @property
    def label(self) -> Text:
        faces = listing(f"{face}s" for face in range(self.lowest, BASE_FACE + 1))
        return f"{self.dice} dice, counting {faces}"

    def chance_of(self, needed: int) -> float:
        hit = (BASE_FACE + 1 - self.lowest) / BASE_FACE
        return sum(
            comb(self.dice, n) * hit**n * (1 - hit) ** (self.dice - n)
            for n in range(needed, self.dice + 1)
        )


class Attempt(Value, frozen=True):
    """An Action that is waiting for help or for its roll."""

    leader: int
    edges: tuple[Edge, ...]


class Problem(Value, frozen=True):
    """What stands in the party's way."""

    kind: Obstacle | Own
    needed: int
    text: Passage | None


class Tally(Value, frozen=True):
    """Totals over the Actions rolled on one leg of the mission."""

    actions: int = 0
    solved: int = 0
    in_group: int = 0
    dice: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.actions + other.actions,
            self.solved + other.solved,
            self.in_group + other.in_group,
            self.dice + other.dice,
        )


class Mission(State, frozen=True, kw_only=True):
    """A game of Breaking Rank."""

    phase: Phase = Phase.SETUP
    defectors: dict[int, Defector] = {}
    ballots: Ballots = ()
    answers: Answers = ()
    problem: Problem | None = None
    attempt: Attempt | None = None
    twist: Twist | None = None
    problems_in: int = 0
    problems_out: int = 0
    rolls_in: Tally = Tally()
    rolls_out: Tally = Tally()

    @property
    def undecided(self) -> list[int]:
        return [seat for seat in self.players if self.defectors[seat].kept is None]

    @property
    def owing_epilogue(self) -> list[int]:
        told = story.answered(self, Phase.EPILOGUES)
        return [seat for seat in self.players if seat not in told]

    def edges(self, struck: tuple[int, ...] | None = None) -> list[Edge]:
        """What the open Action counts, less those at the struck indexes."""
        assert self.attempt
        return [edge for n, edge in enumerate(self.attempt.edges) if n not in (struck or ())]

    def pool(self, struck: tuple[int, ...] | None = None) -> Pool:
        assert self.attempt
        kept, edges = self.defectors[self.attempt.leader].kept, self.edges(struck)
        gifts = sum(edge.is_gift for edge in edges)
        dice = GIFT_KEEPERS_DICE if kept is Kept.GIFTS else BASE_DICE
        face = SKILL_KEEPERS_FACE if kept is Kept.SKILLS else BASE_FACE
        return Pool(dice + len(edges) - gifts, max(face - gifts, LOWEST_FACE))

    def with_defector(self, seat: int, defector: Defector) -> "Mission":
        return replace(self, defectors=put(self.defectors, seat, defector))


def successes(number: int) -> Text:
    return count(number, "success", "successes")
