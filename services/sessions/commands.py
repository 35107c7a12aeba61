"""Taking a seat's command: in order, judged on its merits, and at most once."""

from collections.abc import Callable, Container
from contextlib import suppress
from typing import Any

from domain.core import Command, Value
from domain.core.prose import Words, seal
from domain.core.refusal import Refusal
from domain.table import erasure, expiry, seats
from domain.table.editing import Amend
from domain.table.people import Forget
from domain.table.play import Decision
from projections.events import event_json, put_into_words
from projections.viewer import Viewer
from projections.words import fill_json
from services import system
from services.access.credentials import Caller, hash_of_code
from services.errors import Conflict, Stale, Unavailable
from services.log import records
from services.log.cache import LiveSession, SessionCache
from services.log.idempotency import Attempt
from services.log.threads import off_the_loop
from services.log.writer import LogWriter, time_for
from services.ports import Credential, Store
from services.sessions.seating import MOST_TRIES

_LONG_SESSION = 500


class _Done(Value, frozen=True):
    first: int
    last: int
    nonce: str | None


class Commands:
    def __init__(self, store: Store, cache: SessionCache, writer: LogWriter) -> None:
        self._store, self._cache, self._writer = store, cache, writer

    async def send(
        self,
        live: LiveSession,
        caller: Caller,
        command: Command[Any],
        key: str | None = None,
        only_at: Container[int] | None = None,
    ) -> bytes:
        """The reply, as JSON. `only_at` holds the versions on which the caller will act."""
        session = live.session
        attempt = Attempt(
            caller.signature, key, records.canonical([session.id, caller.as_seat, command])
        )
        sealed, words = seal(command, system.random_hex)
        sealed = records.as_stored(session, sealed)
        async with live.writing:
            for _ in range(MOST_TRIES):
                # The cached session is trusted until a commit or a refusal gives cause to doubt it.
                judged_at = session.version
                try:
                    done = await self._try(live, caller, command, sealed, words, attempt, only_at)
                    return _reply(live, caller, attempt, done)
                except Unavailable:
                    raise
                except (Conflict, Refusal) as failure:
                    await self._cache.catch_up(live)
                    if earlier := await attempt.earlier(self._store):
                        await self._cache.catch_up(live)
                        done = _Done(earlier.first_version, earlier.last_version, earlier.nonce)
                        return _reply(live, caller, attempt, done)
                    if isinstance(failure, Refusal) and session.version == judged_at:
                        raise
        raise Unavailable("The table is too busy.")

    async def send_own(
        self,
        live: LiveSession,
        command: Command[Any],
        seat: int | None = None,
        *,
        unless: Callable[[], bool] = bool,
    ) -> None:
        """A command that the service sends, in its own name or a seat's, unless it is done."""
        sealed, words = seal(command, system.random_hex)
        async with live.writing:
            for _ in range(MOST_TRIES):
                if unless():
                    return None
                with suppress(Conflict):
                    decision = await _decide(live, seat, sealed)
                    return await self._writer.append(live, decision, words)
        raise Unavailable("The table is too busy.")

    async def expire_timers(self, live: LiveSession) -> None:
        """The caller holds the session's lock."""
        session = live.session
        while (due := expiry.next_timer(session.now)) and due.deadline <= (now := time_for(live)):
            await self._writer.append(live, session.decide(None, expiry.ExpireTimer(due.id), now))

    async def _try(
        self,
        live: LiveSession,
        caller: Caller,
        unsealed: Command[Any],
        command: Command[Any],
        words: list[Words],
        attempt: Attempt,
        only_at: Container[int] | None,
    ) -> _Done:
        session = live.session
        await self.expire_timers(live)
        seat = caller.seat_in(live)
        if only_at is not None and session.version not in only_at:
            raise Stale(session.version)
        if isinstance(unsealed, Amend) and seat is not None:
            unsealed.check_fits(session, seat)
        try:
            decision = await _decide(live, seat, command)
        except Refusal as refusal:
            put_into_words(refusal, session, live.words)
            raise
        first, last = session.version + 1, session.version + len(decision.steps)
        mint = attempt.mint() if isinstance(command, seats.ReissueSeat) else None
        tickets = (
            [Credential(hash_of_code(mint.code("ticket")), "ticket", session.id, first)]
            if mint
            else []
        )
        await self._writer.append(
            live, decision, words, tickets, attempt.receipt(session.id, first, last, mint)
        )
        return _Done(first, last, mint.nonce if mint else None)


async def _decide(live: LiveSession, seat: int | None, command: Command[Any]) -> Decision:
    session = live.session
    if session.version < _LONG_SESSION or not isinstance(command, erasure.EraseMe | Forget):
        return session.decide(seat, command, time_for(live))
    # It lists every passage that the seat has written.
    still = session.snapshot()
    decision = await off_the_loop(still.decide, seat, command, time_for(live))
    if session.version != still.version:
        raise Conflict
    return decision


def _reply(live: LiveSession, caller: Caller, attempt: Attempt, done: _Done) -> bytes:
    """A retry is told afresh from the log, so it never brings back deleted words."""
    entries = live.session.entries[done.first - 1 : done.last]
    sender = entries[0].by
    viewer = Viewer(caller.seat_in(live) if sender is None else sender)
    events = ",".join([event_json(entry, live.session, viewer) for entry in entries])
    code = f'"{attempt.mint(done.nonce).code("ticket")}"' if done.nonce else "null"
    return fill_json(
        f'{{"version":{done.last},"events":[{events}],"join_code":{code}}}', live.words
    )
