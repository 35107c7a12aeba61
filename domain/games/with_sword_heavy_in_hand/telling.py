"""The story as a bundle of letters, each headed by the place where it was written."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import LEFT_OUT, Telling, letter
from domain.games.with_sword_heavy_in_hand.meeting import CompanionMet
from domain.games.with_sword_heavy_in_hand.pair import CharacterCreated, CompanionCreated
from domain.games.with_sword_heavy_in_hand.road import LetterWritten, LocationReached, MemoryEvoked
from domain.games.with_sword_heavy_in_hand.state import Journey, Memory

_REMEMBERED = {
    Memory.PACT: "something promised or owed",
    Memory.BETRAYAL: "a breach of faith",
    Memory.FIGHT: "a time of danger",
    Memory.VULNERABILITY: "an unguarded moment",
    Memory.DOUBT: "an old unease",
    Memory.HOME: "a place of shelter",
}


def telling(event: Event[Any], state: Journey) -> Telling | None:
    match event:
        case CharacterCreated():
            warrior = event.warrior
            other = state.companion.name if state.companion else "an old companion"
            return (
                f"{who(event.seat)} carries a sword: {warrior.sword}. There is reason to stop"
                f" {other}: {warrior.stake}. There is also reason to care: {warrior.care}."
            )
        case CompanionCreated():
            companion = event.companion
            return (
                f"The road leads to {companion.name}. The two have a past: {companion.bond}."
                f" Something came between them: {companion.rift}. Now there is a danger:"
                f" {companion.threat}."
            )
        case LocationReached() | MemoryEvoked():
            return LEFT_OUT
        case LetterWritten():
            memory = state.stops[event.number - 1].memory
            address = f"To {state.companion.name}" if state.companion else "A letter"
            lead = f"{address}, remembering {_REMEMBERED[memory]}" if memory else address
            return letter(lead, event.letter.text)
        case CompanionMet():
            return (
                f"{event.place}.",
                f"What {who(event.seat)} feels: {event.feeling}.",
                f"{who(event.seat)} shares a memory: {event.memory}.",
            )
    return None
