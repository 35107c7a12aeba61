"""Work that falls due with nobody connected: timers, deadlines and bots' moves.

Every node looks for it. The log lets one of them append, and the rest then find nothing to do.
"""

import asyncio
import logging
from contextlib import suppress

from domain.core.prose import seal
from domain.table import expiry
from services import system
from services.access.ports import PeopleStore
from services.background.due_work import next_work
from services.errors import Conflict, GameMissing, SessionFull, Unavailable
from services.log import records
from services.log.cache import LiveSession, SessionCache
from services.log.writer import LogWriter, time_for
from services.notifier import Notifier
from services.ports import Head, Store
from services.sessions.commands import Commands

_LOOK_EVERY = 500
_AT_ONCE = 64
_TYPING_HOLDS = 10
"""So many times the bots' pace."""
_AFTER_A_FAULT = 60_000

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(
        self,
        store: Store,
        people: PeopleStore,
        cache: SessionCache,
        writer: LogWriter,
        commands: Commands,
        bot_pace: int,
    ) -> None:
        self._store, self._cache, self._writer, self._commands = store, cache, writer, commands
        self._people, self._bot_pace = people, bot_pace
        self._notifier = Notifier()
        self._next_look = 0

    def expect(self, due_at: int) -> None:
        if due_at < self._next_look:
            self._next_look = due_at
            self._notifier.notify()

    async def hold_bots(self, live: LiveSession) -> None:
        """Someone is typing. Who it is, is not kept."""
        if any(seat.bot for seat in live.session.now.table.seats):
            until = system.now() + _TYPING_HOLDS * self._bot_pace
            await self._people.note_typing(live.session.id, until)

    async def run_when_due(self) -> None:
        """One round: does what is due, then waits until more may be."""
        now = system.now()
        self._next_look = now + _LOOK_EVERY
        heads = await self._store.due(self._next_look, _AT_ONCE)
        due = [head for head in heads if (head.due_at or 0) <= now]
        if due:
            await asyncio.gather(*map(self._attend, due))
            return
        self._next_look = min([self._next_look, *(head.due_at or 0 for head in heads)])
        while (wait := self._next_look - system.now()) > 0:
            await self._notifier.wait(wait / 1000)

    async def _attend(self, head: Head) -> None:
        try:
            live = await self._cache.current(head.session)
            async with live.writing:
                with suppress(Conflict):
                    await self._act(live)
        except Unavailable:
            raise
        except SessionFull:
            # Its bots rest until a closing command, such as a vote, gives it a due time again.
            await self._store.reschedule(head.session, head.version, None)
        except Exception as error:
            about = {"fields": {"session": head.session}}
            if isinstance(error, GameMissing):
                log.warning("scheduled work is put off: %s", error, extra=about)
            else:
                log.exception("scheduled work failed", extra=about)
            await self._store.reschedule(head.session, head.version, system.now() + _AFTER_A_FAULT)

    async def _act(self, live: LiveSession) -> None:
        session = live.session
        has_bots = any(seat.bot for seat in session.now.table.seats)
        typing_until = await self._people.typing_until(session.id) if has_bots else 0
        await self._commands.expire_timers(live)
        work, now = next_work(session, self._bot_pace, typing_until), time_for(live)
        timer = expiry.next_timer(session.now)
        if work and work.at <= now and not (timer and timer.deadline <= now):
            command, words = seal(work.command, system.random_hex)
            stored = records.as_stored(session, command)
            await self._writer.append(
                live, session.decide(work.seat, stored, now, is_services=True), words
            )
        else:
            await self._store.reschedule(session.id, session.version, work.at if work else None)
