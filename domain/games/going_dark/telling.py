"""The story of the mission: each move and what came of it, then the report."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling
from domain.games.going_dark.moves import MoveResolved
from domain.games.going_dark.running import HarmDealt
from domain.games.going_dark.state import Operation


def telling(event: Event[Any], state: Operation) -> Telling | None:
    match event:
        case MoveResolved():
            return event.attempt, event.consequence
        case HarmDealt():
            return saying(f"{who(event.seat)} is hit", event.text)
    return None
