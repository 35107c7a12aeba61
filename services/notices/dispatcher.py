"""Empties the outbox. Every node does, and a claim keeps two from sending the same delivery.

Each endpoint with something due has a task of its own, so a slow one holds up only itself.
"""

import asyncio
import logging
import random
import time
from collections import defaultdict
from collections.abc import Sequence

from services import metrics, system
from services.access.authenticator import TRUST_SECONDS
from services.access.credentials import id_in_app
from services.background.stopping import stop
from services.errors import Unavailable
from services.notices.ports import (
    Claimed,
    DisabledReason,
    Endpoint,
    EndpointStore,
    Outbox,
    Outcome,
    Reply,
    Sender,
)
from services.notices.push import Push
from services.notices.webhooks import signed_request
from services.notifier import Notifier

_MINUTE, _HOUR = 60, 3_600
RETRY_SECONDS = (
    2,
    5,
    15,
    _MINUTE,
    5 * _MINUTE,
    30 * _MINUTE,
    *(n * _HOUR for n in (1, 2, 4, 8, 9)),
)
REPLY_SECONDS = 10
CLAIM_LASTS = 15_000
"""After so long, what a node claimed and never settled goes to another."""
DEAD_AFTER = 24 * _HOUR * 1000
KEPT_FOR = 3 * 24 * _HOUR * 1000

