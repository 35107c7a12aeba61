"""Work that falls due with nobody connected: timers running out, and bots' moves.

Every node looks for it. The log lets one of them append, and the rest then find nothing to do.
"""

import asyncio
import logging
from contextlib import suppress

from domain.core.prose import seal
from domain.table import expiry
from services import system
from services.background import bots
from services.errors import Conflict, GameMissing, SessionFull, Unavailable
from services.log import records
from services.log.cache import LiveSession, SessionCache
from services.log.writer import LogWriter, time_for
from services.notifier import Notifier
from services.ports import Head, Store
from services.sessions.commands import Commands

_LOOK_EVERY = 500
_AT_ONCE = 64
_AFTER_A_FAULT = 60_000

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(
        self,
        store: Store,
        cache: SessionCache,
        writer: LogWriter,
        commands: Commands,
        bot_pace: int,
    ) -> None:
        self._store, self._cache, self._writer, self._commands = store, cache, writer, commands
        self._bot_pace = bot_pace
        self._notifier = Notifier()
        self._next_look = 0

    def expect(self, due_at: int) -> None:
        if due_at < self._next_look:
            self._next_look = due_at
            self._notifier.notify()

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
        await self._commands.expire_timers(live)
        move, timer = bots.next_move(session, self._bot_pace), expiry.next_timer(session.now)
        now = time_for(live)
        if move and move.at <= now and not (timer and timer.deadline <= now):
            command, words = seal(move.command, system.random_hex)
            decision = session.decide(move.seat, records.as_stored(session, command), now)
            await self._writer.append(live, decision, words)
        else:
            times = [time for time in (move and move.at, timer and timer.deadline) if time]
            await self._store.reschedule(session.id, session.version, min(times, default=None))
