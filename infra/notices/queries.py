"""The database as notices use it."""

import asyncio
from typing import Any

from infra.store import SqlStore


class Queries:
    """One at a time, so that hundreds of deliveries leave the store's threads to requests."""

    def __init__(self, store: SqlStore) -> None:
        self._database, self._in_thread = store.database, store.in_thread
        self._turn = asyncio.Lock()
        self.dialect = store.database.dialect

    async def read(self, sql: str, *params: Any) -> list[Any]:
        async with self._turn:
            return await self._in_thread(self._database.query, sql, params)

    async def write(self, sql: str, *params: Any) -> None:
        async with self._turn:
            await self._in_thread(self._database.write, sql, params)