_AT_ONCE_TO_A_WEBHOOK = 64
_AT_ONCE_TO_A_SUBSCRIPTION = 2
_MOST_SUBSCRIPTIONS_AT_ONCE = 200
_LOOK_EVERY_SECONDS = 0.4
_REST_SECONDS = 0.05
_FINISH_SECONDS = 2
_SWEEP_SECONDS = 600

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self, endpoints: EndpointStore, outbox: Outbox, sender: Sender, push: Push
    ) -> None:
        self._endpoints, self._outbox, self._sender, self._push = endpoints, outbox, sender, push
        self._webhooks: dict[str, asyncio.Task[None]] = {}
        self._subscriptions: dict[str, asyncio.Task[None]] = {}
        self._notifier, self._has_news = Notifier(), False
        self._unused_until = 0.0

    def is_in_use(self) -> bool:
        """False only while it is certain that nobody anywhere has an endpoint."""
        return time.monotonic() >= self._unused_until

    def wake(self) -> None:
        self._has_news = True
        self._notifier.notify()

    async def send_when_due(self) -> None:
        """One round: starts on what is due, then waits until more may be."""
        asked_at, self._has_news = time.monotonic(), False
        due = await self._outbox.due(system.now()) if self.is_in_use() else []
        if not due:
            self._unused_until = 0 if await self._endpoints.any() else asked_at + TRUST_SECONDS
        if self._unused_until == 0:
            await self._sender.prepare()
        for id, is_webhook in due:
            tasks = self._webhooks if is_webhook else self._subscriptions
            # Anyone can subscribe, so subscriptions have a limit that leaves webhooks alone.
            if id not in tasks and (is_webhook or len(tasks) < _MOST_SUBSCRIPTIONS_AT_ONCE):
                tasks[id] = asyncio.create_task(self._attend(id, tasks))
        await asyncio.sleep(_REST_SECONDS)
        if not self._has_news:
            await self._notifier.wait(_LOOK_EVERY_SECONDS - _REST_SECONDS)

    async def sweep(self) -> None:
        await self._outbox.drop_finished(system.now() - KEPT_FOR)
        await asyncio.sleep(_SWEEP_SECONDS)

    async def close(self) -> None:
        if tasks := [*self._webhooks.values(), *self._subscriptions.values()]:
            await asyncio.wait(tasks, timeout=_FINISH_SECONDS)
            await stop(tasks)

    async def _attend(self, id: str, tasks: dict[str, asyncio.Task[None]]) -> None:
        try:
            while await self._send_some(id):
                pass
            self.wake()
        except Unavailable:
            pass
        except Exception:
            log.exception("notices could not be sent", extra={"fields": {"endpoint": id}})
        finally:
            del tasks[id]

    async def _send_some(self, id: str) -> bool:
        """Whether more may be due."""
        if (endpoint := await self._endpoints.get(id)) is None:
            return False
        if endpoint.disabled_reason or await self._endpoints.is_revoked(endpoint):
            await self._give_up(endpoint, endpoint.disabled_reason or "key_revoked")
            return False
        limit = _AT_ONCE_TO_A_SUBSCRIPTION if endpoint.device else _AT_ONCE_TO_A_WEBHOOK
        now = system.now()
        claim, claimed = await self._outbox.claim(id, now, now + CLAIM_LASTS, limit)
        # Spread, so that what failed together in an outage does not all come back together.
        spread = random.uniform(1, 1.1)
        outcomes = await asyncio.gather(*(self._try(endpoint, c, now, spread) for c in claimed))
        alike: dict[Outcome, list[str]] = defaultdict(list)
        for each, outcome in zip(claimed, outcomes, strict=True):
            alike[outcome].append(each.delivery.id)
        for outcome, ids in alike.items():
            await self._outbox.settle(id, claim, ids, outcome, now)
            metrics.NOTICES.labels("push" if endpoint.device else "webhook", outcome.status).inc(
                len(ids)
            )
        await self._judge(endpoint, [each.reply for each in alike if each.reply], now)
        return len(claimed) == limit

    async def _try(self, endpoint: Endpoint, claimed: Claimed, now: int, spread: float) -> Outcome:
        if claimed.is_held:
            return Outcome("pending", now)
        if claimed.has_lapsed or not _is_for(endpoint, claimed):
            return Outcome("skipped")
        try:
            if endpoint.device:
                request = await self._push.request(endpoint, claimed.delivery, now)
            else:
                request = signed_request(endpoint, claimed, now)
        except Unavailable:
            raise
        except Exception:
            log.exception("a notice could not be made", extra={"fields": {"endpoint": endpoint.id}})
            return Outcome("failed")
        reply, tries = await self._sender.post(request, REPLY_SECONDS), claimed.delivery.tries
        if reply.is_success:
            return Outcome("delivered", None, reply)
        if tries >= len(RETRY_SECONDS):
            return Outcome("failed", None, reply)
        return Outcome("pending", now + int(RETRY_SECONDS[tries] * spread * 1000), reply)

    async def _judge(self, endpoint: Endpoint, replies: Sequence[Reply], now: int) -> None:
        """Keeps track of whether an endpoint is alive."""
        gone = (404, 410) if endpoint.device else (410,)
        is_long_dead = now - (endpoint.failing_since or now) >= DEAD_AFTER
        if any(reply.status in gone for reply in replies):
            await self._give_up(endpoint, "gone")
        elif any(reply.is_success for reply in replies):
            if endpoint.failures:
                await self._endpoints.note_success(endpoint.id)
        elif replies and is_long_dead and endpoint.failures >= len(RETRY_SECONDS):
            await self._give_up(endpoint, "failing")
        elif replies:
            await self._endpoints.note_failure(endpoint.id, now)

    async def _give_up(self, endpoint: Endpoint, reason: DisabledReason) -> None:
        if endpoint.device:
            await self._endpoints.drop(endpoint.id)
        else:
            await self._endpoints.disable(endpoint.id, system.now(), reason)
            fields = {"webhook": endpoint.id, "key": endpoint.owner, "reason": reason}
            log.warning("a webhook is switched off", extra={"fields": fields})


def _is_for(endpoint: Endpoint, claimed: Claimed) -> bool:
    """Asked again at each try, since a seat may have changed hands."""
    owner = endpoint.owner
    return owner in (claimed.app, claimed.person) or id_in_app(owner, claimed.person) is not None
