"""The `Store` port: events through an eventsourcing recorder, and the tables beside them."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from domain.core.prose import Words
from infra.batch import Batch
from infra.database import EVENTS, ConnectionLost, Database
from infra.group_commit import GroupCommit
from services.errors import Unavailable
from services.ports import AppKey, Commit, Credential, Head, Receipt, StoredRow, Update

T = TypeVar("T")

_READERS = 4
_GIVE_UP_SECONDS = 6
_MOST_UPDATES_AT_ONCE = 100_000
_EVENTS_AND_WORDS_AFTER = f"""
    SELECT originator_version, topic, state, NULL, NULL, NULL FROM {EVENTS}
    WHERE originator_id = ? AND originator_version > ?
    UNION ALL
    SELECT NULL, NULL, NULL, digest, salt, text FROM tabletale_words
    WHERE session = ? AND version > ?
    ORDER BY 1"""


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._writer = GroupCommit(self._write, _GIVE_UP_SECONDS)

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown(cancel_futures=True)
        self.database.close()

    async def commit(self, commit: Commit) -> None:
        await self._writer.submit(commit)

    async def read(self, session: str, after: int) -> tuple[list[StoredRow], list[Words]]:
        if after == 0:
            return await self.in_thread(self._read_stream, session)
        # A listener on another node waits for this, so it is one trip to the database and not two.
        rows = await self._query(_EVENTS_AND_WORDS_AFTER, session, after, session, after)
        events = [StoredRow(*row[:3]) for row in rows if row[0]]
        return events, [Words(*row[3:]) for row in rows if not row[0]]

    async def position(self) -> int:
        return await self.in_thread(self.database.recorder.max_notification_id) or 0

    async def updates(self, after: int) -> tuple[int, list[Update]]:
        position = self.database.position_column
        rows = await self._query(
            f"""SELECT originator_id, max(originator_version), max(position),
                       max(CASE WHEN topic IN (?, ?) THEN 1 ELSE 0 END)
                FROM (SELECT originator_id, originator_version, topic, {position} AS position
                      FROM {EVENTS} WHERE {position} > ? ORDER BY {position} LIMIT ?) AS recent
                GROUP BY originator_id""",
            *("table.WordsStruck", "table.WordsErased", after, _MOST_UPDATES_AT_ONCE),
        )
        updates = [Update(session, version, bool(erased)) for session, version, _, erased in rows]
        return max((row[2] for row in rows), default=after), updates

    async def credential(self, hash: str) -> Credential | None:
        rows = await self._query("SELECT * FROM tabletale_credentials WHERE hash = ?", hash)
        return Credential(*rows[0]) if rows else None

    async def receipt(self, hash: str) -> Receipt | None:
        rows = await self._query("SELECT * FROM tabletale_receipts WHERE hash = ?", hash)
        return Receipt(*rows[0]) if rows else None

    async def drop_expired_receipts(self, now: int) -> None:
        await self._change("DELETE FROM tabletale_receipts WHERE expires_at < ?", now)

    async def due(self, before: int, limit: int) -> list[Head]:
        sql = "SELECT * FROM tabletale_heads WHERE due_at <= ? ORDER BY due_at LIMIT ?"
        return [_head(row) for row in await self._query(sql, before, limit)]

    async def reschedule(self, session: str, version: int, due_at: int | None) -> None:
        sql = "UPDATE tabletale_heads SET due_at = ? WHERE session = ? AND version <= ?"
        await self._change(sql, due_at, session, version)

    async def heads(
        self, app: str, after: int, limit: int, game: str | None = None, status: str | None = None
    ) -> list[Head]:
        sql = """SELECT * FROM tabletale_heads WHERE app = ? AND position > ?
                 AND game = coalesce(?, game) AND status = coalesce(?, status)
                 ORDER BY position LIMIT ?"""
        return [_head(row) for row in await self._query(sql, app, after, game, status, limit)]

    async def add_key(self, key: AppKey) -> None:
        await self._change("INSERT INTO tabletale_keys VALUES (?, ?, ?, ?, ?)", *astuple(key))

    async def key(self, hash: str) -> AppKey | None:
        rows = await self._query("SELECT * FROM tabletale_keys WHERE hash = ?", hash)
        return AppKey(*rows[0]) if rows else None

    async def keys(self) -> list[AppKey]:
        rows = await self._query("SELECT * FROM tabletale_keys ORDER BY created_at")
        return [AppKey(*row) for row in rows]

    async def revoke_key(self, id: str, now: int) -> None:
        sql = "UPDATE tabletale_keys SET revoked_at = ? WHERE id = ? AND revoked_at IS NULL"
        await self._change(sql, now, id)

    async def in_thread(self, work: Callable[..., T], *args: Any) -> T:
        """Runs blocking work that is safe to do twice."""
        loop = asyncio.get_running_loop()
        try:
            return await _promptly(loop.run_in_executor(self._readers, work, *args))
        except ConnectionLost:
            return await _promptly(loop.run_in_executor(self._readers, work, *args))

    async def _query(self, sql: str, *params: Any) -> list[tuple[Any, ...]]:
        return await self.in_thread(self.database.query, sql, params)

    async def _change(self, sql: str, *params: Any) -> None:
        await self.in_thread(self.database.write, sql, params)

    def _read_stream(self, session: str) -> tuple[list[StoredRow], list[Words]]:
        events = self.database.recorder.select_events(session)
        sql = "SELECT digest, salt, text FROM tabletale_words WHERE session = ?"
        words = [Words(*row) for row in self.database.query(sql, (session,))]
        return [StoredRow(e.originator_version, e.topic, e.state) for e in events], words

    def _write(self, commits: Sequence[Commit]) -> None:
        self.database.append(Batch.of(commits))


async def _promptly(work: asyncio.Future[T]) -> T:
    try:
        async with asyncio.timeout(_GIVE_UP_SECONDS):
            return await work
    except TimeoutError:
        raise Unavailable from None


def _head(row: tuple[Any, ...]) -> Head:
    session, game, app, status, version, waiting_on, due_at, position = row
    waiting = tuple(msgspec.json.decode(waiting_on))
    return Head(session, game, app, status, version, waiting, due_at, position)
