"""A person's tables as they change, on one connection."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable

import msgspec

from services import system
from services.access.authenticator import Authenticator
from services.access.credentials import Caller
from services.access.ports import PeopleStore
from services.notifier import Notifier
from services.ports import Update
from services.sessions.following import QUIET_SECONDS, Batch, Following
from services.sessions.listing import Listing

_AT_ONCE = 50
_LOOK_FOR_NEW_TIES_SECONDS = 0.5
_CLOCKS_AGREE_WITHIN = 5_000


class _Listener:
    def __init__(self) -> None:
        self.notifier = Notifier()
        self.sessions: set[str] = set()
        self.unseen: set[str] = set()
        """Tables that have become the person's, perhaps with no new event."""
        self.has_news = True

    def wake(self) -> None:
        self.has_news = True
        self.notifier.notify()


class MyFeed:
    """An idle listener costs no query: it is woken only by news of its own tables."""

    def __init__(
        self,
        people: PeopleStore,
        listing: Listing,
        authenticator: Authenticator,
        following: Following,
    ) -> None:
        self._people, self._listing = people, listing
        self._authenticator, self._following = authenticator, following
        self._by_person: defaultdict[str, set[_Listener]] = defaultdict(set)
        self._by_session: defaultdict[str, set[_Listener]] = defaultdict(set)
        following.on_close(self._wake_all)

    def hear(self, update: Update) -> None:
        for listener in self._by_session.get(update.session, ()):
            listener.wake()

    async def look_for_new_ties(self) -> None:
        """One round. One query serves every listener on this node."""
        since = system.now() - _CLOCKS_AGREE_WITHIN
        await asyncio.sleep(_LOOK_FOR_NEW_TIES_SECONDS)
        for person, session in await self._people.newly_tied(since) if self._by_person else ():
            for listener in self._by_person.get(person, ()):
                if session not in listener.sessions:
                    self._watch(listener, [session])
                    listener.unseen.add(session)
                    listener.wake()

    async def tables(
        self, caller: Caller, person: str, after: int, follow: bool
    ) -> AsyncGenerator[Batch]:
        listener = _Listener()
        with self._following.counted(caller):
            self._by_person[person].add(listener)
            try:
                self._watch(listener, (tie.session for tie in await self._people.ties(person)))
                async for batch in self._batches(listener, caller, person, after, follow):
                    yield batch
            finally:
                _drop(self._by_person, [person], listener)
                _drop(self._by_session, listener.sessions, listener)

    async def _batches(
        self, listener: _Listener, caller: Caller, person: str, after: int, follow: bool
    ) -> AsyncGenerator[Batch]:
        lost: set[str] = set()
        while not self._following.is_closing:
            await self._authenticator.identify(caller.secret)
            if not listener.has_news:
                if not follow:
                    return
                if not await listener.notifier.wait(QUIET_SECONDS):
                    yield []
                continue
            listener.has_news, unseen = False, [*listener.unseen][:_AT_ONCE]
            listener.unseen.difference_update(unseen)
            tables = await self._listing.changed_tables(person, after, _AT_ONCE)
            listener.has_news |= bool(tables or listener.unseen)
            if unseen:
                adopted = await self._listing.changed_tables(person, 0, _AT_ONCE, unseen)
                tables = [each for each in adopted if each.position <= after] + tables
            batch: list[tuple[int, bytes]] = []
            for table in tables:
                after = max(after, table.position)
                # What happens at a table is no business of someone who no longer sits there.
                if table.seat is not None or table.id not in lost:
                    batch.append((after, msgspec.json.encode(table)))
                (lost.add if table.seat is None else lost.discard)(table.id)
            if batch:
                yield batch

    def _watch(self, listener: _Listener, sessions: Iterable[str]) -> None:
        for session in sessions:
            listener.sessions.add(session)
            self._by_session[session].add(listener)

    def _wake_all(self) -> None:
        for listeners in self._by_person.values():
            for listener in listeners:
                listener.wake()


def _drop(index: dict[str, set[_Listener]], keys: Iterable[str], listener: _Listener) -> None:
    for key in keys:
        index[key].discard(listener)
        if not index[key]:
            del index[key]
