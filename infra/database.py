"""What the store needs of a database, so that its queries are written once for both."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from eventsourcing.persistence import ApplicationRecorder

from infra.batch import Batch
from services.errors import Unavailable

APPLICATION = "tabletale"
EVENTS = f"{APPLICATION}_events"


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
    def recorder(self) -> ApplicationRecorder: ...

    @property
    def own_schema(self) -> Sequence[str]:
        """The first migration's statements in this database's own dialect.

        Among them are those that make it refuse to change or delete an event.
        """

    def append(self, batch: Batch) -> None:
        """Stores all of it in one durable transaction, or raises `Conflict`."""

    def query(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]: ...

    def write(self, sql: str, params: Sequence[Any] = ()) -> None: ...

    def migrating(self) -> AbstractContextManager[Cursor]:
        """A transaction that no other node's migration runs beside, with the events table made."""

    def close(self) -> None: ...
