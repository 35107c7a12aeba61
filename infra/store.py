"""The `Store` port: the events, and the tables beside them."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from domain.core.prose import Words
from infra.batch import Batch
from infra.breaker import Breaker
from infra.database import ConnectionLost, Database
from infra.erasures import Erasures
from infra.event_log import EventLog
from infra.group_commit import GroupCommit
from infra.readiness import Readiness
from services.errors import Unavailable
from services.log.pages import size_of
from services.ports import AppKey, Commit, Credential, Head, Receipt, StoredRow, Update

T = TypeVar("T")

_READERS = 4
_GIVE_UP_SECONDS = 6
_LARGE_COMMIT_BYTES = 2**19


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._log = EventLog(database)
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._writer = GroupCommit(self._write, _GIVE_UP_SECONDS)
        self._large_writer = GroupCommit(self._write, _GIVE_UP_SECONDS)
        """Other commits need not wait while a large one is sent and unpacked."""
        self._reads, self._writes = Breaker("read"), Breaker("write to")
        self._erasures = Erasures(database, self.in_thread, self._submit)
        self._readiness = Readiness(database, self._writes, _GIVE_UP_SECONDS)

    def close(self) -> None:
        self._writer.close()
        self._large_writer.close()
        self._readiness.close()
        self._readers.shutdown(cancel_futures=True)
        self.database.close()

    async def commit(self, commit: Commit) -> None:
        await self._submit(commit)
        if commit.deleted:
            await self._erasures.finish(commit)

    async def finish_erasures(self) -> None:
        await self._erasures.resume()

    async def check(self) -> None:
        await self._readiness.check()

    async def read(
        self, session: str, after: int, limit: int | None = None, follows: str | None = None
    ) -> tuple[list[StoredRow], list[Words]]:
        return await self.in_thread(self._log.read, session, after, limit, follows)

    async def position(self) -> int:
        return await self.in_thread(self._log.position)

    async def updates(self, after: int) -> tuple[int, list[Update]]:
        return await self.in_thread(self._log.updates, after)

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
        with self._reads:
            try:
                async with asyncio.timeout(_GIVE_UP_SECONDS):
                    try:
                        return await loop.run_in_executor(self._readers, work, *args)
                    except ConnectionLost:
                        return await loop.run_in_executor(self._readers, work, *args)
            except TimeoutError:
                raise Unavailable from None

    async def _query(self, sql: str, *params: Any) -> list[tuple[Any, ...]]:
        return await self.in_thread(self.database.query, sql, params)

    async def _change(self, sql: str, *params: Any) -> None:
        await self.in_thread(self.database.write, sql, params)

    async def _submit(self, commit: Commit) -> None:
        is_large = size_of(commit.rows) > _LARGE_COMMIT_BYTES
        with self._writes:
            await (self._large_writer if is_large else self._writer).submit(commit)

    def _write(self, commits: Sequence[Commit]) -> None:
        self.database.append(Batch.of(commits))


def _head(row: tuple[Any, ...]) -> Head:
    session, game, app, status, version, waiting_on, due_at, position = row
    waiting = tuple(msgspec.json.decode(waiting_on))
    return Head(session, game, app, status, version, waiting, due_at, position)
