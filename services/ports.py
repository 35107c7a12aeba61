"""What the use cases need of storage and of other nodes."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from domain.core import Value
from domain.core.prose import Words
from domain.table.state import Status
from services.notices.notice import Notice


class StoredRow(Value, frozen=True):
    """One event as the store keeps it."""

    version: int
    topic: str
    state: bytes


CredentialKind = Literal["seat", "watcher", "join_code", "watch_code", "ticket", "rematch"]


class Credential(Value, frozen=True):
    """A token or code, by its hash. The row never changes: the log says whether it still holds."""

    hash: str
    kind: CredentialKind
    session: str
    holder: int = 0


class Receipt(Value, frozen=True):
    """Where the answer to an idempotent request lies. It holds no word and names no sender."""

    hash: str
    fingerprint: str
    session: str
    first_version: int
    last_version: int
    nonce: str | None = None
    """With the raw key, this gives the reply's tokens again. Only such receipts expire."""
    expires_at: int | None = None


class Head(Value, frozen=True):
    """How a session stands, kept for those that an app key made or that have work due."""

    session: str
    game: str
    app: str | None
    status: Status
    version: int
    waiting_on: tuple[int, ...]
    due_at: int | None
    position: int = 0


class SeatStanding(Value, frozen=True, array_like=True):
    """`name` is a reference. `asked_since` is the version at which its turn, if any, began."""

    tenure: int | None
    name: str
    asked_since: int | None
    deadline: int | None


class Standing(Value, frozen=True):
    """What a list shows of a session. It holds no words, and says of no command who sent it."""

    session: str
    game: str
    status: Status
    version: int
    updated_at: int
    title: str | None
    seats: tuple[SeatStanding, ...]


class Tie(Value, frozen=True):
    """A person's hold on a tenure, from one version `until` another person claims that seat."""

    person: str
    session: str
    tenure: int
    since: int
    made_at: int
    until: int | None = None


class Device(Value, frozen=True):
    """One of a person's tokens, by its hash."""

    hash: str
    id: str
    person: str
    label: str | None
    created_at: int


class DeviceCode(Value, frozen=True):
    hash: str
    person: str
    expires_at: int


class Commit(Value, frozen=True):
    """All that one request stores, together or not at all.

    A person's own name is kept as words too, with the person's id as `session`.
    """

    session: str
    rows: Sequence[StoredRow] = ()
    words: Sequence[Words] = ()
    deleted: Sequence[str] = ()
    credentials: Sequence[Credential] = ()
    receipt: Receipt | None = None
    head: Head | None = None
    follows: str = ""
    """The hash of the event before `rows`, which must be the last that the session has stored."""
    standing: Standing | None = None
    ties: Sequence[Tie] = ()
    notices: Sequence[Notice] = ()
    devices: Sequence[Device] = ()
    device_codes: Sequence[DeviceCode] = ()


class Update(Value, frozen=True):
    """A session has reached a version. `erased` tells caches that they hold deleted words."""

    session: str
    version: int
    erased: bool = False
    app: str | None = None


class AppKey(Value, frozen=True):
    id: str
    name: str
    hash: str
    created_at: int
    revoked_at: int | None = None


class Store(Protocol):
    """Any method may raise `Unavailable`."""

    async def commit(self, commit: Commit) -> None:
        """Returns once it is durable and its deleted words are gone, or raises `Conflict`."""

    async def finish_erasures(self) -> None:
        """Deletes what is left of long erasures that a crash or an outage cut short."""

    async def check(self) -> None:
        """Raises `Unavailable`, with the cause, unless a commit could be stored now."""

    async def read(
        self, session: str, after: int, limit: int | None = None, follows: str | None = None
    ) -> tuple[list[StoredRow], list[Words]]:
        """The events after a version, and the words that came with them.

        Words that a later event deletes may be among them, while a long erasure is under way.
        Raises `Diverged` if `follows` is given and is not the hash of the event at `after`.
        """

    async def position(self) -> int:
        """The place of the newest event, across all sessions."""

    async def updates(self, after: int) -> tuple[int, list[Update]]:
        """The newest position, and the sessions that have grown since an earlier one.

        Raises `Diverged` if the log no longer reaches the earlier one.
        """

    async def credential(self, hash: str) -> Credential | None: ...

    async def receipt(self, hash: str) -> Receipt | None: ...

    async def drop_expired_receipts(self, now: int) -> None: ...

    async def due(self, before: int, limit: int) -> list[Head]:
        """The sessions with work due, soonest first."""

    async def reschedule(self, session: str, version: int, due_at: int | None) -> None:
        """Does nothing if the session has gone past this version."""

    async def heads(
        self, app: str, after: int, limit: int, game: str | None = None, status: str | None = None
    ) -> list[Head]:
        """An app's sessions that changed after a position, in the order they last did."""

    async def add_key(self, key: AppKey) -> None: ...

    async def key(self, hash: str) -> AppKey | None: ...

    async def keys(self) -> list[AppKey]: ...

    async def revoke_key(self, id: str, now: int) -> None: ...


class News(Protocol):
    """Tells other nodes sooner than they would read it in the log. It may lose any message."""

    @property
    def is_connected(self) -> bool: ...

    def publish(self, update: Update) -> None: ...

    async def listen(self, hear: Callable[[Update], None]) -> None:
        """Runs until cancelled, through any outage."""


class Limit(Value, frozen=True):
    """So many requests in each window of so many seconds."""

    name: str
    requests: int
    seconds: int


class Limiter(Protocol):
    async def take(self, limit: Limit, whom: str, amount: int = 1) -> int:
        """Counts a request, or gives one back. Gives the seconds to wait, or 0 if it may go on."""
