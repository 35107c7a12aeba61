"""A lock that tables take in turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class FairLock:
    """Each owner has one place in the line, so a table that asks a lot waits behind itself."""

    def __init__(self) -> None:
        self._line = asyncio.Lock()
        self._own_lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def held_for(self, owner: str) -> AsyncIterator[None]:
        async with self._own_lines.setdefault(owner, asyncio.Lock()), self._line:
            yield
