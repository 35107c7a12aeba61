"""The staff, the galaxy that they cater for, and their pitches."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Play, put, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.event_planning_in_zero_g.evening import ProblemArose, move_to
from domain.games.event_planning_in_zero_g.state import (
    DUTIES,
    MOST_DETAILS_A_SEAT,
    MOST_REMOVALS_A_SEAT,
    PLAN_BY_DISTANCE,
    Detail,
    Number,
    Party,
    Phase,
    Plan,
    Removal,
    Role,
)
from domain.mechanics import dice, flow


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


class ChooseRole(Command[Party], frozen=True):
    """Take a job on the party’s staff. One of you should be the Party Planner, or it is doomed."""

    role: Annotated[Role, ask("What were you hired for?")]

    button = "Choose your job"
    refusal = "Each player chooses one role, at the start."

    def decide(self, play: Play[Party]) -> None:
        play.emit(RoleChosen(play.seat, self.role))
        if len(play.state.roles) == play.state.seats:
            move_to(play, Phase.PITCHES)
            flow.pass_turn(play, play.state.pitcher)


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


class AddDetail(Command[Party], frozen=True):
    """Invent an alien species, a custom or any other fact. It is true at once, with no vote."""

    text: Annotated[Line, ask("Who or what else is out there?")]

    button = "Add a species or detail"
    refusal = f"Each player adds at most {MOST_DETAILS_A_SEAT} details."
    action_kind = Kind.EXTRA
    bot_weight = 0.06

    def decide(self, play: Play[Party]) -> None:
        play.emit(DetailAdded(play.seat, self.text))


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


class RemoveElement(Command[Party], frozen=True):
    """Take anything out of the game that you would rather not have. It needs no vote or reason."""

    element: Annotated[int | Line, ask("What should go? A listed detail, or anything else.")]

    button = "Take something out"
    refusal = (
        f"Each player takes out listed details, and at most {MOST_REMOVALS_A_SEAT} other things."
    )
    action_kind = Kind.EXTRA
    bot_weight = 0.01

    def decide(self, play: Play[Party]) -> None:
        if isinstance(self.element, int):
            play.emit(
                ElementRemoved(play.seat, play.state.details[self.element].text, self.element)
            )
        else:
            play.emit(ElementRemoved(play.seat, self.element, None))


class Pitched(Event[Party], frozen=True):
    """A Specialist described a lavish idea."""

    seat: int
    role: Role
    text: Passage | None

    def apply(self, state: Party) -> Party:
        return replace(state, pitches=put(state.pitches, self.seat, self.text))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} pitches for {self.role.label}", self.text)


class Pitch(Command[Party], frozen=True):
    """Describe your most extravagant idea. A die then says how much of it the budget allows."""

    text: Annotated[Passage, ask("What would you do if money were no object?")] | None = None

    refusal = "Specialists pitch once each, in seat order."

    def decide(self, play: Play[Party]) -> None:
        play.emit(Pitched(play.seat, play.state.roles[play.seat], self.text))
        if play.state.planner is None:
            _budget(play, PlanBudgeted(play.seat, Plan.Z))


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


class AssignNumber(Command[Party], frozen=True):
    """Pick any number, and a die is rolled against it.

    A match funds the whole pitch (Plan A). 1 or 2 off gives a cheaper one (B), 3 or 4 off a
    fallback (C), and 5 off nothing prepared (Z). So 3 and 4 are the kindest picks.
    """

    number: Annotated[Number, ask("Which number, from 1 to 6, must their die come near?")]

    button = "Give the pitch a number"
    refusal = "The Party Planner gives a number to each pitch, once it is made."

    def decide(self, play: Play[Party]) -> None:
        seat = play.state.pitcher
        assert seat is not None
        die = dice.roll(play, "the plan", seat=seat)
        _budget(
            play,
            PlanBudgeted(seat, PLAN_BY_DISTANCE[abs(self.number - die)], self.number, die),
        )


def _budget(play: Play[Party], budgeted: PlanBudgeted) -> None:
    play.emit(budgeted)
    state = play.state
    flow.pass_turn(play, state.pitcher)
    if state.pitcher is not None:
        return
    if state.planner is None:
        play.emit(ProblemArose(state.specialists, None))
        move_to(play, Phase.PARTY)
    else:
        move_to(play, Phase.WALK_THROUGH)
