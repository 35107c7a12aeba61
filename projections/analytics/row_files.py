"""Rows as JSON, CSV or Parquet, written a page at a time so that memory does not grow."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.util import find_spec
from typing import Any, Literal

import msgspec

from domain.core import Value
from domain.core.refusal import Malformed
from projections.analytics.columns import Cell, Column
from projections.analytics.spreadsheet import inert

RowFormat = Literal["json", "csv", "parquet"]
Row = Mapping[str, Cell]

_ROWS_A_PARQUET_GROUP = 20_000


class SessionRows(Value, frozen=True):
    """A row for each ended session. `next` is the next `after`, or null at the end."""

    columns: list[Column]
    items: list[dict[str, Cell]]
    next: int | None


class Page(Value, frozen=True):
    """Some rows. On the last page, `next` says where any that were not asked for begin."""

    rows: Sequence[Row]
    next: int | None = None


def check_installed(format: RowFormat) -> None:
    if format == "parquet" and not find_spec("pyarrow"):
        advice = "Install Tabletale with its `parquet` extra, or use CSV."
        raise Malformed(f"Parquet needs pyarrow, which is not installed. {advice}", "format")


def write_rows(
    format: RowFormat, columns: Sequence[Column], pages: Iterable[Page]
) -> Iterator[bytes]:
    """A cell that a row lacks is null."""
    return {"json": _json, "csv": _csv, "parquet": _parquet}[format](columns, pages)


def _json(columns: Sequence[Column], pages: Iterable[Page]) -> Iterator[bytes]:
    encode, names = msgspec.json.encode, [column.name for column in columns]
    yield b'{"columns":%b,"items":[' % encode(columns)
    separator, after = b"", None
    for page in pages:
        after = page.next
        if page.rows:
            rows = [{name: row.get(name) for name in names} for row in page.rows]
            yield separator + encode(rows)[1:-1]
            separator = b","
    yield b'],"next":%b}\n' % encode(after)


def _csv(columns: Sequence[Column], pages: Iterable[Page]) -> Iterator[bytes]:
    def lines(rows: Iterable[Iterable[Cell]]) -> bytes:
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return text.getvalue().encode()

    def cells(column: Column, rows: Sequence[Row]) -> Iterable[Cell]:
        found = [row.get(column.name) for row in rows]
        if column.type == "boolean":
            return [None if cell is None else str(cell).lower() for cell in found]
        return map(inert, found) if column.type == "text" else found

    yield lines([[column.name for column in columns]])
    for page in pages:
        yield lines(zip(*(cells(column, page.rows) for column in columns), strict=True))


def _parquet(columns: Sequence[Column], pages: Iterable[Page]) -> Iterator[bytes]:
    import pyarrow as arrow
    from pyarrow.parquet import ParquetWriter

    types = {"boolean": arrow.bool_(), "integer": arrow.int64(), "number": arrow.float64()}
    as_given = arrow.schema([(each.name, types.get(each.type, arrow.string())) for each in columns])
    schema = as_given.set(as_given.get_field_index("day"), arrow.field("day", arrow.date32()))
    written, waiting = _Pieces(), as_given.empty_table()
    with ParquetWriter(written, schema, compression="zstd") as writer:
        for page in pages:
            waiting = arrow.concat_tables([waiting, arrow.Table.from_pylist(page.rows, as_given)])
            if waiting.num_rows >= _ROWS_A_PARQUET_GROUP:
                writer.write_table(waiting.cast(schema))
                waiting = as_given.empty_table()
                yield written.take()
        writer.write_table(waiting.cast(schema))
    yield written.take()


class _Pieces(io.RawIOBase):
    """A file that keeps only what has been written since it was last emptied."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def writable(self) -> bool:
        return True

    def write(self, piece: Any) -> int:
        self._pieces.append(bytes(piece))
        return len(self._pieces[-1])

    def take(self) -> bytes:
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)
