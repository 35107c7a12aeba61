from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Passage, State, Value
from domain.mechanics import story
from domain.mechanics.story import Answers

MOST_DETAILS_A_SEAT = MOST_REMOVALS_A_SEAT = 50

Number = Annotated[int, Meta(ge=1, le=6)]


class Phase(Listed):
    ROLES = "roles", "The staff"
    PITCHES = "pitches", "The pitches"
    WALK_THROUGH = "walk_through", "The walk-through"
    PREP = "prep", "Prep"
    PARTY = "party", "The party"
    CLOSING = "closing", "How it went"


class Result(Listed):
    HAPPY_MOLTING = "happy_molting", "the Gantrofax sheds its last skin without a single hitch."
    DRAMA = "drama", "the Gantrofax moults, though that is not what the guests will remember."
    MASSIVE_FAILURE = "massive_failure", "the party is a catastrophe, and lawyers have been called."


class Fate(Listed):
    PLANNED = "planned", "held the clipboard"
    TRIUMPHED = "triumphed", "pulled it off"
    CAUSED_A_SCENE = "caused_a_scene", "caused a scene"


class Role(Listed):
    PLANNER = "party_planner", "Party Planner"
    FOOD = "food", "Food"
    ATMOSPHERE = "atmosphere", "Atmosphere"
    MUSIC = "music", "Music and Sound"
    DECOR = "decor", "Decor"
    GUEST_LIST = "guest_list", "Guest List"
    ENTERTAINMENT = "entertainment", "Entertainment"
    GRAVITY = "gravity", "Gravity"


DUTIES = {
    Role.PLANNER: "answers for the budget, the clock and the host’s temper",
    Role.FOOD: "feeds every species without insulting any",
    Role.ATMOSPHERE: "gives each guest something to breathe, prettily",
    Role.MUSIC: "finds a tune even for guests with no ears",
    Role.DECOR: "knows what every colour says, and to whom",
    Role.GUEST_LIST: "seats nobody beside what eats them or poisons them",
    Role.ENTERTAINMENT: "knows every act in the galaxy, and its price",
    Role.GRAVITY: "keeps everyone at a weight that they need not mention",
}


class Plan(Listed):
    A = "A", "Plan A, with every penny asked for"
    B = "B", "Plan B, nearly the same but cheaper"
    C = "C", "Plan C, a respectable fallback"
    Z = "Z", "Plan Z, for which nothing has been prepared"


PLAN_BY_DISTANCE = (Plan.A, Plan.B, Plan.B, Plan.C, Plan.C, Plan.Z)


class Detail(Value, frozen=True):
    """A species or other fact about the galaxy."""

    seat: int
    text: Line
    is_removed: bool = False


class Removal(Value, frozen=True):
    """Something taken out of the game that was never a listed detail."""

    seat: int
    text: Line


class Party(State, frozen=True, kw_only=True):
    """A game of Event Planning in Zero G. `problems` are the groups of seats whose Prep matched."""

    phase: Phase = Phase.ROLES
    roles: dict[int, Role] = {}
    details: tuple[Detail, ...] = ()
    removed: tuple[Removal, ...] = ()
    pitches: dict[int, Passage | None] = {}
    plans: dict[int, Plan] = {}
    preps: dict[int, int] = {}
    problems: tuple[tuple[int, ...], ...] = ()
    answers: Answers = ()

    @property
    def planner(self) -> int | None:
        return next((seat for seat, role in self.roles.items() if role is Role.PLANNER), None)

    @property
    def specialists(self) -> tuple[int, ...]:
        return tuple(seat for seat in sorted(self.roles) if seat != self.planner)

    @property
    def pitcher(self) -> int | None:
        return next((seat for seat in self.specialists if seat not in self.plans), None)

    @property
    def verdict(self) -> Result:
        if not self.problems:
            return Result.HAPPY_MOLTING
        return Result.MASSIVE_FAILURE if self.problems == (self.specialists,) else Result.DRAMA

    @property
    def owing(self) -> list[int]:
        """Who is to narrate now. In the closing, one problem is told before the next."""
        groups = (
            self.problems if self.phase is Phase.CLOSING and self.problems else (self.specialists,)
        )
        told = story.answered(self, self.phase)
        waiting = ([seat for seat in group if seat not in told] for group in groups)
        return next(filter(None, waiting), [])

    def fate(self, seat: int) -> Fate:
        if seat == self.planner:
            return Fate.PLANNED
        return (
            Fate.CAUSED_A_SCENE if any(seat in group for group in self.problems) else Fate.TRIUMPHED
        )
