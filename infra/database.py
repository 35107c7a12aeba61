"""What the store needs of a database, so that its queries are written once for both."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Literal, Protocol

from eventsourcing.persistence import ApplicationRecorder

from infra.batch import Batch
from services.errors import Unavailable

APPLICATION = "tabletale"
EVENTS = f"{APPLICATION}_events"
END_OF_STATE = "substr(state, CASE WHEN length(state) > 256 THEN length(state) - 255 ELSE 1 END)"
"""The part of a stored event that holds its hash. The whole may be megabytes."""

DISK_FULL = "The database’s disk is full or failing."
LOCKED = "The database is locked by another program."
READ_ONLY = "The database is read-only."


class ConnectionLost(Unavailable):
    """A pooled connection had died. Another may work at once."""


class Cursor(Protocol):
    def execute(self, statement: Any, params: Any = ..., /) -> Any: ...
    def fetchall(self) -> Sequence[Any]: ...


class Database(Protocol):
    """Every method blocks, and raises `Unavailable` when the database cannot be reached."""

    position_column: str
    """The column of the events table that orders the notification log."""

    @property
    def dialect(self) -> Literal["postgres", "sqlite"]: ...

    @property
    def recorder(self) -> ApplicationRecorder: ...

    def append(self, batch: Batch) -> None:
        """Stores all of it in one durable transaction, or raises `Conflict`."""

    def query(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]: ...

    def write(self, sql: str, params: Sequence[Any] = ()) -> None: ...

    def scrub(self) -> None:
        """Clears deleted words out of the files, as far and as soon as this database allows."""

    def migrating(self) -> AbstractContextManager[Cursor]:
        """A transaction that no other node's migration runs beside, with the events table made."""

    def close(self) -> None: ...
