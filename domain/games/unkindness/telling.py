"""The story of the gang’s plans, and of growing up in spite of them."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Telling
from domain.games.unkindness.emotion import ActivitySet, Cawed
from domain.games.unkindness.growing_up import RavenGrewUp
from domain.games.unkindness.hatching import RavenCreated
from domain.games.unkindness.mischief import ObstacleAdded
from domain.games.unkindness.state import Gang


def telling(event: Event[Any], state: Gang) -> Telling | None:
    match event:
        case RavenCreated(raven=raven):
            arrival = "joins the gang, " if event.is_newcomer else ""
            return (
                f"{who(event.seat)} {arrival}hates {raven.hate.label}, is touchy about their"
                f" {raven.insecurity.label}, and has the power of {raven.power.label}."
            )
        case ObstacleAdded():
            return f"The gang faces {event.obstacle}."
        case ActivitySet():
            return (
                f"Later, the gang finds somewhere to unwind: {event.place}. Everyone is"
                f" {event.activity.label}."
            )
        case RavenGrewUp():
            return f"{who(event.seat)} has gone and grown up."
        case Cawed() if event.text:
            return f"{who(event.seat)}: {event.text}."
    return None
