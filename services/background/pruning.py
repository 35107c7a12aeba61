"""Housekeeping that an operator asks for: ending idle tables, and erasing old games' words."""

from collections.abc import AsyncIterator
from typing import Literal

from domain.core import Value
from domain.core.refusal import Refusal
from domain.core.sentences import milliseconds
from domain.table.pruning import AbandonIdle, ExpireWords
from services.errors import Conflict, Unavailable
from services.log import records
from services.log.cache import SessionCache
from services.log.inventory import Inventory, StoredSession
from services.log.writer import LogWriter, time_for
from services.ports import Store

Action = Literal["abandon", "erase"]


class Pruned(Value, frozen=True):
    """What was done to a session or, with a `fault`, why it could not be."""

    session: str
    action: Action
    fault: str | None = None


class Pruner:
    """It appends as a node does, so it is safe beside running nodes."""

    def __init__(self, store: Store, inventory: Inventory, *, is_dry_run: bool) -> None:
        self._store, self._inventory, self._is_dry_run = store, inventory, is_dry_run
        self._cache = SessionCache(store, most_bytes=0)
        self._writer = LogWriter(store, self._cache, lambda *_: None)

    async def prune(
        self, idle_since: int | None, ended_before: int | None
    ) -> AsyncIterator[Pruned]:
        """A table that is abandoned here ends now, so its words are left for a later run."""
        async for stored in self._inventory.sessions():
            ended = stored.ended_at_version
            action: Action = "erase" if ended else "abandon"
            cutoff = ended_before if ended else idle_since
            if cutoff is None or (ended and not stored.has_words):
                continue
            try:
                at = await self._time_of(stored.session, ended or stored.version)
                if at <= cutoff and await self._carry_out(stored, action):
                    yield Pruned(stored.session, action)
            except Unavailable:
                raise
            except Exception as error:
                # One broken session, or one whose game is not installed, must not stop the rest.
                fault = error.detail if isinstance(error, Refusal) else repr(error)
                yield Pruned(stored.session, action, fault)

    async def _time_of(self, session: str, version: int) -> int:
        [row], _ = await self._store.read(session, version - 1, 1)
        return milliseconds(records.read_record(records.open_envelope(row.state).record).at)

    async def _carry_out(self, stored: StoredSession, action: Action) -> bool:
        """Leaves a session alone if someone has touched it since it was listed."""
        live = await self._cache.get(stored.session)
        if live.session.version != stored.version:
            return False
        command = AbandonIdle() if action == "abandon" else ExpireWords()
        decision = live.session.decide(None, command, time_for(live))
        try:
            if not self._is_dry_run:
                await self._writer.append(live, decision)
        except Conflict:
            return False
        return True
