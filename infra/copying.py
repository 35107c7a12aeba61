"""Moving a store from SQLite to Postgres: one snapshot, into one transaction, read back."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
import psycopg
from psycopg.sql import SQL, Identifier

from infra import signing_keys
from infra.database import EVENTS
from infra.notices.endpoints import PUSH_KEY_TABLE
from infra.postgres import PostgresDatabase
from infra.postgres_pool import connection_params
from infra.sqlite import SqliteDatabase
from services.errors import SetupError

_SCHEMA = "tabletale_schema"
_ROWS_AT_ONCE = 500

ShowProgress = Callable[[str, int, int], None]
"""Hears what is being done, how many rows of it are done, and how many there are."""

Row = Sequence[Any]


@dataclass(frozen=True)
class _Table:
    name: str
    columns: list[str]
    rows: int


class Snapshot:
    """A SQLite store as it stood when this was made, whatever is written to it afterwards."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.execute("BEGIN")
        [(self.schema,)] = connection.execute(f"SELECT max(version) FROM {_SCHEMA}")
        # Found, not listed, so that no later migration's table is left behind.
        names = connection.execute(
            """SELECT name FROM sqlite_master WHERE type IN ('table', 'view')
               AND name GLOB 'tabletale_*' AND name NOT GLOB 'tabletale_analytics*'
               AND name NOT IN (?, 'tabletale_word_slots')""",
            [_SCHEMA],
        )
        self.tables = [self._describe(name) for (name,) in names.fetchall()]

    def rows(self, table: _Table) -> Iterable[Row]:
        # Apps hold positions in the log, so each event keeps its own.
        position = f", {SqliteDatabase.position_column}" if table.name == EVENTS else ""
        return self._connection.execute(f'SELECT *{position} FROM "{table.name}"')

    def save_as(self, path: Path) -> None:
        with closing(sqlite3.connect(path)) as saved:
            self._connection.backup(saved)

    def _describe(self, name: str) -> _Table:
        listed = self._connection.execute("SELECT name FROM pragma_table_info(?)", [name])
        columns = [column for (column,) in listed]
        position = [PostgresDatabase.position_column] if name == EVENTS else []
        [(rows,)] = self._connection.execute(f'SELECT count(*) FROM "{name}"')
        return _Table(name, columns + position, rows)


@contextmanager
def snapshot_of(path: Path) -> Iterator[Snapshot]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            yield Snapshot(connection)
    except sqlite3.Error as error:
        raise SetupError(f"Cannot read a Tabletale store at {path}: {error}") from None


def copy(source: Snapshot, target_url: str, show: ShowProgress) -> dict[str, int]:
    """The target has been migrated. Gives the number of rows in each table."""
    try:
        with psycopg.connect(**connection_params(target_url)) as target:
            _claim(target, source)
            for table in source.tables:
                _copy_table(source, target, table, show)
            position = PostgresDatabase.position_column
            target.execute(
                f"SELECT setval(pg_get_serial_sequence(%s, %s), max({position})) FROM {EVENTS}",
                [EVENTS, position],
            )
    except psycopg.Error as error:
        raise SetupError(f"The copy failed: {str(error).splitlines()[0]}") from None
    return {table.name: table.rows for table in source.tables}


def _claim(target: psycopg.Connection[Any], source: Snapshot) -> None:
    """Makes sure that the target fits and is empty, and keeps other writers out of it."""
    [(schema,)] = target.execute(f"SELECT max(version) FROM {_SCHEMA}")
    if source.schema != schema:
        raise SetupError(f"The source has schema {source.schema}, not {schema}. Upgrade Tabletale.")
    names = [Identifier(table.name) for table in source.tables]
    target.execute(SQL("LOCK TABLE {} IN EXCLUSIVE MODE").format(SQL(", ").join(names)))
    # A target that was only started has keys of its own, with no session to have signed for.
    for keys in (signing_keys.TABLE, PUSH_KEY_TABLE):
        target.execute(SQL("DELETE FROM {}").format(Identifier(keys)))
    if any(target.execute(SQL("SELECT 1 FROM {} LIMIT 1").format(n)).rowcount for n in names):
        raise SetupError("The target already holds sessions or keys. Copy into an empty database.")


def _copy_table(
    source: Snapshot, target: psycopg.Connection[Any], table: _Table, show: ShowProgress
) -> None:
    def shown(doing: str, rows: Iterable[Row]) -> Iterator[Row]:
        for done, row in enumerate(rows):
            if done % _ROWS_AT_ONCE == 0:
                show(f"{doing} {table.name}", done, table.rows)
            yield row

    name, columns = Identifier(table.name), SQL(", ").join(map(Identifier, table.columns))
    written = 0
    with target.cursor().copy(SQL("COPY {} ({}) FROM STDIN").format(name, columns)) as copying:
        for row in shown("Copying", source.rows(table)):
            copying.write_row(row)
            written += _fingerprint(row)
    with target.cursor("checking", binary=True) as stored:
        stored.itersize = _ROWS_AT_ONCE
        stored.execute(SQL("SELECT {} FROM {}").format(columns, name))
        if sum(map(_fingerprint, shown("Checking", stored))) != written:
            raise SetupError(f"{table.name} did not read back as written, so nothing was copied.")
    target.execute(SQL("ANALYZE {}").format(name))


def _fingerprint(row: Row) -> int:
    """A sum of these does not depend on the order in which a database gives its rows."""
    return int.from_bytes(sha256(msgspec.msgpack.encode(row)).digest())
