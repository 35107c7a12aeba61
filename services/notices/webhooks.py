"""An app's webhooks, and their requests, which are signed as Standard Webhooks."""

import hmac
from base64 import b64decode, b64encode
from contextlib import suppress
from hashlib import sha256
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from domain.core import Value
from domain.core.refusal import Illegal
from domain.core.sentences import timestamp
from services import system
from services.access.authenticator import until_every_node_knows
from services.access.credentials import Caller, hash_of, id_in_app
from services.errors import Conflict, NotFound
from services.log import records
from services.log.idempotency import Attempt
from services.notices.addresses import LONGEST_URL, URL_PATTERN, AddressRule
from services.notices.message import body_of
from services.notices.notice import NOTICE_TYPES, NoticeType
from services.notices.ports import (
    Claimed,
    Delivery,
    DeliveryStatus,
    DisabledReason,
    Endpoint,
    EndpointStore,
    Failure,
    Outbox,
    Request,
)
from services.ports import Commit, Store

MOST_WEBHOOKS = 20
_SECRET_PREFIX = "whsec_"


class NewWebhook(Value, frozen=True):
    """With no `events`, it gets every type."""

    url: Annotated[str, Meta(max_length=LONGEST_URL, pattern=URL_PATTERN)]
    events: Annotated[tuple[NoticeType, ...], Meta(min_length=1, max_length=20)] | None = None


class Webhook(Value, frozen=True):
    """`failing_since` is the first failed try since one succeeded. A disabled one gets nothing."""

    id: str
    url: str
    events: tuple[NoticeType, ...]
    created_at: str
    enabled: bool
    failing_since: str | None
    disabled_at: str | None
    disabled_reason: DisabledReason | None


class CreatedWebhook(Webhook, frozen=True):
    """Keep `secret`, which checks each delivery's signature: it is not shown again."""

    secret: str


class DeliverySummary(Value, frozen=True):
    """`id` is its `webhook-id`. `reply_status` or `failure` says how the last try went.

    One is `skipped` when its turn ended, or its seat changed hands, before it could be delivered.
    """

    id: str
    type: NoticeType
    session: str
    version: int
    seat: int | None
    created_at: str
    status: DeliveryStatus
    tries: int
    tried_at: str | None
    reply_status: int | None
    failure: Failure | None
    next_try_at: str | None


class Webhooks:
    def __init__(
        self, store: Store, endpoints: EndpointStore, outbox: Outbox, rule: AddressRule
    ) -> None:
        self._store, self._endpoints, self._outbox, self._rule = store, endpoints, outbox, rule

    async def create(
        self, caller: Caller, app: str, asked: NewWebhook, key: str | None
    ) -> CreatedWebhook:
        self._rule.check(asked.url, "url")
        said = records.canonical(["webhook", asked])
        attempt = Attempt(caller.secret, key, said)
        # The id follows from the key and the body, so tries that race make one webhook.
        mint = attempt.mint(sha256(said).hexdigest())
        id = f"wh_{hash_of(mint.token())[:24]}"
        secret = _SECRET_PREFIX + b64encode(sha256(mint.token("secret").encode()).digest()).decode()
        events = tuple(each for each in NOTICE_TYPES if each in (asked.events or NOTICE_TYPES))
        endpoint = Endpoint(id, app, None, asked.url, secret, events, system.now())
        if not await attempt.earlier(self._store):
            if sum(each.id != id for each in await self._endpoints.of(app)) >= MOST_WEBHOOKS:
                detail = f"A key may have {MOST_WEBHOOKS} webhooks. Delete one."
                raise Illegal("too_many_webhooks", detail)
            await self._endpoints.put(endpoint)
            if receipt := attempt.receipt(id, 0, 0, mint):
                with suppress(Conflict):
                    await self._store.commit(Commit(id, receipt=receipt))
        await until_every_node_knows()
        stored = await self._endpoints.get(id) or endpoint
        return CreatedWebhook(*astuple(_described(stored)), secret)  # type: ignore[call-arg]

    async def of(self, app: str) -> list[Webhook]:
        return [_described(each) for each in await self._endpoints.of(app)]

    async def describe(self, app: str, id: str) -> Webhook:
        return _described(await self._own(app, id))

    async def delete(self, app: str, id: str) -> None:
        await self._endpoints.drop((await self._own(app, id)).id)

    async def enable(self, app: str, id: str) -> Webhook:
        if (await self._own(app, id)).disabled_at is not None:
            await self._endpoints.enable(id)
            await until_every_node_knows()
        return await self.describe(app, id)

    async def deliveries(
        self, app: str, id: str, before: str | None, limit: int
    ) -> list[DeliverySummary]:
        endpoint = await self._own(app, id)
        return [_summary(each) for each in await self._outbox.recent(endpoint.id, before, limit)]

    async def _own(self, app: str, id: str) -> Endpoint:
        endpoint = await self._endpoints.get(id) if id.isidentifier() else None
        if endpoint is None or endpoint.owner != app:
            raise NotFound("This key has no such webhook.")
        return endpoint


def signed_request(endpoint: Endpoint, claimed: Claimed, now: int) -> Request:
    id, seconds = claimed.delivery.id, now // 1000
    body = body_of(claimed.delivery, id_in_app(endpoint.owner, claimed.person))
    key = b64decode(endpoint.secret.removeprefix(_SECRET_PREFIX))
    signature = hmac.digest(key, f"{id}.{seconds}.".encode() + body, "sha256")
    headers = {
        "Content-Type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": str(seconds),
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
    return Request(endpoint.url, headers, body)


def _described(endpoint: Endpoint) -> Webhook:
    return Webhook(
        endpoint.id,
        endpoint.url,
        endpoint.events,
        timestamp(endpoint.created_at),
        endpoint.disabled_at is None,
        _time_if_any(endpoint.failing_since),
        _time_if_any(endpoint.disabled_at),
        endpoint.disabled_reason,
    )


def _summary(delivery: Delivery) -> DeliverySummary:
    return DeliverySummary(
        delivery.id,
        delivery.type,
        delivery.session,
        delivery.version,
        delivery.seat,
        timestamp(delivery.created_at),
        delivery.status,
        delivery.tries,
        _time_if_any(delivery.tried_at),
        delivery.reply_status,
        delivery.failure,
        _time_if_any(delivery.due_at),
    )


def _time_if_any(milliseconds: int | None) -> str | None:
    return None if milliseconds is None else timestamp(milliseconds)
