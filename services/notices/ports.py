"""What notices need of storage and of the network. They enter the outbox through `Commit`."""

from collections.abc import Sequence
from typing import Literal, Protocol

from domain.core import Value
from services.notices.notice import NoticeType

DeliveryStatus = Literal["pending", "delivered", "skipped", "failed"]
DisabledReason = Literal["failing", "gone", "key_revoked"]
Failure = Literal["address_not_allowed", "timeout", "tls", "unreachable", "bad_reply"]


class Endpoint(Value, frozen=True):
    """Where notices go: an app's webhook, or the push subscription of a person's `device`."""

    id: str
    owner: str
    """An app or a person."""
    device: str | None
    url: str
    secret: str
    """A webhook's signing secret, or a subscription's `PushTerms` as JSON."""
    events: tuple[NoticeType, ...]
    created_at: int
    failing_since: int | None = None
    failures: int = 0
    """The rounds of tries since one last succeeded."""
    disabled_at: int | None = None
    disabled_reason: DisabledReason | None = None


class Delivery(Value, frozen=True):
    """One notice for one endpoint. Ids sort by time."""

    id: str
    type: NoticeType
    session: str
    game: str
    version: int
    created_at: int
    seat: int | None
    status: DeliveryStatus
    tries: int
    due_at: int | None
    tried_at: int | None
    reply_status: int | None
    failure: Failure | None


class Claimed(Value, frozen=True):
    """A delivery that this node is to try, and how its table stands now."""

    delivery: Delivery
    app: str | None
    """The one that made the session."""
    person: str | None
    has_lapsed: bool
    is_held: bool
    """A pause hides whether its turn goes on."""


class Reply(Value, frozen=True):
    """What came of one try: an HTTP status, or why there was none."""

    status: int | None = None
    failure: Failure | None = None

    @property
    def is_success(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


class Outcome(Value, frozen=True):
    """What becomes of a claimed delivery. With no `reply`, it was not tried."""

    status: DeliveryStatus
    due_at: int | None = None
    reply: Reply | None = None


class Request(Value, frozen=True):
    url: str
    headers: dict[str, str]
    body: bytes


class EndpointStore(Protocol):
    """Any method may raise `Unavailable`."""

    async def any(self) -> bool:
        """Whether there is one that is not disabled."""

    async def get(self, id: str) -> Endpoint | None: ...

    async def of(self, owner: str) -> list[Endpoint]:
        """Oldest first."""

    async def is_revoked(self, endpoint: Endpoint) -> bool:
        """Whether its key has been revoked, or its device signed out."""

    async def put(self, endpoint: Endpoint) -> None:
        """Adds it, or gives the one with its id this owner, device and secret."""

    async def drop(self, id: str) -> None:
        """With its deliveries."""

    async def note_failure(self, id: str, now: int) -> None: ...

    async def note_success(self, id: str) -> None: ...

    async def disable(self, id: str, now: int, reason: DisabledReason) -> None:
        """Its pending deliveries fail."""

    async def enable(self, id: str) -> None: ...

    async def push_key(self, candidate: str) -> str:
        """The private key that signs every push. The first candidate becomes it."""


class Outbox(Protocol):
    """Any method may raise `Unavailable`."""

    async def due(self, now: int) -> list[tuple[str, bool]]:
        """Each endpoint with a delivery due, and whether it is a webhook. Failing ones are last."""

    async def claim(
        self, endpoint: str, now: int, until: int, limit: int
    ) -> tuple[str, list[Claimed]]:
        """A token, and deliveries that no other claim gets before `until`, oldest first."""

    async def settle(
        self, endpoint: str, claim: str, ids: Sequence[str], outcome: Outcome, now: int
    ) -> None:
        """Does nothing to a delivery that has been claimed again."""

    async def recent(self, endpoint: str, before: str | None, limit: int) -> list[Delivery]:
        """Newest first."""

    async def drop_finished(self, before: int) -> None: ...


class Sender(Protocol):
    async def prepare(self) -> None:
        """Does, once, the slow set-up that the first `post` would otherwise wait for."""

    async def post(self, request: Request, seconds: float) -> Reply:
        """Holds each address that it dials to the address rule, and follows no redirect."""
