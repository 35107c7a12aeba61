"""The story of the gang’s plans, and of growing up in spite of them."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Telling
from domain.games.unkindness.emotion import Cawed
from domain.games.unkindness.growing_up import RavenGrewUp
from domain.games.unkindness.state import Gang


def telling(event: Event[Any], state: Gang) -> Telling | None:
    match event:
        case RavenGrewUp():
            return f"{who(event.seat)} has gone and grown up."
        case Cawed() if event.text:
            return f"{who(event.seat)}: {event.text}."
    return None
