"""A whole session as one JSON document, which can be audited with no server."""

import json
from collections.abc import Iterable
from typing import Any, Final, Literal

import msgspec

from domain.core import Value
from domain.core.prose import Words, digests_in
from services.log import records
from services.ports import StoredRow

FORMAT: Final = "tabletale-export"
FORMAT_VERSION = 1


class ExportHead(Value, frozen=True):
    """The last event."""

    version: int
    hash: str


class Export(Value, frozen=True):
    """A session's whole log. Each event has the fields that its hash covers, and `salt`, `hash`
    and the `words` that its command brought."""

    format: Literal["tabletale-export"]
    format_version: int
    id: str
    game: str
    seed: str
    head: ExportHead
    events: list[dict[str, Any]]


class NotAnExport(Exception):
    pass


def export_of(rows: list[StoredRow], words: Iterable[Words]) -> Export:
    by_digest = {each.digest: each for each in words}
    events = []
    for row in rows:
        envelope = records.open_envelope(row.state)
        record = msgspec.json.decode(envelope.record)
        brought = [by_digest[each] for each in digests_in(record["command"]) if each in by_digest]
        readable = {field: record[field] for field in records.Record.__struct_fields__}
        sealing = {"salt": envelope.salt, "hash": envelope.hash}
        events.append({**readable, "words": msgspec.to_builtins(brought), **sealing})
    opening, seed = events[0]["data"], records.open_envelope(rows[0].state).seed or ""
    head = ExportHead(rows[-1].version, events[-1]["hash"])
    return Export(FORMAT, FORMAT_VERSION, opening["session"], opening["game"], seed, head, events)


def write_export(export: Export) -> bytes:
    return msgspec.json.format(msgspec.json.encode(export), indent=1) + b"\n"


def read_export(content: bytes) -> Export:
    """Takes any Unicode encoding and layout that an editor or a shell may have saved it in."""
    try:
        document = msgspec.json.decode(content.decode(json.detect_encoding(content)))
    except (ValueError, RecursionError) as error:
        raise NotAnExport(f"it is not whole JSON ({error})") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NotAnExport(f'it has no "format": "{FORMAT}"')
    if document.get("format_version") != FORMAT_VERSION:
        raise NotAnExport(f"this Tabletale reads format {FORMAT_VERSION}, and the file has another")
    try:
        return msgspec.convert(document, Export)
    except msgspec.ValidationError as error:
        raise NotAnExport(str(error)) from None
