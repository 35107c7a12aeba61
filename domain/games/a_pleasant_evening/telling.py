"""The story of the evening, hour by hour: an upset, a plan, and how it went."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import LEFT_OUT, Telling, cue
from domain.games.a_pleasant_evening.hours import (
    ClosenessFound,
    HourBegan,
    HourClosed,
    HourMarked,
    RolePlayed,
)
from domain.games.a_pleasant_evening.state import Evening, Mark


def telling(event: Event[Any], state: Evening) -> Telling | None:
    match event:
        case HourBegan():
            return cue(f"{who(event.seat)} is Host.")
        case ClosenessFound():
            return LEFT_OUT
        case RolePlayed():
            verb = "pulls it off" if event.effort.succeeds else "bungles it"
            return f"{who(event.effort.seat)} is to {event.role}, and {verb}."
        case HourClosed():
            return saying("As the hour ends", event.aftermath) if event.aftermath else LEFT_OUT
        case HourMarked():
            verdict = "The plan works." if event.mark is Mark.PLUS else "The plan goes astray."
            doom = "Sleep is now certain." if event.mark is Mark.PLUS else "This will be a party."
            return f"{verdict} {doom}" if event.tips_the_evening else verdict
    return None
