"""The production database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, Final, get_args

import msgspec
import psycopg
from eventsourcing import persistence
from eventsourcing.postgres import PostgresApplicationRecorder
from psycopg.rows import tuple_row
from psycopg.sql import SQL, Identifier

from infra.batch import Batch, Write
from infra.database import EVENTS, Cursor
from infra.postgres_pool import Datastore, connection_params
from services.errors import Conflict, SetupError

_MIGRATION_LOCK = int.from_bytes(b"tabletal")
# SQL_ASCII keeps whatever bytes it is given.
_ENCODINGS = ("UTF8", "SQL_ASCII")
_SCHEMA_OF = """
    SELECT coalesce(
        (SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
         WHERE pg_class.oid = to_regclass(%s)),
        current_schema())"""


def as_json(rows: object) -> str:
    """Many rows as one parameter, which costs far less than having the driver adapt each."""
    return msgspec.json.encode(rows).decode()


def with_placeholders(sql: str) -> bytes:
    return sql.replace("?", "%s").encode()


class PostgresDatabase:
    dialect: Final = "postgres"
    position_column = "notification_id"

    def __init__(self, url: str) -> None:
        self._params = connection_params(url)
        try:
            with psycopg.connect(**self._params) as connection:
                _check_encoding(connection)
                schema = _schema_of(connection, EVENTS)
        except psycopg.Error as error:
            raise SetupError(f"Cannot reach Postgres: {str(error).splitlines()[0]}") from None
        self.datastore = Datastore(self._params, schema)
        self.recorder = PostgresApplicationRecorder(self.datastore, events_table_name=EVENTS)

    def append(self, batch: Batch) -> None:
        writes = [{"sql": _statement(write), "given": rows} for write, rows in batch.writes]
        parts = [as_json(part) for part in (batch.events, batch.links, writes)]
        try:
            self.write("SELECT tabletale_append(?, ?, ?)", parts)
        except persistence.IntegrityError as error:
            raise Conflict from error

    def query(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self.datastore.get_connection() as connection:
            return (
                connection.cursor(row_factory=tuple_row)
                .execute(with_placeholders(sql), params)
                .fetchall()
            )

    def write(self, sql: str, params: Sequence[Any] = ()) -> None:
        with self.datastore.get_connection() as connection:
            connection.execute(with_placeholders(sql), params)

    def scrub(self) -> None:
        """Postgres reuses the space of deleted rows in its own time."""

    @contextmanager
    def migrating(self) -> Iterator[Cursor]:
        try:
            with psycopg.connect(**self._params) as connection, connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
                # New tables go beside the old, wherever on the search path those are. Release 1
                # put the events in `public`, and the rest in the path's first schema.
                schemas = (_schema_of(connection, "tabletale_schema"), self.datastore.schema)
                cursor.execute(
                    SQL("SET LOCAL search_path = {}, {}").format(*map(Identifier, schemas))
                )
                if cursor.execute("SELECT to_regclass(%s)", [EVENTS]).fetchone() == (None,):
                    for statement in self.recorder.sql_create_statements:
                        if "IF NOT EXISTS" in statement.as_string():  # The table and its index.
                            cursor.execute(statement)
                yield cursor
        except psycopg.Error as error:
            raise SetupError(f"Cannot set up the tables: {str(error).splitlines()[0]}") from None

    def close(self) -> None:
        self.datastore.close()


def _check_encoding(connection: psycopg.Connection[Any]) -> None:
    [(encoding,)] = connection.execute("SHOW server_encoding")
    if encoding not in _ENCODINGS:
        raise SetupError(
            f"The database’s encoding is {encoding}, which cannot hold every player’s words."
            " Make one with: createdb --encoding=UTF8 --template=template0 --locale=C NAME"
        )


def _schema_of(connection: psycopg.Connection[Any], table: str) -> str:
    """Where the table is, or else where it would be made."""
    [(schema,)] = connection.execute(_SCHEMA_OF, [table])
    if schema is None:
        [(path,)] = connection.execute("SHOW search_path")
        raise SetupError(f"Postgres has no schema that this role may use on search_path ({path}).")
    return str(schema)


@cache
def _statement(write: Write) -> str:
    columns = ", ".join(
        f'"{field.name}" {"bigint" if int in (field.type, *get_args(field.type)) else "text"}'
        for field in msgspec.structs.fields(write.row)
    )
    sql = write.sql.format(position=PostgresDatabase.position_column)
    return f"WITH given AS (SELECT * FROM json_to_recordset($1) AS ({columns})) {sql}"
