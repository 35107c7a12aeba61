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
from domain.games.pig_at_a_wedding.lists import Track
from domain.games.pig_at_a_wedding.state import Band, Wedding
from domain.games.pig_at_a_wedding.tracks import StageReached

_UPSHOTS = {
    Band.DISASTER: "It goes horribly wrong for {}.",
    Band.FAILURE: "{} cannot make it work.",
    Band.COMPLICATED: "{} manages it, but not quietly.",
    Band.SUCCESS: "{} gets away with it.",
    Band.GREAT_SUCCESS: "{} brings it off in style.",
}


def telling(event: Event[Any], state: Wedding) -> Telling | None:
    match event:
        case ActionFaltered():
            return LEFT_OUT
        case ActionResolved():
            return _UPSHOTS[event.result].format(who(event.seat))
        case StageReached() if event.track is Track.SCHEME:
            return LEFT_OUT
        case AttemptDismissed():
            return alone(event.text)
        case DramaGained():
            return saying(f"The trouble is that {who(event.seat)} {event.flaw.label}", event.text)
        case DramaSpent():
            return f"{who(event.seat)} has a revelation to make: {event.revelation}."
    return None
