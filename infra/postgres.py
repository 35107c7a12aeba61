"""The production database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
import psycopg
from eventsourcing import persistence
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from msgspec.structs import astuple
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row, tuple_row
from psycopg_pool import PoolTimeout

from infra.batch import Batch
from infra.database import EVENTS, ConnectionLost, Cursor
from services.errors import Conflict, SetupError, Unavailable

POOL_SIZE = 6
_WAIT_SECONDS = 1.5
_LOCK_SECONDS = 5
_MIGRATION_LOCK = int.from_bytes(b"tabletal")
_PROMPT_FAILURE = {"connect_timeout": 3, "tcp_user_timeout": 5_000, "keepalives_idle": 10}

# One statement stores a batch, so the table's lock is never held while Postgres waits for a node.
# The lock is eventsourcing's own, which keeps the notification log in the order of its commits.
# This is part of the first migration, so it reads no tunable and is changed only by a later step.
_APPEND = f"""
    CREATE FUNCTION tabletale_append(
        events json, words json, credentials json, receipts json, deletions json, heads json
    ) RETURNS void LANGUAGE plpgsql SET lock_timeout = '5s' AS $$
    DECLARE gone record;
    BEGIN
        LOCK TABLE {EVENTS} IN EXCLUSIVE MODE;
        INSERT INTO {EVENTS} (originator_id, originator_version, topic, state)
            SELECT originator_id, originator_version, topic, convert_to(state, 'UTF8')
            FROM json_to_recordset(events)
            AS (originator_id text, originator_version bigint, topic text, state text);
        INSERT INTO tabletale_words
            SELECT * FROM json_populate_recordset(NULL::tabletale_words, words);
        INSERT INTO tabletale_credentials
            SELECT * FROM json_populate_recordset(NULL::tabletale_credentials, credentials);
        INSERT INTO tabletale_receipts
            SELECT * FROM json_populate_recordset(NULL::tabletale_receipts, receipts);
        FOR gone IN SELECT * FROM json_to_recordset(deletions) AS (session text, digest text) LOOP
            DELETE FROM tabletale_words WHERE session = gone.session AND digest = gone.digest;
        END LOOP;
        INSERT INTO tabletale_heads
            SELECT session, game, app, status, version, waiting_on, due_at, (
                SELECT notification_id FROM {EVENTS}
                WHERE originator_id = head.session AND originator_version = head.version)
            FROM json_populate_recordset(NULL::tabletale_heads, heads) AS head
            ON CONFLICT (session) DO UPDATE SET
                status = excluded.status, version = excluded.version, due_at = excluded.due_at,
                waiting_on = excluded.waiting_on, position = excluded.position;
    END $$"""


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


def as_json(rows: object) -> str:
    """Many rows as one parameter, which costs far less than having the driver adapt each."""
    return msgspec.json.encode(rows).decode()


def with_placeholders(sql: str) -> bytes:
    return sql.replace("?", "%s").encode()


class PostgresDatabase:
    position_column = "notification_id"
    own_schema = [
        _APPEND,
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
        self.recorder = PostgresApplicationRecorder(self.datastore, events_table_name=EVENTS)

    def append(self, batch: Batch) -> None:
        parts = [as_json(rows) for rows in astuple(batch)]
        try:
            self.write("SELECT tabletale_append(?, ?, ?, ?, ?, ?)", parts)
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

    def close(self) -> None:
        self.datastore.close()
