"""The story as a bundle of letters, each headed by the place where it was written."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import LEFT_OUT, Telling, alone, letter
from domain.games.with_sword_heavy_in_hand.meeting import CompanionMet
from domain.games.with_sword_heavy_in_hand.road import LetterWritten, LocationReached, MemoryEvoked
from domain.games.with_sword_heavy_in_hand.state import Journey


def telling(event: Event[Any], state: Journey) -> Telling | None:
    match event:
        case LocationReached() | MemoryEvoked():
            return LEFT_OUT
        case LetterWritten():
            memory = state.stops[event.number - 1].memory
            address = f"To {state.companion.name}" if state.companion else "A letter"
            lead = f"{address}, remembering {memory.label}" if memory else address
            return letter(lead, event.letter.text)
        case CompanionMet():
            return (
                alone(event.place),
                f"What {who(event.seat)} feels: {event.feeling}.",
                f"The memory shared: {event.memory}.",
            )
    return None
