"""News and rate limits for a single node."""

import math
import time
from collections.abc import Callable

from cachetools import LRUCache

from services.ports import Limit, Update

_MOST_COUNTERS = 100_000


class NoNews:
    """A node wakes its own listeners, and there is no other to tell."""

    is_connected = True

    def publish(self, update: Update) -> None:
        pass

    async def listen(self, hear: Callable[[Update], None]) -> None:
        pass


class MemoryLimiter:
    def __init__(self) -> None:
        self._windows: LRUCache[tuple[str, str], tuple[float, int]] = LRUCache(_MOST_COUNTERS)

    async def take(self, limit: Limit, whom: str, amount: int = 1) -> int:
        now = time.monotonic()
        ends, count = self._windows.get((limit.name, whom), (now, 0))
        if ends <= now:
            ends, count = now + limit.seconds, 0
        self._windows[limit.name, whom] = (ends, max(count + amount, 0))
        return math.ceil(ends - now) if count + amount > limit.requests else 0
