"""Sessions folded and kept in this process. The log is the truth; this only saves reading it."""

import asyncio
import logging
import math
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from domain.core.prose import Words
from services.errors import BrokenLog, Diverged, NotFound
from services.log import records
from services.log.live import Folded
from services.log.live import LiveSession as LiveSession
from services.log.pages import FIRST_PAGE_EVENTS, Page, pages, size_of
from services.log.threads import off_the_loop
from services.ports import Store, StoredRow, Update

_BYTES_IN_MEMORY_PER_BYTE_STORED = 3
_MOST_BYTES_FOLDED_ON_THE_LOOP = 128 * 2**10
_LONG_FOLD_BYTES = 4 * 2**20
_LONG_FOLDS_AT_ONCE = 2
_BROKEN_LOGS_KEPT = 1_000
_BROKEN_LOG_SECONDS = 60

log = logging.getLogger(__name__)


class SessionCache:
    def __init__(self, store: Store, most_bytes: int) -> None:
        self._store = store
        self._in_use: WeakValueDictionary[str, LiveSession] = WeakValueDictionary()
        self._recent: LRUCache[str, LiveSession] = LRUCache(
            most_bytes, lambda live: live.stored_bytes * _BYTES_IN_MEMORY_PER_BYTE_STORED
        )
        self._loading: dict[str, asyncio.Task[LiveSession]] = {}
        self._long_folds = asyncio.Semaphore(_LONG_FOLDS_AT_ONCE)
        self._broken: TTLCache[str, int] = TTLCache(_BROKEN_LOGS_KEPT, _BROKEN_LOG_SECONDS)
        self._newest: tuple[str, int, str] | None = None
        self.on_drop: list[Callable[[], None]] = []
        """For whatever else a node remembers of the store, and must forget with the sessions."""

    async def get(self, id: str) -> LiveSession:
        """The session as this node last saw it, which may be behind the log."""
        if live := self._in_use.get(id):
            return live
        if missing := self._broken.get(id):
            raise BrokenLog(missing)
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
        return await asyncio.shield(self._loading[id])

    async def current(self, id: str) -> LiveSession:
        """The session with all that was committed before this call, on any node."""
        live = await self.get(id)
        await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveSession) -> None:
        """Raises `Diverged` if the log lacks what this node has seen."""
        if live.is_dropped:
            raise Diverged
        session = live.session
        follows = records.last_hash(session) if session.version else None
        try:
            rows, words = await self._store.read(
                session.id, session.version, FIRST_PAGE_EVENTS, follows
            )
            if len(rows) == FIRST_PAGE_EVENTS:
                await self._catch_up_from_far(live)
            elif rows:
                await self.extend(live, rows, words)
        except Diverged:
            if not live.is_dropped:
                self.drop_all()
            raise
        if session.version:
            self.keep(live)

    async def catch_up_with_news(self, live: LiveSession) -> None:
        """One read serves every listener that the same news woke, and settles false news too."""
        async with live.catching_up:
            heard = live.heard_of
            if heard <= live.session.version:
                return
            live.heard_of = live.session.version
            try:
                await self.catch_up(live)
            except BaseException:
                live.heard_of = max(live.heard_of, heard)
                live.notifier.notify()
                raise

    async def extend(
        self, live: LiveSession, rows: Sequence[StoredRow], words: Sequence[Words]
    ) -> None:
        """Folds in whole commands that have been committed."""
        if size_of(rows) <= _MOST_BYTES_FOLDED_ON_THE_LOOP:
            live.extend(rows, words)
        else:
            async with live.drafting:
                if rows[-1].version > live.session.version:
                    draft = live.draft()
                    await off_the_loop(draft.fold, rows, words)
                    await _adopt(live, draft)
        session = live.session
        self._newest = session.id, session.version, records.last_hash(session)
        self.keep(live)

    def keep(self, live: LiveSession) -> None:
        if live.is_dropped:
            return
        self._in_use[live.session.id] = live
        if self._recent.getsizeof(live) <= self._recent.maxsize:
            self._recent[live.session.id] = live
        else:
            self._recent.pop(live.session.id, None)

    def hear(self, update: Update) -> None:
        live = self._in_use.get(update.session)
        if live is not None and update.version > live.session.version:
            live.heard_of = max(live.heard_of, update.version)
            live.notifier.notify()
            if update.erased:
                # Whoever is using it has just been woken, and catching up deletes the words.
                self._recent.pop(update.session, None)

    def wake_all(self) -> None:
        for live in list(self._in_use.values()):
            live.notifier.notify()

    async def check_newest(self) -> None:
        """Raises `Diverged` if the event last folded is gone. A log loses its newest first."""
        if self._newest:
            id, version, hash = self._newest
            await self._store.read(id, version, 0, hash)

    def drop_all(self) -> None:
        """Forgets every session and ends their streams, since the log has gone back."""
        log.error(
            "the database lacks events that this node has seen, as after a restore or a failover;"
            " dropping the cache"
        )
        for live in list(self._in_use.values()):
            # A listener that hears of news catches up, and so finds out.
            live.is_dropped, live.heard_of = True, sys.maxsize
        self.wake_all()
        for kept in (self._in_use, self._recent, self._broken):
            kept.clear()
        self._newest = None
        for forget in self.on_drop:
            forget()

    async def _load(self, id: str) -> LiveSession:
        try:
            log_pages = pages(self._store, id)
            first = await anext(log_pages, None) if id.isalnum() else None
            if first is None:
                raise NotFound
            opening = first[0][0]
            live = LiveSession(records.unfolded(opening), records.open_envelope(opening.state).app)
            draft = live.draft()
            await _fold(draft, first)
            await self._fold_pages(draft, log_pages)
            await _adopt(live, draft)
            self.keep(live := self._in_use.get(id, live))
            return live
        except BrokenLog as broken:
            fields = {"session": id, "missing_version": broken.missing}
            log.error("a session's log has a hole", extra={"fields": fields})
            self._broken[id] = broken.missing
            raise
        finally:
            del self._loading[id]

    async def _catch_up_from_far(self, live: LiveSession) -> None:
        async with live.drafting:
            draft, session = live.draft(), live.session
            rest = pages(self._store, session.id, session.version, records.last_hash(session))
            await self._fold_pages(draft, rest)
            await _adopt(live, draft)

    async def _fold_pages(self, draft: Folded, log_pages: AsyncIterator[Page]) -> None:
        """Long folds take turns, which bounds their memory. A short one never waits for them."""
        async with AsyncExitStack() as turn:
            long_from: float = draft.stored_bytes + _LONG_FOLD_BYTES
            async for page in log_pages:
                await _fold(draft, page)
                if draft.stored_bytes > long_from:
                    await turn.enter_async_context(self._long_folds)
                    long_from = math.inf


async def _adopt(live: LiveSession, draft: Folded) -> None:
    session = draft.session
    has_erased = session.now.table.deleted is not live.session.now.table.deleted
    if has_erased and len(session.worded) > FIRST_PAGE_EVENTS:
        # Otherwise the next view would pass over every erased passage, on the event loop.
        await off_the_loop(list, session.still_worded())
    live.adopt(draft)


async def _fold(draft: Folded, page: Page) -> None:
    if size_of(page[0]) <= _MOST_BYTES_FOLDED_ON_THE_LOOP:
        draft.fold(*page)
    else:
        await off_the_loop(draft.fold, *page)
