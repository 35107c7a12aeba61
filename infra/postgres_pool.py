"""Connections to Postgres, direct or through a pooler, and what their failures mean."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self

import psycopg
from eventsourcing import persistence
from eventsourcing.postgres import PostgresDatastore
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row
from psycopg_pool import PoolTimeout

from infra.database import DISK_FULL, LOCKED, READ_ONLY, ConnectionLost
from services.errors import SetupError, Unavailable

POOL_SIZE = 6
_WAIT_SECONDS = 1.5
_DEFAULTS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5_000,
    "keepalives_idle": 10,
    # Of several hosts libpq would take the first that answers, even a standby.
    "target_session_attrs": "read-write",
}
# Local, since a pooler hands a connection's settings on to its next client.
_TRANSACTION_LIMITS = (
    "SET LOCAL lock_timeout = '5s'; SET LOCAL idle_in_transaction_session_timeout = '10s'"
)


def connection_params(url: str) -> dict[str, Any]:
    """Arguments for `psycopg.connect`. They prepare no statement, which a pooler may not carry."""
    try:
        given = conninfo_to_dict(url)
    except psycopg.Error:
        # The driver's own message would repeat the URL, password and all.
        raise SetupError(
            "The Postgres URL is malformed. Use postgresql://USER@HOST/NAME."
        ) from None
    return {**_DEFAULTS, **given, "client_encoding": "UTF8", "prepare_threshold": None}


def _configure(connection: psycopg.Connection[DictRow]) -> None:
    connection.autocommit = True
    # A pooler makes up the process id that it greets a client with.
    [row] = connection.execute("SELECT pg_backend_pid() AS pid")
    if row["pid"] == connection.info.backend_pid:
        connection.prepare_threshold = 5


class Datastore(PostgresDatastore):
    def __init__(self, params: dict[str, Any], schema: str) -> None:
        super().__init__(
            *("",) * 5,
            connect_timeout=_WAIT_SECONDS,
            max_overflow=POOL_SIZE - 1,
            schema=schema,
            originator_id_type="text",
        )
        # The library takes five parts of a URL. This keeps the rest, such as `sslmode`.
        self.pool.kwargs = {**params, "row_factory": dict_row}
        # The pool's back-off would otherwise grow to minutes, and outlast a restart.
        self.pool.reconnect_timeout = 1

        class Connection(psycopg.Connection[DictRow]):
            """Keeps the reason why the pool cannot connect, which the pool does not pass on."""

            refusal: psycopg.Error | None = None

            @classmethod
            def connect(cls, *args: Any, **kwargs: Any) -> Self:
                try:
                    connection = super().connect(*args, **kwargs)
                except psycopg.Error as error:
                    cls.refusal = error
                    raise
                cls.refusal = None
                return connection

        self.pool.connection_class = self._connections = Connection

    def after_connect_func(self) -> Callable[[psycopg.Connection[Any]], None]:
        return _configure

    def register_type_adapters(self) -> None:
        """Only the library's own way of inserting events needs them."""

    @contextmanager
    def transaction(self, *, commit: bool = False) -> Iterator[psycopg.Cursor[DictRow]]:
        with super().transaction(commit=commit) as cursor:
            cursor.execute(_TRANSACTION_LIMITS, prepare=False)
            yield cursor

    @contextmanager
    def get_connection(self) -> Iterator[psycopg.Connection[DictRow]]:
        """Raises errors that the library's recorders do not retry, so a caller hears promptly."""
        try:
            with super().get_connection() as connection:
                yield connection
        except persistence.PersistenceError as error:
            match cause := error.__cause__:
                case PoolTimeout() if "read-only" in str(self._connections.refusal):
                    raise Unavailable(READ_ONLY) from self._connections.refusal
                case PoolTimeout():
                    raise Unavailable from self._connections.refusal or cause
                case errors.LockNotAvailable():
                    raise Unavailable(LOCKED) from cause
                case errors.DiskFull() | errors.IoError():
                    raise Unavailable(DISK_FULL) from cause
                case errors.ReadOnlySqlTransaction():
                    # New connections look for a primary again.
                    self.pool.drain()
                    raise ConnectionLost(READ_ONLY) from cause
                case psycopg.OperationalError() | psycopg.InterfaceError():
                    self.pool.check()
                    raise ConnectionLost from cause
            raise
