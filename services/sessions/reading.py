"""Views, events, receipts, recaps and exports, for a caller or a published link."""

import dataclasses
import hmac
from collections.abc import AsyncGenerator, Callable, Collection, Hashable, Iterable, Mapping
from functools import partial

from domain.core import Kind, replace
from domain.core.refusal import Forbidden, Illegal
from domain.table.history import Entry
from domain.table.session import Session
from projections.actions import EVERY_KIND
from projections.events import event_json
from projections.recap import Edition
from projections.shown_words import as_published
from projections.view import View, view_json, view_of
from projections.viewer import Viewer
from projections.words import fill_json
from services import catalogue, system
from services.access.credentials import Caller
from services.audit.signing import Signer
from services.errors import GameMissing, NotFound
from services.heavy.backlog import Pacer, batch_of
from services.heavy.queue import HeavyWork, Job, Output
from services.log.cache import LiveSession, SessionCache
from services.log.export import ExportHead
from services.ports import Store
from services.sessions import whole_log
from services.urls import public_url


class Reader:
    """One viewer's window on a session that is up to date."""

    def __init__(self, live: LiveSession, viewer: Viewer) -> None:
        self.live, self.viewer, self.session = live, viewer, live.session
        self.words: Mapping[str, str] = live.words
        if viewer.public:
            self.session, self.words = _as_published(live)

    def view(self, at: int | None = None, kinds: Collection[Kind] = EVERY_KIND) -> bytes:
        return fill_json(view_json(self.session, self.unworded_view(at, kinds)), self.words)

    def text(
        self, at: int | None, kinds: Collection[Kind] | None, after: int | None, *, full: bool
    ) -> str:
        """The table's own actions are explained only when `kinds` asks for them."""
        from projections.text.view import view_text

        view, asked = self.unworded_view(at, kinds or EVERY_KIND), Kind.TABLE in (kinds or ())
        return view_text(
            self.session, view, self.viewer, self.words, after, full=full, explain_table=asked
        )

    def unworded_view(self, at: int | None = None, kinds: Collection[Kind] = EVERY_KIND) -> View:
        if at is not None and at > self.session.version:
            raise NotFound(f"`at` is past the last version, which is {self.session.version}.")
        view = view_of(self.session, self.viewer, system.now(), at, kinds)
        if self.viewer.seat is not None and (link := published_link(self.session)):
            return replace(view, published=public_url(f"/v1/published/{link}"))
        return view

    def event(self, version: int) -> bytes:
        entries = self.session.entries
        entry = entries[version - 1]
        if entry.cause != entries[-1].cause or not self.viewer.sees_unmasked(entry):
            return self._tell(entry)
        if version not in self.live.latest_told:
            self.live.latest_told[version] = self._tell(entry)
        return self.live.latest_told[version]

    async def events(self, after: int, limit: int, pacer: Pacer) -> AsyncGenerator[bytes]:
        """A page of events as JSON, in pieces."""
        last = min(after + limit, self.session.version)
        more = b"%d" % last if last < self.session.version else b"null"
        yield b'{"items":['
        while after < last:
            batch = batch_of(self.event, after, last)
            after += len(batch)
            yield b",".join([told for _, told in batch]) + b"," * (after < last)
            if after < last:
                await pacer.rest(self.session.id)
        yield b'],"next":%b}' % more

    def _tell(self, entry: Entry) -> bytes:
        return fill_json(event_json(entry, self.session, self.viewer), self.words)


class Reading:
    def __init__(self, store: Store, cache: SessionCache, heavy: HeavyWork, signer: Signer) -> None:
        self._store, self._cache, self._heavy, self._signer = store, cache, heavy, signer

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

    async def receipt(self, reader: Reader) -> str:
        session = reader.session
        head = ExportHead(session.version, session.entries[-1].hash)
        return await self._signer.sign(session.id, session.rules.about.slug, head)

    async def recap(self, reader: Reader, edition: Edition) -> Output:
        return await self.from_whole_log(reader, whole_log.write_recap, reader.viewer, edition)

    async def export(self, reader: Reader) -> Output:
        return await self._from_signed_log(reader, whole_log.write_signed_export)

    async def audit(self, reader: Reader) -> Output:
        return await self._from_signed_log(reader, whole_log.write_audit)

    async def from_whole_log(
        self, reader: Reader, work: Callable[..., Iterable[bytes]], *arguments: Hashable
    ) -> Output:
        """Runs `work(pages, *arguments)` in a worker, where `whole_log.load(pages)` folds them."""
        feed = partial(whole_log.stored_pages, self._store, reader.live, reader.session.version)
        return await self._run(reader.live, Job(work, feed, arguments))

    async def _from_signed_log(
        self, reader: Reader, work: Callable[..., Iterable[bytes]]
    ) -> Output:
        assert reader.viewer.open
        session = reader.session
        feed = partial(whole_log.signed_pages, self._store, reader.live, self._signer)
        names = (session.id, session.rules.about.slug, session.seed)
        return await self._run(reader.live, Job(work, feed, names))

    async def _run(self, live: LiveSession, job: Job) -> Output:
        session = live.session
        return await self._heavy.run(
            dataclasses.replace(
                job, owner=session.id, version=session.entries[-1].hash, size=live.stored_bytes
            )
        )


def _as_published(live: LiveSession) -> tuple[Session, Mapping[str, str]]:
    """Once a version, since it goes through every withheld passage and anyone may ask."""
    derived, version = live.session.derived, live.session.version
    if derived.get("as published", (None,))[0] != version:
        derived["as published"] = (version, as_published(live.session, live.words))
    shown: tuple[Session, Mapping[str, str]] = derived["as published"][1]
    return shown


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
