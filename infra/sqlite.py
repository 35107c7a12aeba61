"""The embedded database."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from eventsourcing import persistence
from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import (
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)
from msgspec.structs import astuple

from infra.batch import Batch
from infra.database import EVENTS, Cursor
from services.errors import Conflict, SetupError, Unavailable

_LOCK_SECONDS = 5
_BESIDE_THE_EVENTS = {
    "words": "INSERT INTO tabletale_words VALUES (?, ?, ?, ?, ?)",
    "credentials": "INSERT INTO tabletale_credentials VALUES (?, ?, ?, ?)",
    "receipts": "INSERT INTO tabletale_receipts VALUES (?, ?, ?, ?, ?, ?, ?)",
    "deletions": "DELETE FROM tabletale_words WHERE session = ? AND digest = ?",
    "heads": f"""
        INSERT OR REPLACE INTO tabletale_heads
        SELECT head.*, event.rowid
        FROM (SELECT ? AS session, ?, ?, ?, ? AS version, ?, ?) AS head
        JOIN {EVENTS} AS event
        ON originator_id = head.session AND originator_version = head.version""",
}


class _DurablePool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        cursor = connection.cursor()
        cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute("PRAGMA secure_delete = ON")
        return connection


class _Datastore(SQLiteDatastore):
    def __init__(self, path: Path) -> None:
        super().__init__(path.as_uri(), originator_id_type="text")
        self.pool = _DurablePool(db_name=path.as_uri(), lock_timeout=_LOCK_SECONDS)

    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
        try:
            with super().get_connection(commit=commit) as connection:
                yield connection
        except (persistence.OperationalError, sqlite3.OperationalError) as error:
            raise Unavailable from error


class _Recorder(SQLiteApplicationRecorder):
    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **kwargs: Any
    ) -> Sequence[int] | None:
        positions = super()._insert_events(c, stored_events)
        for part, sql in _BESIDE_THE_EVENTS.items():
            c.executemany(sql, [astuple(row) for row in getattr(kwargs["batch"], part)])
        return positions


class SqliteDatabase:
    position_column = "rowid"
    own_schema = [
        f"""CREATE TRIGGER {EVENTS}_no_{change} BEFORE {change} ON {EVENTS}
            BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"""
        for change in ("update", "delete")
    ] + [
        # REPLACE deletes without firing a delete trigger.
        f"""CREATE TRIGGER {EVENTS}_no_replace BEFORE INSERT ON {EVENTS}
            WHEN EXISTS (SELECT 1 FROM {EVENTS} WHERE originator_id = NEW.originator_id
                         AND originator_version = NEW.originator_version)
            BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"""
    ]

    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self.datastore = _Datastore(path.resolve())
            self.query("SELECT count(*) FROM sqlite_master")
        except (OSError, sqlite3.Error, persistence.PersistenceError, Unavailable) as error:
            raise SetupError(f"Cannot open SQLite at {path}: {error.__cause__ or error}") from None
        self.recorder = _Recorder(self.datastore, EVENTS)

    def append(self, batch: Batch) -> None:
        events = [
            StoredEvent(row.originator_id, row.originator_version, row.topic, row.state.encode())
            for row in batch.events
        ]
        try:
            self.recorder.insert_events(events, batch=batch)
        except persistence.IntegrityError as error:
            raise Conflict from error
        if batch.deletions:
            self._scrub()

    def query(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self.datastore.get_connection(commit=False) as connection:
            cursor = connection.cursor()
            cursor.execute(sql, params)
            return [tuple(row) for row in cursor.fetchall()]

    def write(self, sql: str, params: Sequence[Any] = ()) -> None:
        with self.datastore.transaction(commit=True) as cursor:
            cursor.execute(sql, params)

    @contextmanager
    def migrating(self) -> Iterator[Cursor]:
        with self.datastore.get_connection(commit=True) as connection:
            cursor = connection.cursor()
            cursor.execute("BEGIN IMMEDIATE")
            try:
                for statement in self.recorder.create_table_statements:
                    cursor.execute(statement)
                yield cursor
                connection.commit()
            finally:
                connection.rollback()

    def close(self) -> None:
        self.datastore.close()

    def _scrub(self) -> None:
        """Deleted text would otherwise stay in the write-ahead log."""
        with self.datastore.get_connection(commit=True) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
