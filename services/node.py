"""One running copy of the service: its use cases, and the loops that run beside requests."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from services import system
from services.access.authenticator import Authenticator
from services.access.people import People
from services.access.ports import PeopleStore
from services.access.ties import Ties
from services.analytics.baseline import Baselines
from services.analytics.ports import CounterStore
from services.analytics.read_model import Analytics
from services.audit.signing import Signer
from services.background.scheduler import Scheduler
from services.background.stopping import stop
from services.errors import Diverged, Unavailable
from services.heavy.backlog import Pacer
from services.heavy.queue import HeavyWork
from services.log.cache import SessionCache
from services.log.writer import LogWriter
from services.notices.notices import Notices
from services.ports import Commit, Limiter, News, Store, Update
from services.sessions.commands import Commands
from services.sessions.following import Following
from services.sessions.invitations import Invitations
from services.sessions.listing import Listing
from services.sessions.my_feed import MyFeed
from services.sessions.reading import Reading
from services.sessions.rematch import Rematches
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
        people: PeopleStore,
        notices: Notices,
        *,
        cache_bytes: int,
        bot_pace: int,
    ) -> None:
        self.store, self.news, self.limiter = store, news, limiter
        self.cache = SessionCache(store, cache_bytes)
        self.authenticator = Authenticator(store, people, self.cache)
        self.notices = notices
        writer = LogWriter(store, self.cache, self._announce, notices.dispatcher.is_in_use)
        self.seating = Seating(store, people, self.cache, writer)
        self.commands = Commands(store, self.cache, writer)
        self.pacer = Pacer()
        self.heavy, self.signer = HeavyWork(), signer
        self.reading = Reading(store, self.cache, self.heavy, signer)
        self.listing = Listing(store, people, self.cache)
        self.following = Following(store, self.cache, self.authenticator, self.pacer, self.listing)
        self.my_feed = MyFeed(people, self.listing, self.authenticator, self.following)
        self.people = People(store, people)
        self.ties = Ties(store, people, self.cache, self.authenticator, self.commands)
        self.invitations = Invitations(store, people, self.cache, self.seating)
        self.rematches = Rematches(store, self.cache, self.seating, self.commands)
        self._people_store = people
        self.analytics = Analytics(counters, self.heavy)
        self.baselines = Baselines(self.heavy)
        self.scheduler = Scheduler(store, people, self.cache, writer, self.commands, bot_pace)
        self._position = 0
        self.cache.on_drop.append(self.authenticator.forget)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._position = await self.store.position()
        await self.signer.current()
        rounds = (
            self._tail_the_log,
            self.scheduler.run_when_due,
            self.my_feed.look_for_new_ties,
            self._sweep_receipts,
            self._finish_erasures,
            self.analytics.follow,
            self.notices.dispatcher.send_when_due,
            self.notices.dispatcher.sweep,
        )
        tasks = [asyncio.create_task(_forever(each)) for each in rounds]
        tasks.append(asyncio.create_task(self.news.listen(self._hear)))
        try:
            yield
        finally:
            self.following.close()
            await stop(tasks)
            await self.notices.dispatcher.close()
            await self.heavy.close()

    def _announce(self, commit: Commit, update: Update) -> None:
        self.following.hear(update)
        self.my_feed.hear(update)
        self.news.publish(update)
        if commit.notices:
            self.notices.dispatcher.wake()
        if commit.head and commit.head.due_at:
            self.scheduler.expect(commit.head.due_at)

    def _hear(self, update: Update) -> None:
        self.cache.hear(update)
        self.my_feed.hear(update)
        self.following.hear(update)

    async def _tail_the_log(self) -> None:
        """News may be lost, so the log itself is the last word on what has happened."""
        await asyncio.sleep(_TAIL_SECONDS if self.news.is_connected else _TAIL_SECONDS_WITHOUT_NEWS)
        try:
            await self.cache.check_newest()
            self._position, updates = await self.store.updates(self._position)
        except Diverged:
            self._position = await self.store.position()
            self.cache.drop_all()
            return
        for update in updates:
            self._hear(update)

    async def _sweep_receipts(self) -> None:
        await self.store.drop_expired_receipts(system.now())
        await self._people_store.drop_expired(system.now())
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
