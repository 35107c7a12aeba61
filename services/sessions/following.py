"""Live feeds. A listener pulls from the log at its own pace, so a slow one holds one batch."""

from collections import Counter
from collections.abc import AsyncGenerator, Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

import msgspec

from domain.core import Kind
from projections.view_feed import ViewFeed
from projections.viewer import Viewer
from services import metrics
from services.access.authenticator import Authenticator
from services.access.credentials import Caller
from services.errors import TooMany
from services.heavy.backlog import Pacer, batch_of
from services.log.cache import LiveSession, SessionCache
from services.notifier import Notifier
from services.ports import Store, Update
from services.sessions.listing import Listing
from services.sessions.reading import Reader

MOST_STREAMS_A_TOKEN = 16
MOST_STREAMS_A_KEY = 1_000
QUIET_SECONDS = 15
_AT_ONCE = 50
_FEED_LOOKS_EVERY_SECONDS = 1

Batch = Sequence[tuple[int | str, bytes]]
"""JSON, each with an id or else the name of its kind. An empty batch says that the feed is alive.
"""


class Following:
    def __init__(
        self,
        store: Store,
        cache: SessionCache,
        authenticator: Authenticator,
        pacer: Pacer,
        listing: Listing,
    ) -> None:
        self._store, self._cache, self._authenticator = store, cache, authenticator
        self._pacer, self._listing = pacer, listing
        self._closers: list[Callable[[], None]] = []
        self._open: Counter[str] = Counter()
        self._app_notifiers: dict[str, Notifier] = {}
        self._app_news: Counter[str] = Counter()
        self.is_closing = False

    def check_room(self, caller: Caller) -> None:
        most = MOST_STREAMS_A_KEY if caller.app else MOST_STREAMS_A_TOKEN
        if self._open[caller.identity] >= most:
            raise TooMany("too_many_streams", f"This token has {most} streams open. Close one.", 5)

    def hear(self, update: Update) -> None:
        if update.app in self._app_notifiers:
            self._app_news[update.app] += 1
            self._app_notifiers[update.app].notify()

    def on_close(self, wake_streams: Callable[[], None]) -> None:
        self._closers.append(wake_streams)

    def close(self) -> None:
        """Ends every stream. Its client resumes on another node."""
        self.is_closing = True
        self._cache.wake_all()
        for wake_streams in self._closers:
            wake_streams()
        for notifier in self._app_notifiers.values():
            notifier.notify()

    async def events(
        self,
        live: LiveSession,
        caller: Caller,
        after: int,
        follow: bool,
        views: Collection[Kind] | None = None,
    ) -> AsyncGenerator[Batch]:
        """Raises `Unauthorized` as soon as the caller's token is ended.

        With `views`, the kinds of action wanted, the view follows whenever the events are all told.
        """
        feed = ViewFeed()
        with self.counted(caller):
            while not self.is_closing:
                if live.heard_of > live.session.version:
                    await self._cache.catch_up_with_news(live)
                if caller.credential is None:
                    await self._authenticator.identify(caller.secret)
                reader = Reader(live, Viewer(caller.seat_in(live)))
                last = live.session.version
                batch: list[tuple[int | str, bytes]] = [*batch_of(reader.event, after, last)]
                after += len(batch)
                if views is not None and after >= last != feed.version:
                    batch.append(
                        feed.advance(live.session, reader.unworded_view(None, views), live.words)
                    )
                if batch:
                    yield batch
                    if after < last:
                        await self._pacer.rest(live.session.id)
                elif not follow:
                    return
                elif live.heard_of <= live.session.version and not await live.notifier.wait(
                    QUIET_SECONDS
                ):
                    yield []

    async def sessions(
        self, caller: Caller, app: str, after: int, follow: bool
    ) -> AsyncGenerator[Batch]:
        """Each session's newest standing. Changes that nobody was listening for merge."""
        notifier, quiet = self._app_notifiers.setdefault(app, Notifier()), 0
        with self.counted(caller):
            while not self.is_closing:
                heard = self._app_news[app]
                await self._authenticator.identify(caller.secret)
                if heads := await self._store.heads(app, after, _AT_ONCE):
                    summaries = await self._listing.of_app(app, heads)
                    yield [(each.position, msgspec.json.encode(each)) for each in summaries]
                    after = heads[-1].position
                elif not follow:
                    return
                elif heard == self._app_news[app] and not await notifier.wait(
                    _FEED_LOOKS_EVERY_SECONDS
                ):
                    quiet += _FEED_LOOKS_EVERY_SECONDS
                    if quiet % QUIET_SECONDS == 0:
                        yield []

    @contextmanager
    def counted(self, caller: Caller) -> Iterator[None]:
        self.check_room(caller)
        self._open[caller.identity] += 1
        try:
            with metrics.STREAMS.track_inprogress():
                yield
        finally:
            self._open[caller.identity] -= 1
            if not self._open[caller.identity]:
                del self._open[caller.identity]
