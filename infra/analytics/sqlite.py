"""SQLite's tracking recorder, opened up so that counters can share its transaction."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from eventsourcing.persistence import Tracking
from eventsourcing.sqlite import SQLiteCursor, SQLiteTrackingRecorder
from msgspec import Struct
from msgspec.structs import astuple


@dataclass
class _Transaction:
    cursor: SQLiteCursor
    insert_tracking: Callable[[Tracking], None]

    def query(self, sql: str, params: Sequence[Any]) -> Sequence[Any]:
        self.cursor.execute(sql, params)
        return list(self.cursor.fetchall())

    def write(self, sql: str, params: Sequence[Any] = ()) -> None:
        self.cursor.execute(sql, params)

    def insert(self, table: str, rows: Sequence[Struct], on_conflict: str) -> None:
        if rows:
            columns = rows[0].__struct_fields__
            names, holes = ", ".join(columns), ", ".join("?" * len(columns))
            sql = f"INSERT INTO {table} ({names}) VALUES ({holes}) {on_conflict}"
            self.cursor.executemany(sql, [astuple(row) for row in rows])

    def track(self, tracking: Tracking) -> None:
        self.insert_tracking(tracking)


class SqliteTracker(SQLiteTrackingRecorder):
    # The library fixes this name on SQLite.
    tracking_table_name = "tracking"

    @contextmanager
    def transaction(self) -> Iterator[_Transaction]:
        with self.datastore.transaction(commit=True) as cursor:
            yield _Transaction(cursor, partial(self._insert_tracking, cursor))
