"""One running copy of the service: its use cases, and the loops that run beside requests."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from services import system
from services.access.credentials import Authenticator
from services.analytics.read_model import Analytics, CounterStore
from services.audit.signing import Signer
from services.background.scheduler import Scheduler
from services.errors import Unavailable
from services.heavy.backlog import Pacer
from services.heavy.queue import HeavyWork
from services.log.cache import SessionCache
from services.log.writer import LogWriter
from services.ports import Commit, Limiter, News, Store, Update
from services.sessions.commands import Commands
from services.sessions.following import Following
from services.sessions.reading import Reading
from services.sessions.seating import Seating

_TAIL_SECONDS = 1
_TAIL_SECONDS_WITHOUT_NEWS = 0.2
_SWEEP_SECONDS = 600
_ERASURES_SECONDS = 60
_RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Node:
    def __init__(
        self,
        store: Store,
        news: News,
        limiter: Limiter,
        counters: CounterStore,
        signer: Signer,
        *,
        cache_bytes: int,
        bot_pace: int,
    ) -> None:
        self.store, self.news, self.limiter = store, news, limiter
        self.cache = SessionCache(store, cache_bytes)
        self.authenticator = Authenticator(store)
        writer = LogWriter(store, self.cache, self._announce)
        self.seating = Seating(store, self.cache, writer)
        self.commands = Commands(store, self.cache, writer)
        self.pacer = Pacer()
        self.heavy, self.signer = HeavyWork(), signer
        self.reading = Reading(store, self.cache, self.heavy, signer)
        self.following = Following(store, self.cache, self.authenticator, self.pacer)
        self.analytics = Analytics(counters)
        self._scheduler = Scheduler(store, self.cache, writer, self.commands, bot_pace)
        self._position = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._position = await self.store.position()
        await self.signer.current()
        rounds = (
            self._tail_the_log,
            self._scheduler.run_when_due,
            self._sweep_receipts,
            self._finish_erasures,
            self.analytics.follow,
        )
        tasks = [asyncio.create_task(_forever(each)) for each in rounds]
        tasks.append(asyncio.create_task(self.news.listen(self._hear)))
        try:
            yield
        finally:
            self.following.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.heavy.close()

    def _announce(self, commit: Commit, update: Update) -> None:
        self.following.hear(update)
        self.news.publish(update)
        if commit.head and commit.head.due_at:
            self._scheduler.expect(commit.head.due_at)

    def _hear(self, update: Update) -> None:
        self.cache.hear(update)
        self.following.hear(update)

    async def _tail_the_log(self) -> None:
        """News may be lost, so the log itself is the last word on what has happened."""
        await asyncio.sleep(_TAIL_SECONDS if self.news.is_connected else _TAIL_SECONDS_WITHOUT_NEWS)
        self._position, updates = await self.store.updates(self._position)
        for update in updates:
            self._hear(update)

    async def _sweep_receipts(self) -> None:
        await self.store.drop_expired_receipts(system.now())
        await asyncio.sleep(_SWEEP_SECONDS)

    async def _finish_erasures(self) -> None:
        await self.store.finish_erasures()
        await asyncio.sleep(_ERASURES_SECONDS)


async def _forever(one_round: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await one_round()
        except Unavailable:
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            log.exception("background work failed")
            await asyncio.sleep(_RETRY_SECONDS)
