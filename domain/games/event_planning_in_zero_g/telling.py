"""The story of the party, with the budget told and not rolled."""

from typing import Any

from domain.core import Event, everyone, who
from domain.core.telling import Telling
from domain.games.event_planning_in_zero_g.evening import ProblemArose
from domain.games.event_planning_in_zero_g.planning import PlanBudgeted
from domain.games.event_planning_in_zero_g.state import Party


def telling(event: Event[Any], state: Party) -> Telling | None:
    match event:
        case PlanBudgeted():
            return f"The budget leaves {who(event.seat)} with {event.plan.label}."
        case ProblemArose() if event.face is not None:
            return f"A problem is brewing for {everyone(event.seats)}."
    return None
