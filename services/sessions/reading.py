"""Views, events, recaps and exports, for a caller or for the holder of a published link."""

import asyncio
import hmac
from typing import Literal

from domain.core import replace
from domain.core.refusal import Forbidden, Illegal
from domain.table.history import Entry
from domain.table.session import Session
from projections import recap
from projections.events import event_json
from projections.view import view_json, view_of
from projections.viewer import Viewer
from projections.words import fill_json
from services import catalogue, system
from services.access.credentials import Caller
from services.errors import GameMissing, NotFound
from services.log.cache import LiveSession, SessionCache
from services.log.export import Export, export_of
from services.ports import Store
from services.urls import public_url

RecapFormat = Literal["json", "markdown", "html"]


class Reader:
    """One viewer's window on a session that is up to date."""

    def __init__(self, live: LiveSession, viewer: Viewer) -> None:
        self.live, self.viewer, self.session = live, viewer, live.session

    def view(self, at: int | None = None) -> bytes:
        if at is not None and at > self.session.version:
            raise NotFound(f"`at` is past the last version, which is {self.session.version}.")
        view = view_of(self.session, self.viewer, system.now(), at)
        if self.viewer.seat is not None and (link := published_link(self.session)):
            view = replace(view, published=public_url(f"/v1/published/{link}"))
        return fill_json(view_json(self.session, view), self.live.words)

    def event(self, version: int) -> bytes:
        entries = self.session.entries
        entry = entries[version - 1]
        if entry.cause != entries[-1].cause or not self.viewer.sees_unmasked(entry):
            return self._tell(entry)
        if version not in self.live.latest_told:
            self.live.latest_told[version] = self._tell(entry)
        return self.live.latest_told[version]

    def events(self, after: int, limit: int) -> bytes:
        last = min(after + limit, self.session.version)
        items = b",".join([self.event(version) for version in range(after + 1, last + 1)])
        more = b"%d" % last if last < self.session.version else b"null"
        return b'{"items":[%b],"next":%b}' % (items, more)

    async def recap(self, format: RecapFormat) -> bytes:
        """A long story takes a while, and other sessions' commands must not wait for it."""
        session, words = self.session.snapshot(), dict(self.live.words)
        return await asyncio.to_thread(_recap, session, self.viewer, words, format)

    def _tell(self, entry: Entry) -> bytes:
        return fill_json(event_json(entry, self.session, self.viewer), self.live.words)


class Reading:
    def __init__(self, store: Store, cache: SessionCache) -> None:
        self._store, self._cache = store, cache

    async def reader(self, caller: Caller, game: str, id: str, *, open: bool = False) -> Reader:
        caller.check_session(id)
        live = await self._cache.current(id)
        caller.check_access(live, game)
        seat = caller.seat_in(live)
        if open:
            _check_open(live.session, seat)
        return Reader(live, Viewer(seat, open))

    async def published(self, link: str) -> Reader:
        missing = NotFound("That link is not known, or has been revoked.")
        try:
            live = await self._cache.current(link.partition("-")[0])
        except GameMissing:
            raise
        except NotFound:
            raise missing from None
        if not hmac.compare_digest(link.encode(), (published_link(live.session) or "").encode()):
            raise missing
        catalogue.check_served(live.session.rules.about.slug)
        return Reader(live, Viewer.of_published(live.session))

    async def export(self, caller: Caller, game: str, id: str) -> Export:
        """Made from the store's own rows, so that an audit is of what is stored."""
        live = (await self.reader(caller, game, id, open=True)).live
        while True:
            rows, words = await self._store.read(id, 0)
            # A deletion between reading events and words would leave a gap that no event explains.
            await self._cache.catch_up(live)
            if live.session.version == len(rows):
                return await asyncio.to_thread(export_of, rows, words)


def _recap(session: Session, viewer: Viewer, words: dict[str, str], format: RecapFormat) -> bytes:
    story = recap.recap_of(session, viewer)
    if format == "json":
        return recap.as_json(story, words)
    render = recap.as_html if format == "html" else recap.as_markdown
    return render(story, words).encode()


def published_link(session: Session) -> str | None:
    version = session.now.table.published
    if version is None:
        return None
    mac = hmac.digest(session.seed.encode(), f"published:{version}".encode(), "sha256")
    return f"{session.id}-{mac[:16].hex()}"


def _check_open(session: Session, seat: int | None) -> None:
    if seat is None:
        raise Forbidden("watcher", "The log opens to the seats, not to watchers.")
    if session.now.status != "ended":
        raise Illegal("log_closed", "The log opens when the game has ended.")
    if not session.now.log_is_open:
        raise Illegal("log_closed", "The log stays closed, since not every seat agreed to stop.")
