from collections.abc import Iterator

from domain.core import AnyOf, Hole, Line, Offer, OneOf, Passage, free, on_topic, optional
from domain.games.event_planning_in_zero_g import evening, planning
from domain.games.event_planning_in_zero_g.evening import CLOSING_QUESTIONS
from domain.games.event_planning_in_zero_g.state import (
    DUTIES,
    MOST_DETAILS_A_SEAT,
    MOST_REMOVALS_A_SEAT,
    Party,
    Phase,
    Role,
)


def _on(topic: str) -> Hole:
    return optional(on_topic(Passage, topic), usually=1)


def offers(state: Party, seat: int) -> Iterator[Offer]:
    is_planner = seat == state.planner
    match state.phase:
        case Phase.ROLES if seat not in state.roles:
            yield _roles(state)
        case Phase.PITCHES if state.pitcher in state.pitches:
            if is_planner:
                yield Offer(planning.AssignNumber)
        case Phase.PITCHES if seat == state.pitcher:
            yield Offer(planning.Pitch, text=_on(state.roles[seat])).asking(
                text=f"What would you do for {state.roles[seat].label} if money were no object?"
            )
        case Phase.WALK_THROUGH if is_planner:
            yield Offer(evening.WalkThrough)
        case Phase.PREP if not is_planner and seat not in state.preps:
            yield Offer(evening.RollPrep)
        case Phase.PARTY if seat in state.owing:
            yield Offer(evening.NarrateGuest, text=_on(state.roles[seat]))
        case Phase.CLOSING if seat in state.owing:
            yield Offer(evening.NarrateEnding, text=_on(state.verdict)).asking(
                text=CLOSING_QUESTIONS[state.verdict]
            )
    if sum(detail.seat == seat for detail in state.details) < MOST_DETAILS_A_SEAT:
        yield Offer(planning.AddDetail)
    yield Offer(planning.RemoveElement, element=_removable(state, seat))


def _removable(state: Party, seat: int) -> Hole:
    standing = {n: each.text for n, each in enumerate(state.details) if not each.is_removed}
    if sum(each.seat == seat for each in state.removed) >= MOST_REMOVALS_A_SEAT:
        return OneOf(standing, planning.RemoveElement.refusal)
    return AnyOf(OneOf(standing, "No such detail stands."), free(Line), lean=0.3)


def _roles(state: Party) -> Offer:
    vacant = [role for role in Role if role not in state.roles.values()]
    # The Planner is optional, so the eighth seat must have something else to choose.
    roles = list(Role) if vacant == [Role.PLANNER] else vacant
    return Offer(
        planning.ChooseRole,
        role=OneOf(roles, "Another seat has that role.", hints=DUTIES, lean={Role.PLANNER: 12}),
    )
