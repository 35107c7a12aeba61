"""Rate limits, counted across all nodes in one atomic step."""

import asyncio
import math
import time
from typing import NamedTuple

from redis.asyncio import Redis

from infra.memory import MemoryLimiter
from infra.redis.connection import OUTAGE
from services.ports import Limit

_RETRY_SECONDS = 5

# Gives, for each key, the milliseconds until it is within its limit again.
_COUNT = """
local waits = {}
for i, key in ipairs(KEYS) do
    local amount, most, window = string.match(ARGV[i], '(%S+) (%S+) (%S+)')
    local count = redis.call('INCRBY', key, amount)
    if count <= 0 then
        redis.call('DEL', key)
    elseif redis.call('PTTL', key) < 0 then
        redis.call('PEXPIRE', key, window)
    end
    waits[i] = count > tonumber(most) and math.max(redis.call('PTTL', key), 1) or 0
end
return waits
"""


class _Take(NamedTuple):
    limit: Limit
    whom: str
    amount: int
    answer: asyncio.Future[int]


class RedisLimiter:
    """Requests that come together share one call. While Redis is down, each node counts alone."""

    def __init__(self, client: Redis) -> None:
        self._count = client.register_script(_COUNT)
        self._alone = MemoryLimiter()
        self._retry_at = 0.0
        self._waiting: list[_Take] = []
        self._counter: asyncio.Task[None] | None = None

    async def take(self, limit: Limit, whom: str, amount: int = 1) -> int:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(_Take(limit, whom, amount, answer))
        if self._counter is None or self._counter.done():
            self._counter = asyncio.create_task(self._drain())
        return int(await answer)

    async def _drain(self) -> None:
        while self._waiting:
            takes, self._waiting = self._waiting, []
            for take, seconds in zip(takes, await self._waits(takes), strict=True):
                if not take.answer.done():
                    take.answer.set_result(seconds)

    async def _waits(self, takes: list[_Take]) -> list[int]:
        if time.monotonic() >= self._retry_at:
            keys = [f"tabletale:limit:{each.limit.name}:{each.whom}" for each in takes]
            terms = [
                f"{each.amount} {each.limit.requests} {each.limit.seconds * 1000}" for each in takes
            ]
            try:
                return [math.ceil(wait / 1000) for wait in await self._count(keys, terms)]
            except OUTAGE:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
        return [await self._alone.take(each.limit, each.whom, each.amount) for each in takes]
