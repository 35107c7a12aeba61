"""What the store needs of a database, so that its SQL is written once for both."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from eventsourcing.persistence import ApplicationRecorder, StoredEvent
from msgspec import Struct

from services.errors import Unavailable

APPLICATION = "tabletale"
EVENTS = f"{APPLICATION}_events"

Statement = tuple[str, Sequence[Sequence[Any]]]
"""SQL with `?` placeholders, and the parameters of each time that it is run."""


Inserts = Mapping[str, Sequence[Struct]]
"""New rows by table. A row's fields are the table's columns, in order."""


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
    def protect_events(self) -> Sequence[str]:
        """Statements that make the database refuse to change or delete an event."""

    def append(
        self, events: Sequence[StoredEvent], inserts: Inserts, changes: Sequence[Statement]
    ) -> None:
        """Stores all of it in one durable transaction, or raises `Conflict`."""

    def query(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]: ...

    def write(self, sql: str, params: Sequence[Any] = ()) -> None: ...

    def migrating(self) -> AbstractContextManager[Cursor]:
        """A transaction that no other node's migration runs beside, with the events table made."""

    def scrub(self) -> None:
        """Removes deleted text from the database's files, as far as it can be done at once."""

    def close(self) -> None: ...
