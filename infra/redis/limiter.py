"""Rate limits, counted across all nodes in one atomic step."""

import asyncio
import logging
import math
import time
from typing import NamedTuple

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import ClusterCrossSlotError, MovedError

from infra.memory import MemoryLimiter
from infra.redis.connection import OUTAGE, TIMEOUT_SECONDS, connect_to_cluster
from services.ports import Limit

_RETRY_SECONDS = 5
_PREFIX = "tabletale:limit"
# One script's keys must share a slot on a cluster, and the part in braces alone picks the slot.
_CLUSTER_PREFIX = "tabletale:{limit}"

log = logging.getLogger(__name__)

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

    def __init__(self, client: Redis, url: str) -> None:
        self._url = url
        self._script = client.register_script(_COUNT)
        self._cluster: RedisCluster | None = None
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

    async def probe(self) -> None:
        await self._count(["probe", "probe"], ["1 1 1000", "-1 1 1000"])

    async def aclose(self) -> None:
        if self._cluster:
            await self._cluster.aclose()

    async def _drain(self) -> None:
        while self._waiting:
            takes, self._waiting = self._waiting, []
            for take, seconds in zip(takes, await self._waits(takes), strict=True):
                if not take.answer.done():
                    take.answer.set_result(seconds)

    async def _waits(self, takes: list[_Take]) -> list[int]:
        if time.monotonic() >= self._retry_at:
            keys = [f"{each.limit.name}:{each.whom}" for each in takes]
            terms = [
                f"{each.amount} {each.limit.requests} {each.limit.seconds * 1000}" for each in takes
            ]
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    waits = await self._count(keys, terms)
            except OUTAGE as error:
                if not self._retry_at:
                    fields = {"error": repr(error)}
                    log.warning("counting rate limits without Redis", extra={"fields": fields})
                self._retry_at = time.monotonic() + _RETRY_SECONDS
            else:
                self._retry_at = 0
                return [math.ceil(wait / 1000) for wait in waits]
        return [await self._alone.take(each.limit, each.whom, each.amount) for each in takes]

    async def _count(self, keys: list[str], terms: list[str]) -> list[int]:
        if self._cluster is None:
            try:
                return list(await self._script([f"{_PREFIX}:{key}" for key in keys], terms))
            except (MovedError, ClusterCrossSlotError):
                self._cluster = connect_to_cluster(self._url)
        named = [f"{_CLUSTER_PREFIX}:{key}" for key in keys]
        return list(await self._cluster.eval(_COUNT, len(named), *named, *terms))
