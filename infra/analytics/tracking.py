"""What the counters needs of an eventsourcing tracking recorder, on either database."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from eventsourcing.persistence import Tracking
from eventsourcing.sqlite import SQLiteRecorder
from msgspec import Struct

from infra.database import Database


class Transaction(Protocol):
    """Its SQL has `?` placeholders."""

    def write(self, sql: str, params: Sequence[Any] = ()) -> int:
        """Gives the number of rows changed."""

    def insert(self, table: str, rows: Sequence[Struct], on_conflict: str) -> None:
        """A row's fields are named for the table's columns."""

    def track(self, tracking: Tracking) -> None: ...


class Tracker(Protocol):
    tracking_table_name: str

    @property
    def create_table_statements(self) -> Sequence[Any]: ...

    def insert_tracking(self, tracking: Tracking) -> None: ...

    def transaction(self) -> AbstractContextManager[Transaction]: ...


def tracker_for(database: Database) -> Tracker:
    # Each driver is imported only when it is used, which shortens start-up.
    if isinstance(database.recorder, SQLiteRecorder):
        from infra.analytics.sqlite import SqliteTracker

        return SqliteTracker(database.recorder.datastore)
    from infra.analytics.postgres import PostgresTracker

    return PostgresTracker.beside(database.recorder)
