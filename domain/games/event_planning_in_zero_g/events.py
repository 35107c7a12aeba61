from domain.core import Beat, Event, Line, Passage, Text, everyone, put, replace, saying, who
from domain.games.event_planning_in_zero_g.state import DUTIES, Detail, Party, Plan, Removal, Role


class RoleChosen(Event[Party], frozen=True):
    """A seat became the Party Planner, or took a specialty."""

    seat: int
    role: Role

    beat = Beat.CAST

    def apply(self, state: Party) -> Party:
        return replace(state, roles=put(state.roles, self.seat, self.role))

    def tell(self) -> Text:
        job = "is the" if self.role is Role.PLANNER else "is in charge of"
        return f"{who(self.seat)} {job} {self.role.label}, and {DUTIES[self.role]}."


class DetailAdded(Event[Party], frozen=True):
    """A seat added a species or other fact to the galaxy."""

    seat: int
    text: Line

    # The keepsake gives the details that still stand, so that a removed one stays out of the recap.
    beat = Beat.KEEPSAKE

    def apply(self, state: Party) -> Party:
        return replace(state, details=(*state.details, Detail(self.seat, self.text)))

    def tell(self) -> Text:
        return f"{who(self.seat)} adds to the galaxy: {self.text}."


class ElementRemoved(Event[Party], frozen=True):
    """A seat took something out of the game. `detail` is its index, if it was a listed detail."""

    seat: int
    text: Line
    detail: int | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Party) -> Party:
        if self.detail is None:
            return replace(state, removed=(*state.removed, Removal(self.seat, self.text)))
        details = tuple(
            replace(each, is_removed=True) if n == self.detail else each
            for n, each in enumerate(state.details)
        )
        return replace(state, details=details)

    def tell(self) -> Text:
        return f"{who(self.seat)} takes something out of the game: {self.text}."


class Pitched(Event[Party], frozen=True):
    """A Specialist described a lavish idea."""

    seat: int
    role: Role
    text: Passage | None

    def apply(self, state: Party) -> Party:
        return replace(state, pitches=put(state.pitches, self.seat, self.text))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} pitches for {self.role.label}", self.text)


class PlanBudgeted(Event[Party], frozen=True):
    """A pitch got its plan. `number` and `die` are null when there is no Planner."""

    seat: int
    plan: Plan
    number: int | None = None
    die: int | None = None

    @property
    def tension(self) -> int:
        return list(Plan).index(self.plan)

    def apply(self, state: Party) -> Party:
        return replace(state, plans=put(state.plans, self.seat, self.plan))

    def tell(self) -> Text:
        if self.number is None or self.die is None:
            return f"With nobody to sign for it, {who(self.seat)} gets {self.plan.label}."
        distance = abs(self.number - self.die)
        gap = f"{distance} off" if distance else "a match"
        return (
            f"The Planner picks {self.number} and the die shows {self.die} ({gap}), so"
            f" {who(self.seat)} gets {self.plan.label}."
        )


_READINESS = ("a disaster", "a shambles", "shaky", "passable", "polished", "flawless")


class PrepRolled(Event[Party], frozen=True):
    """A Specialist rolled for how well the work went."""

    seat: int
    role: Role
    die: int

    def apply(self, state: Party) -> Party:
        return replace(state, preps=put(state.preps, self.seat, self.die))

    def tell(self) -> Text:
        return (
            f"{who(self.seat)}’s work on {self.role.label} is {_READINESS[self.die - 1]}"
            f" ({self.die} of 6)."
        )


class ProblemArose(Event[Party], frozen=True):
    """Some Specialists' Prep dice matched. `face` is null when the cause is having no Planner."""

    seats: tuple[int, ...]
    face: int | None

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return len(self.seats)

    def apply(self, state: Party) -> Party:
        return replace(state, problems=(*state.problems, self.seats))

    def tell(self) -> Text:
        if self.face is None:
            return "Nobody has checked how the plans fit together, and that is everyone’s problem."
        return f"A problem is brewing: {everyone(self.seats)} each rolled a {self.face}."
