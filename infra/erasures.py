"""Deleting many words a slice at a time, so that other tables' commits pass in between.

The commit that erases deletes the first slice and notes that more is left, so a crash loses none.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from infra.batch import MOST_DELETIONS
from infra.database import Database
from infra.event_log import EventLog
from services.log.records import digests_deleted_by
from services.ports import Commit


class Erasures:
    def __init__(
        self,
        database: Database,
        in_thread: Callable[..., Awaitable[Any]],
        submit: Callable[[Commit], Awaitable[None]],
    ) -> None:
        self._database, self._in_thread, self._submit = database, in_thread, submit

    async def finish(self, commit: Commit) -> None:
        """Does what a stored commit has left to do."""
        if rest := commit.deleted[MOST_DELETIONS:]:
            await self._delete(commit.session, commit.rows[0].version, rest)
        await self._in_thread(self._database.scrub)

    async def resume(self) -> None:
        """Finishes every erasure that is noted. It does no harm if another node is at it too."""
        noted = await self._in_thread(
            self._database.query, "SELECT session, version, events FROM tabletale_erasures"
        )
        for session, version, events in noted:
            digests = await self._in_thread(self._digests, session, version, events)
            await self._delete(session, version, digests)
        # A node that died may also have left this undone.
        await self._in_thread(self._database.scrub)

    def _digests(self, session: str, version: int, events: int) -> list[str]:
        rows, _ = EventLog(self._database).read(session, version - 1, events)
        return [digest for row in rows for digest in digests_deleted_by(row)]

    async def _delete(self, session: str, version: int, digests: Sequence[str]) -> None:
        for start in range(0, len(digests), MOST_DELETIONS):
            await self._submit(Commit(session, deleted=digests[start : start + MOST_DELETIONS]))
        done = "DELETE FROM tabletale_erasures WHERE session = ? AND version = ?"
        await self._in_thread(self._database.write, done, (session, version))
