"""Sessions folded and kept in this process. The log is the truth; this only saves reading it."""

import asyncio
from collections.abc import Iterable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from domain.core.prose import Words
from domain.table.session import Session
from projections.shown_words import ShownWords
from services.errors import NotFound
from services.log import records
from services.notifier import Notifier
from services.ports import Store, StoredRow, Update

_FOLD_IN_A_THREAD_FROM = 500
_BYTES_IN_MEMORY_PER_BYTE_STORED = 3


class LiveSession:
    """A session with its words. It holds only what has been committed."""

    def __init__(self, session: Session, app: str | None) -> None:
        self.session = session
        self.app = app
        self.words = ShownWords()
        self.latest_told: dict[int, bytes] = {}
        """The last command's events, as told to everyone who sees them unmasked."""
        self.stored_bytes = 0
        self._weighed = 0
        self.heard_of = 0
        """The highest version that any node is known to have committed."""
        self.writing = asyncio.Lock()
        self.catching_up = asyncio.Lock()
        self.notifier = Notifier()

    def extend(self, rows: list[StoredRow], words: Iterable[Words]) -> None:
        self.latest_told.clear()
        deleted_before = self.session.now.table.deleted
        records.fold_rows(self.session, rows)
        deleted = self.session.now.table.deleted
        self.stored_bytes += sum(len(row.state) for row in rows if row.version > self._weighed)
        self._weighed = self.session.version
        for each in words:
            if each.digest not in deleted and each.digest not in self.words:
                self.words[each.digest] = each.text
                self.stored_bytes += len(each.text)
        if deleted is not deleted_before:
            for digest in deleted - deleted_before:
                self.words.pop(digest, None)
        self.words.follow(self.session)
        self.notifier.notify()


class SessionCache:
    def __init__(self, store: Store, most_bytes: int) -> None:
        self._store = store
        self._in_use: WeakValueDictionary[str, LiveSession] = WeakValueDictionary()
        self._recent: LRUCache[str, LiveSession] = LRUCache(
            most_bytes, lambda live: live.stored_bytes * _BYTES_IN_MEMORY_PER_BYTE_STORED
        )

    async def get(self, id: str) -> LiveSession:
        """The session as this node last saw it, which may be behind the log."""
        return self._in_use.get(id) or await self._load(id)

    async def current(self, id: str) -> LiveSession:
        """The session with all that was committed before this call, on any node."""
        live = self._in_use.get(id)
        if live is None:
            return await self._load(id)
        await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveSession) -> None:
        rows, words = await self._store.read(live.session.id, live.session.version)
        if rows and rows[-1].version > live.session.version:
            live.extend(rows, words)
        if live.session.version:
            self.keep(live)

    async def catch_up_with_news(self, live: LiveSession) -> None:
        """One read serves every listener that the same news woke."""
        async with live.catching_up:
            if live.heard_of > live.session.version:
                await self.catch_up(live)

    def keep(self, live: LiveSession) -> None:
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

    async def _load(self, id: str) -> LiveSession:
        rows, words = await self._store.read(id, 0) if id.isalnum() else ([], [])
        if not rows:
            raise NotFound
        if len(rows) < _FOLD_IN_A_THREAD_FROM:
            session = records.load_session(rows)
        else:
            session = await asyncio.to_thread(records.load_session, rows)
        live = self._in_use.get(id) or LiveSession(
            session, records.open_envelope(rows[0].state).app
        )
        if live.session is session or rows[-1].version > live.session.version:
            live.extend(rows, words)
        self.keep(live)
        # News that came while it was loading had no session to wake.
        await self.catch_up(live)
        return live
