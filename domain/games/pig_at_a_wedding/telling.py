"""The story of the scheme, with each attempt told by how it went."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import LEFT_OUT, Telling, alone
from domain.games.pig_at_a_wedding.actions import (
    ActionFaltered,
    ActionResolved,
    AttemptDismissed,
    DramaGained,
    DramaSpent,
)
from domain.games.pig_at_a_wedding.state import Wedding


def telling(event: Event[Any], state: Wedding) -> Telling | None:
    match event:
        case ActionFaltered():
            return LEFT_OUT
        case ActionResolved():
            return f"It is {event.result.label}."
        case AttemptDismissed():
            return alone(event.text)
        case DramaGained():
            return saying(f"{who(event.seat)} {event.flaw.label}", event.text)
        case DramaSpent():
            return f"{who(event.seat)} has a revelation to make: {event.revelation}."
    return None
