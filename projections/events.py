"""Events as one viewer may know them."""

from collections.abc import Mapping
from typing import Any

import msgspec

from domain.core import Beat, Event, Text, Value, replace
from domain.core.prose import digests_in
from domain.core.refusal import Refusal
from domain.core.sentences import timestamp
from domain.table.history import Entry, History
from domain.table.wording import sentence_of
from projections.naming import Naming
from projections.viewer import Viewer
from projections.words import as_data, fill


class Hidden(Event[Any], frozen=True):
    """Something happened that is not yours to know."""

    beat = Beat.BOOKKEEPING
    quiet = True

    def tell(self) -> Text:
        return "Something happens out of your sight."


class ToldEvent(Value, frozen=True):
    """One event. `cause` is the version of the first event of the same command.

    A `quiet` one need not be shown to a player. One that `has_words` can be struck.
    """

    version: int
    cause: int
    at: str
    by: int | None
    hash: str
    beat: Beat
    text: Text
    data: Any
    quiet: bool
    has_words: bool


def tell(entry: Entry, history: History, viewer: Viewer) -> ToldEvent:
    seen = viewer.sees(entry)
    event = viewer.mask(entry.event) if seen else Hidden()
    by = entry.by if seen else None
    at = timestamp(entry.at)
    text = sentence_of(history, entry, event)
    has_words = entry.is_worded and not all(map(history.now.table.is_gone, digests_in(event)))
    return ToldEvent(
        entry.version,
        entry.cause,
        at,
        by,
        entry.hash,
        event.beat,
        text,
        event,
        event.quiet,
        has_words,
    )


def put_into_words(refusal: Refusal, history: History, words: Mapping[str, str]) -> None:
    """A rule may name seats and quote prose, as any sentence may."""
    if "⟦" in refusal.detail and history.version:
        refusal.detail = fill(Naming.at(history, history.version)(refusal.detail), words)
        refusal.args = (refusal.detail,)


def event_json(entry: Entry, history: History, viewer: Viewer) -> str:
    """The told event, with names but not yet words."""
    told = tell(entry, history, viewer)
    encoded = msgspec.json.encode(replace(told, data=as_data(told.data)))
    return Naming.at(history, entry.version)(encoded.decode())
