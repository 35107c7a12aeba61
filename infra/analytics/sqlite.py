"""SQLite's tracking recorder, opened up so that counters can share its transaction."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from eventsourcing.persistence import IntegrityError, Tracking
from eventsourcing.sqlite import SQLiteCursor, SQLiteTrackingRecorder
from msgspec import Struct
from msgspec.structs import astuple


@dataclass
class _Transaction:
    cursor: SQLiteCursor
    insert_tracking: Callable[[Tracking], None]

    def write(self, sql: str, params: Sequence[Any] = ()) -> int:
        self.cursor.execute(sql, params)
        return self.cursor.sqlite_cursor.rowcount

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

    def _insert_tracking(self, c: SQLiteCursor, tracking: Tracking) -> None:
        """As the library's own, whose statement needs SQLite 3.35."""
        c.execute(
            """INSERT INTO tracking VALUES (?, ?) ON CONFLICT (application_name)
               DO UPDATE SET notification_id = excluded.notification_id
               WHERE notification_id < excluded.notification_id""",
            (tracking.application_name, tracking.notification_id),
        )
        if not c.sqlite_cursor.rowcount:
            raise IntegrityError(f"Failed to record tracking: {tracking} is not ahead")
