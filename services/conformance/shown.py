"""Views and events as a client gets them: parsed JSON, with names and words filled in."""

from collections.abc import Mapping
from typing import Any

import msgspec

from domain.table.session import Session
from projections.events import event_json
from projections.view import view_json, view_of
from projections.viewer import Viewer
from projections.words import fill_json

Json = dict[str, Any]

_parse = msgspec.json.Decoder(Json).decode


def shown_view(
    session: Session, viewer: Viewer, words: Mapping[str, str], now: int, at: int | None = None
) -> Json:
    return _parse(fill_json(view_json(session, view_of(session, viewer, now, at)), words))


def shown_events(session: Session, viewer: Viewer, words: Mapping[str, str]) -> list[Json]:
    told = (event_json(entry, session, viewer) for entry in session.entries)
    return [_parse(fill_json(event, words)) for event in told]


def transcript(events: list[Json]) -> str:
    """An event to a line. A star marks those that are more than bookkeeping."""
    return "".join(
        f"{event['version']:>4} {' ' if event['beat'] == 'bookkeeping' else '*'} {event['text']}\n"
        for event in events
    )
