"""Appends a decision to the log. Nothing else writes events."""

from collections.abc import Callable, Sequence

from domain.core.prose import Words
from domain.mechanics.ballot import Vote
from domain.table import consent, erasure, expiry, seats
from domain.table.history import Moment
from domain.table.session import Decision
from services import metrics, system
from services.errors import Conflict, SessionFull
from services.log import records
from services.log.cache import LiveSession, SessionCache
from services.ports import Commit, Credential, Head, Receipt, Store, Update

MOST_EVENTS = 100_000
MOST_STORED_BYTES = 64 * 2**20
_EVENTS_KEPT_FOR_CLOSING = 5_000
_CLOSING_COMMANDS = (
    consent.Abandon,
    consent.Unpublish,
    erasure.EraseMe,
    erasure.Strike,
    # An overdue timer is ended before any command is judged, a closing one included.
    expiry.ExpireTimer,
    seats.ReplaceHost,
)


class LogWriter:
    def __init__(
        self, store: Store, cache: SessionCache, announce: Callable[[Commit, Update], None]
    ) -> None:
        self._store = store
        self._cache = cache
        self._announce = announce

    async def append(
        self,
        live: LiveSession,
        decision: Decision,
        words: Sequence[Words] = (),
        credentials: Sequence[Credential] = (),
        receipt: Receipt | None = None,
    ) -> None:
        """Commits the decision. After a `Conflict`, the session has been brought up to date."""
        _check_room(live, decision)
        session = live.session
        rows = records.chain(session, decision, system.random_hex, live.app)
        deleted = [digest for row in rows for digest in records.digests_deleted_by(row)]
        head, follows = _head(live, decision), records.last_hash(session)
        commit = Commit(session.id, rows, words, deleted, credentials, receipt, head, follows)
        try:
            await self._store.commit(commit)
        except Conflict:
            metrics.CONFLICTS.inc()
            await self._cache.catch_up(live)
            # A commit whose reply was lost, and which was sent again, conflicts with itself.
            last = rows[-1]
            stored = session.entries[last.version - 1 : last.version]
            if not stored or stored[0].hash != records.open_envelope(last.state).hash:
                raise
        live.extend(rows, words)
        self._cache.keep(live)
        metrics.COMMANDS.labels(session.rules.about.slug).inc()
        self._announce(commit, Update(session.id, session.version, bool(deleted), live.app))


def time_for(live: LiveSession) -> int:
    """Nodes' clocks differ, and a session's time must not run backward."""
    entries = live.session.entries
    return max(system.now(), entries[-1].at) if entries else system.now()


def _check_room(live: LiveSession, decision: Decision) -> None:
    version = live.session.version
    if version < MOST_EVENTS and live.stored_bytes < MOST_STORED_BYTES:
        return
    is_closing = isinstance(decision.command, _CLOSING_COMMANDS) or (
        decision.steps[0].of_table and isinstance(decision.command, Vote)
    )
    if not is_closing or version >= MOST_EVENTS + _EVENTS_KEPT_FOR_CLOSING:
        raise SessionFull


def _head(live: LiveSession, decision: Decision) -> Head | None:
    session = live.session
    is_plain_move = not decision.steps[0].of_table and not hasattr(session.now.game, "timers")
    if is_plain_move and live.app is None and not session.now.table.had_bots:
        return None
    after = session.after(decision.steps)
    if live.app is None and not _may_have_work(session.now) and not _may_have_work(after):
        return None
    waiting = session.waiting_on(after)
    timer = expiry.next_timer(after)
    # A bot's exact time is worked out, and put in place of this, when its turn is looked at.
    waits_on_bot = any(after.table.seats[seat].bot for seat in waiting)
    due_at = decision.at if waits_on_bot else timer.deadline if timer else None
    slug = session.rules.about.slug
    return Head(session.id, slug, live.app, after.status, after.version, tuple(waiting), due_at)


def _may_have_work(moment: Moment) -> bool:
    return moment.table.had_bots or expiry.next_timer(moment) is not None
