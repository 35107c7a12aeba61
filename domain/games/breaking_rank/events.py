from domain.core import Beat, Event, Passage, Text, listing, player, replace, saying, who
from domain.games.breaking_rank.lists import Briefing, Twist
from domain.games.breaking_rank.state import (
    GIFT_KEEPERS_DICE,
    SKILL_KEEPERS_FACE,
    Attempt,
    Defector,
    Edge,
    Kept,
    Mission,
    Phase,
    Pool,
    Problem,
    Tally,
    successes,
)


class CharacterCreated(Event[Mission], frozen=True):
    """A player made a defector."""

    seat: int
    defector: Defector

    beat = Beat.CAST

    def apply(self, state: Mission) -> Mission:
        return state.with_defector(self.seat, self.defector).named(self.seat, self.defector.name)

    def tell(self) -> Text:
        new = self.defector
        gifts = listing(f"{gift.thing.label} (from {gift.giver})" for gift in new.gifts)
        return (
            f"{player(self.seat)} plays {who(self.seat)} ({new.pronouns}), a former"
            f" {new.career.label}: {new.appearance}. Skills:"
            f" {listing(skill.label for skill in new.skills)}. Gifts: {gifts}. Wish: {new.wish}."
        )


class Briefed(Event[Mission], frozen=True):
    """The party was told where it stands."""

    briefing: Briefing

    def tell(self) -> Text:
        return self.briefing.label


class ProblemPosed(Event[Mission], frozen=True):
    """The Facilitator put something in the party's way."""

    problem: Problem

    tension = 2

    def apply(self, state: Mission) -> Mission:
        if state.phase is Phase.WAY_OUT:
            return replace(state, problem=self.problem, problems_out=state.problems_out + 1)
        return replace(state, problem=self.problem, problems_in=state.problems_in + 1)

    def tell(self) -> Text:
        problem = self.problem
        return saying(
            f"The party meets {problem.kind.label} ({successes(problem.needed)} needed)",
            problem.text,
        )


class ProblemDropped(Event[Mission], frozen=True):
    """The Facilitator closed the problem unsolved, along with any open Action."""

    text: Passage | None

    tension = -1

    def apply(self, state: Mission) -> Mission:
        return replace(state, problem=None, attempt=None)

    def tell(self) -> Text:
        return saying("The problem is left unsolved", self.text)


def _with(edges: tuple[Edge, ...]) -> Text:
    return f" with {listing(edge.label for edge in edges)}" if edges else ""


class ActionDeclared(Event[Mission], frozen=True):
    """A character took the lead on the open problem."""

    seat: int
    edges: tuple[Edge, ...]
    text: Passage | None

    def apply(self, state: Mission) -> Mission:
        return replace(state, attempt=Attempt(self.seat, self.edges))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} takes the lead{_with(self.edges)}", self.text)


class Assisted(Event[Mission], frozen=True):
    """An ally added skills or gifts to the open Action."""

    seat: int
    edges: tuple[Edge, ...]
    text: Passage | None

    def apply(self, state: Mission) -> Mission:
        assert state.attempt
        return replace(
            state, attempt=replace(state.attempt, edges=state.attempt.edges + self.edges)
        )

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} helps{_with(self.edges)}", self.text)


class ActionWithdrawn(Event[Mission], frozen=True):
    """The leader called off the open Action."""

    seat: int

    def apply(self, state: Mission) -> Mission:
        return replace(state, attempt=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} thinks better of it."


class ClaimsStruck(Event[Mission], frozen=True):
    """The Facilitator ruled that some skills or gifts do not apply."""

    edges: tuple[Edge, ...]

    beat = Beat.BOOKKEEPING

    def tell(self) -> Text:
        return f"The Facilitator strikes out {listing(edge.with_owner for edge in self.edges)}."


class _ActionRolled(Event[Mission], frozen=True):
    seat: int
    pool: Pool
    faces: tuple[int, ...]
    scored: int
    needed: int
    in_group: bool

    def recorded(self, state: Mission, problem: Problem | None) -> Mission:
        state = replace(state, problem=problem, attempt=None)
        roll = Tally(1, int(problem is None), int(self.in_group), self.pool.dice)
        if state.phase is Phase.WAY_OUT:
            return replace(state, rolls_out=state.rolls_out + roll)
        return replace(state, rolls_in=state.rolls_in + roll)

    @property
    def working(self) -> Text:
        return (
            f"{self.pool.label}, showing {listing(self.faces)}: {successes(self.scored)}, needing"
            f" {self.needed}"
        )


class ProblemSolved(_ActionRolled, frozen=True):
    """An Action scored enough successes."""

    tension = -2

    def apply(self, state: Mission) -> Mission:
        return self.recorded(state, None)

    def tell(self) -> Text:
        return f"{who(self.seat)}’s plan works ({self.working})."


class ActionFailed(_ActionRolled, frozen=True):
    """An Action fell short, and the problem stays open."""

    tension = 1

    def apply(self, state: Mission) -> Mission:
        assert state.problem
        return self.recorded(state, replace(state.problem, needed=self.needed))

    def tell(self) -> Text:
        return f"{who(self.seat)}’s plan fails ({self.working})."


class DossierDestroyed(Event[Mission], frozen=True):
    """A character destroyed their dossier, and kept their skills or their gifts."""

    seat: int
    kept: Kept
    text: Passage | None

    beat = Beat.TURNING_POINT

    def apply(self, state: Mission) -> Mission:
        return state.with_defector(self.seat, replace(state.defectors[self.seat], kept=self.kept))

    def tell(self) -> Text:
        if self.kept is Kept.SKILLS:
            choice = f"skills over gifts (rolls now succeed from {SKILL_KEEPERS_FACE})"
        else:
            choice = f"gifts over skills (rolls now start with {GIFT_KEEPERS_DICE} dice)"
        return saying(f"{who(self.seat)} destroys their dossier, and chooses {choice}", self.text)


class TwistRolled(Event[Mission], frozen=True):
    """Something closed off the way that the party came."""

    twist: Twist

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Mission) -> Mission:
        return replace(state, twist=self.twist)

    def tell(self) -> Text:
        return f"There is no going back the way they came: {self.twist.label}."
