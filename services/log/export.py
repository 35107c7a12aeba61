"""A whole session as one JSON document, which can be audited with no server."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final, Literal

import msgspec

from domain.core import Value
from domain.core.prose import Words, digests_in
from services.log import records
from services.ports import StoredRow

FORMAT: Final = "tabletale-export"
FORMAT_VERSIONS = (1, 2)

ExportedEvent = dict[str, Any]


class ExportHead(Value, frozen=True):
    """The last event."""

    version: int
    hash: str


class Export(Value, frozen=True):
    """A session's whole log. Each event has the fields that its hash covers, and `salt`, `hash`
    and the `words` that its command brought. `receipt` is the server's signature of `head`."""

    format: Literal["tabletale-export"]
    format_version: int
    id: str
    game: str
    seed: str
    head: ExportHead
    events: Sequence[ExportedEvent]
    receipt: str | None = None


def exported(rows: Iterable[StoredRow], words: Iterable[Words]) -> Iterator[ExportedEvent]:
    by_digest = {each.digest: each for each in words}
    for row in rows:
        envelope = records.open_envelope(row.state)
        record = msgspec.json.decode(envelope.record)
        brought = [by_digest[each] for each in digests_in(record["command"]) if each in by_digest]
        readable = {field: record[field] for field in records.Record.__struct_fields__}
        sealing = {"salt": envelope.salt, "hash": envelope.hash}
        yield {**readable, "words": msgspec.to_builtins(brought), **sealing}


def export_of(rows: list[StoredRow], words: Iterable[Words]) -> Export:
    """Unsigned, and all in memory."""
    events = list(exported(rows, words))
    opening, seed = events[0]["data"], records.open_envelope(rows[0].state).seed or ""
    head, needed = ExportHead(rows[-1].version, events[-1]["hash"]), max(map(_format_for, events))
    return Export(FORMAT, needed, opening["session"], opening["game"], seed, head, events)


class ExportWriter:
    """Writes an export in pieces. What depends on the whole log comes after the events."""

    def __init__(self) -> None:
        self._format_version = 1
        self._separator = b"\n  "

    def opening(self, id: str, game: str, seed: str) -> bytes:
        fields = _indented({"format": FORMAT, "id": id, "game": game, "seed": seed})
        return fields.removesuffix(b"\n}") + b',\n "events": ['

    def event(self, event: ExportedEvent) -> bytes:
        self._format_version = max(self._format_version, _format_for(event))
        separator, self._separator = self._separator, b",\n  "
        return separator + _indented(event).replace(b"\n", b"\n  ")

    def closing(self, head: ExportHead, receipt: str | None) -> bytes:
        signed = {"receipt": receipt} if receipt else {}
        fields = _indented({"format_version": self._format_version, "head": head, **signed})
        return b"\n ]," + fields.removeprefix(b"{") + b"\n"


def write_export(export: Export) -> bytes:
    writer = ExportWriter()
    opening = writer.opening(export.id, export.game, export.seed)
    events = b"".join(map(writer.event, export.events))
    return opening + events + writer.closing(export.head, export.receipt)


def _format_for(event: ExportedEvent) -> int:
    """The lowest that will do. A verifier of format 1 would take reveals for forged chance."""
    return 2 if event["topic"] == "table.RevealsOpened" else 1


def _indented(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1)
