"""The embedded database."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Final

from eventsourcing import persistence
from eventsourcing.sqlite import (
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)
from msgspec.structs import astuple

from infra.batch import Batch, Write
from infra.database import DISK_FULL, END_OF_STATE, EVENTS, LOCKED, READ_ONLY, Cursor
from infra.sqlite_scrubber import Scrubber
from services.errors import Conflict, SetupError, Unavailable

_LOCK_SECONDS = 5
_OUTAGES = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_IOERR: DISK_FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
}
_LAST_EVENT = f"""
    SELECT originator_version, instr({END_OF_STATE}, ?) > 0 FROM {EVENTS}
    WHERE originator_id = ? ORDER BY originator_version DESC LIMIT 1"""


class _DurablePool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        connection = self._connect_in_wal_mode()
        cursor = connection.cursor()
        cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute("PRAGMA secure_delete = ON")
        # A statement's scratch rows may hold words, which would be left in a temporary file.
        cursor.execute("PRAGMA temp_store = MEMORY")
        return connection

    def _connect_in_wal_mode(self) -> SQLiteConnection:
        """Of two that switch a new file to WAL together, SQLite refuses one without waiting."""
        deadline = time.monotonic() + _LOCK_SECONDS
        while True:
            try:
                return super()._create_connection()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)


class _Datastore(SQLiteDatastore):
    def __init__(self, path: Path) -> None:
        super().__init__(path.as_uri(), originator_id_type="text")
        self.pool = _DurablePool(db_name=path.as_uri(), lock_timeout=_LOCK_SECONDS)

    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
        try:
            with super().get_connection(commit=commit) as connection:
                yield connection
        except persistence.ConnectionUnavailableError as error:
            raise Unavailable(LOCKED) from error
        except (persistence.OperationalError, sqlite3.OperationalError) as error:
            # The low byte is the primary result code.
            code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_ERROR:  # The statement is at fault, so no retry would help.
                raise
            raise (Unavailable(_OUTAGES[code]) if code in _OUTAGES else Unavailable()) from error


class SqliteDatabase:
    dialect: Final = "sqlite"
    position_column = "rowid"

    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self.datastore = _Datastore(path.resolve())
            self.query("SELECT count(*) FROM sqlite_master")
        except (OSError, sqlite3.Error, persistence.PersistenceError, Unavailable) as error:
            raise SetupError(f"Cannot open SQLite at {path}: {error.__cause__ or error}") from None
        self.recorder = SQLiteApplicationRecorder(self.datastore, EVENTS)
        self._scrubber = Scrubber(path.resolve())

    def append(self, batch: Batch) -> None:
        events = [(*astuple(row)[:-1], row.state.encode()) for row in batch.events]
        try:
            with self._writing() as cursor:
                for link in batch.links:
                    cursor.execute(_LAST_EVENT, (link.hash.encode(), link.session))
                    if tuple(cursor.fetchone() or ()) != (link.version, True):
                        raise Conflict
                cursor.executemany(self.recorder.insert_events_statement, events)
                for write, rows in batch.writes:
                    cursor.executemany(_statement(write), map(astuple, rows))
        except sqlite3.IntegrityError as error:
            raise Conflict from error

    def query(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self.datastore.get_connection(commit=False) as connection:
            cursor = connection.cursor()
            cursor.execute(sql, params)
            return [tuple(row) for row in cursor.fetchall()]

    def write(self, sql: str, params: Sequence[Any] = ()) -> None:
        with self._writing() as cursor:
            cursor.execute(sql, params)

    def scrub(self) -> None:
        self._scrubber.scrub()

    @contextmanager
    def migrating(self) -> Iterator[Cursor]:
        try:
            with self._writing() as cursor:
                for statement in self.recorder.create_table_statements:
                    cursor.execute(statement)
                yield cursor
        except Unavailable as error:
            raise SetupError(f"Cannot set up the tables: {error.__cause__}") from None

    def close(self) -> None:
        self._scrubber.close()
        self.datastore.close()

    @contextmanager
    def _writing(self) -> Iterator[SQLiteCursor]:
        """A transaction that holds the write lock from its start, so what it reads stays true."""
        with self.datastore.get_connection(commit=True) as connection:
            cursor = connection.cursor()
            cursor.execute("BEGIN IMMEDIATE")
            try:
                yield cursor
                connection.commit()
            finally:
                connection.rollback()


@cache
def _statement(write: Write) -> str:
    fields = write.row.__struct_fields__
    columns, values = ", ".join(f'"{field}"' for field in fields), ", ".join("?" * len(fields))
    sql = write.sql.format(position=SqliteDatabase.position_column)
    return f"WITH given ({columns}) AS (VALUES ({values})) {sql}"
