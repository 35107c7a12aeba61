"""Appends a decision to the log. Nothing else writes events."""

from collections.abc import Callable, Sequence

from domain.core.prose import Words
from domain.table.play import Decision
from services import metrics, system
from services.errors import Conflict, SessionFull
from services.log import closing, records
from services.log.cache import LiveSession, SessionCache
from services.log.standing import head_of, standing_of
from services.notices.notice import notices_of
from services.ports import Commit, Credential, Receipt, Store, Tie, Update

MOST_EVENTS = 100_000
MOST_STORED_BYTES = 64 * 2**20
_EVENTS_KEPT_FOR_CLOSING = 5_000


class LogWriter:
    def __init__(
        self,
        store: Store,
        cache: SessionCache,
        announce: Callable[[Commit, Update], None],
        wants_notices: Callable[[], bool] = lambda: True,
    ) -> None:
        self._store = store
        self._cache = cache
        self._announce = announce
        self._wants_notices = wants_notices

    async def append(
        self,
        live: LiveSession,
        decision: Decision,
        words: Sequence[Words] = (),
        credentials: Sequence[Credential] = (),
        receipt: Receipt | None = None,
        ties: Sequence[Tie] = (),
    ) -> None:
        """Commits the decision. After a `Conflict`, the session has been brought up to date."""
        _check_room(live, decision)
        session = live.session
        rows = records.chain(session, decision, system.random_hex, live.app)
        deleted = [digest for row in rows for digest in records.digests_deleted_by(row)]
        after, follows = (
            session.foresee(records.steps_in(session, rows)),
            records.last_hash(session),
        )
        turns = session.tracker.after(decision, after)
        head = head_of(session, after, turns, live.app, decision.at)
        standing = standing_of(session, after, turns, decision.at)
        notices = notices_of(session.now, decision, after, turns) if self._wants_notices() else ()
        commit = Commit(
            session.id,
            rows,
            words,
            deleted,
            credentials,
            receipt,
            head,
            follows,
            standing,
            ties,
            notices,
        )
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
        await self._cache.extend(live, rows, words)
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
    has_spare_events = version < MOST_EVENTS + _EVENTS_KEPT_FOR_CLOSING
    if not closing.is_allowed(live.session, decision, has_spare_events):
        raise SessionFull
