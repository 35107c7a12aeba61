"""Events as one viewer may know them."""

from typing import Any

import msgspec

from domain.core import Beat, Event, Text, Value
from domain.core.sentences import timestamp
from domain.table.history import Entry, History
from projections.naming import Naming
from projections.viewer import Viewer


class Hidden(Event[Any], frozen=True):
    """Something happened that is not yours to know."""

    beat = Beat.BOOKKEEPING

    def tell(self) -> Text:
        return "Something happens out of your sight."


class ToldEvent(Value, frozen=True):
    """One event. `cause` is the version of the first event of the same command."""

    version: int
    cause: int
    at: str
    by: int | None
    hash: str
    beat: Beat
    text: Text
    data: Any


def tell(entry: Entry, viewer: Viewer) -> ToldEvent:
    seen = viewer.sees(entry)
    event = viewer.mask(entry.event) if seen else Hidden()
    by = entry.by if seen else None
    at = timestamp(entry.at)
    return ToldEvent(
        entry.version, entry.cause, at, by, entry.hash, event.beat, event.tell(), event
    )


def event_json(entry: Entry, history: History, viewer: Viewer) -> str:
    """The told event, with names but not yet words."""
    return Naming.at(history, entry.version)(msgspec.json.encode(tell(entry, viewer)).decode())
