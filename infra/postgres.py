"""The production database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
import psycopg
from eventsourcing import persistence
from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row, tuple_row
from psycopg_pool import PoolTimeout

from infra.database import EVENTS, ConnectionLost, Cursor, Inserts, Statement
from services.errors import Conflict, SetupError, Unavailable

POOL_SIZE = 6
_WAIT_SECONDS = 1.5
_LOCK_SECONDS = 5
_MIGRATION_LOCK = int.from_bytes(b"tabletal")
_PROMPT_FAILURE = {"connect_timeout": 3, "tcp_user_timeout": 5_000, "keepalives_idle": 10}
_INSERT_EVENTS = f"""
    INSERT INTO {EVENTS} (originator_id, originator_version, topic, state)
    SELECT event->>0, (event->>1)::bigint, event->>2, convert_to(event->>3, 'UTF8')
    FROM jsonb_array_elements(%s) WITH ORDINALITY AS batch (event, place) ORDER BY place""".encode()


class _Datastore(PostgresDatastore):
    def __init__(self, params: dict[str, Any]) -> None:
        super().__init__(
            *("",) * 5,
            connect_timeout=_WAIT_SECONDS,
            idle_in_transaction_session_timeout=2 * _LOCK_SECONDS,
            max_overflow=POOL_SIZE - 1,
            lock_timeout=_LOCK_SECONDS,
            originator_id_type="text",
        )
        # The library takes five parts of a URL. This keeps the rest, such as `sslmode`.
        self.pool.kwargs = {**params, "row_factory": dict_row}
        # The pool's back-off would otherwise grow to minutes, and outlast a restart.
        self.pool.reconnect_timeout = 1

    @contextmanager
    def get_connection(self) -> Iterator[psycopg.Connection[DictRow]]:
        """Raises errors that the library's recorders do not retry, so a caller hears promptly."""
        try:
            with super().get_connection() as connection:
                yield connection
        except (persistence.OperationalError, persistence.InterfaceError) as error:
            if isinstance(error.__cause__, PoolTimeout | psycopg.errors.LockNotAvailable):
                raise Unavailable from error
            self.pool.check()
            raise ConnectionLost from error


class _Recorder(PostgresApplicationRecorder):
    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        # The library's own hook for extra rows can commit them without the events.
        with (
            self.datastore.get_connection() as connection,
            connection.pipeline(),
            connection.transaction(),
            connection.cursor() as cursor,
        ):
            # Each table's rows go as one JSON parameter. Adapting them one by one took most of
            # the writer's time.
            if stored_events:
                self._lock_table(cursor)
                events = [
                    (each.originator_id, each.originator_version, each.topic, each.state.decode())
                    for each in stored_events
                ]
                cursor.execute(_INSERT_EVENTS, [_as_json(events)])
            for table, rows in kwargs["inserts"].items():
                sql = (
                    f"INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, %s)"
                )
                cursor.execute(sql.encode(), [_as_json(rows)])
            for sql, rows in kwargs["changes"]:
                cursor.executemany(_placeholders(sql), rows)


def _as_json(rows: object) -> str:
    return msgspec.json.encode(rows).decode()


def _placeholders(sql: str) -> bytes:
    return sql.replace("?", "%s").encode()


class PostgresDatabase:
    position_column = "notification_id"
    protect_events = [
        f"""CREATE FUNCTION {EVENTS}_refuse() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$""",
        f"""CREATE TRIGGER {EVENTS}_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {EVENTS}
            FOR EACH STATEMENT EXECUTE FUNCTION {EVENTS}_refuse()""",
    ]

    def __init__(self, url: str) -> None:
        try:
            params: dict[str, Any] = {**_PROMPT_FAILURE, **conninfo_to_dict(url)}
        except psycopg.Error:
            # The driver's own message would repeat the URL, password and all.
            raise SetupError(
                "The Postgres URL is malformed. Use postgresql://USER@HOST/NAME."
            ) from None
        try:
            psycopg.connect(**params).close()
        except psycopg.Error as error:
            raise SetupError(f"Cannot reach Postgres: {str(error).splitlines()[0]}") from None
        self._params = params
        self.datastore = _Datastore(params)
        self.recorder = _Recorder(self.datastore, events_table_name=EVENTS)

    def append(
        self, events: Sequence[StoredEvent], inserts: Inserts, changes: Sequence[Statement]
    ) -> None:
        try:
            self.recorder.insert_events(events, inserts=inserts, changes=changes)
        except persistence.IntegrityError as error:
            raise Conflict from error

    def query(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self.datastore.get_connection() as connection:
            return (
                connection.cursor(row_factory=tuple_row)
                .execute(_placeholders(sql), params)
                .fetchall()
            )

    def write(self, sql: str, params: Sequence[Any] = ()) -> None:
        with self.datastore.get_connection() as connection:
            connection.execute(_placeholders(sql), params)

    @contextmanager
    def migrating(self) -> Iterator[Cursor]:
        try:
            with psycopg.connect(**self._params) as connection, connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
                if cursor.execute("SELECT to_regclass(%s)", [EVENTS]).fetchone() == (None,):
                    self.recorder.create_table()
                yield cursor
            self.datastore.register_type_adapters()
        except (psycopg.Error, persistence.PersistenceError) as error:
            raise SetupError(f"Cannot set up the tables: {str(error).splitlines()[0]}") from None

    def scrub(self) -> None:
        """Deleted rows are unreadable at once, and autovacuum reclaims their space."""

    def close(self) -> None:
        self.datastore.close()
