"""News and rate limits shared between nodes. Without Redis both carry on, less well."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
import redis
from redis.asyncio import BlockingConnectionPool, Redis

from infra.memory import MemoryLimiter
from services.errors import SetupError
from services.ports import Limit, Update

_CHANNEL = "tabletale:news"
_TIMEOUT_SECONDS = 1
_TIMEOUTS = {"socket_timeout": _TIMEOUT_SECONDS, "socket_connect_timeout": _TIMEOUT_SECONDS}
_RETRY_SECONDS = 1
_PING_SECONDS = 5
_MOST_CONNECTIONS = 32
_OUTAGE = (redis.RedisError, OSError, TimeoutError)

_COUNT = """
local count = redis.call('INCRBY', KEYS[1], ARGV[1])
if count <= 0 then redis.call('DEL', KEYS[1]) return {0, 0} end
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return {count, redis.call('PTTL', KEYS[1])}
"""

log = logging.getLogger(__name__)


def probe(url: str) -> None:
    """Redis must answer at start-up, since a wrong URL would otherwise pass unnoticed."""
    try:
        with redis.Redis.from_url(url, **_TIMEOUTS) as client:
            client.ping()
    except (ValueError, TypeError):
        raise SetupError("The Redis URL is malformed. Use redis://HOST:PORT.") from None
    except _OUTAGE as error:
        raise SetupError(f"Cannot reach Redis: {error}") from None


def connect(url: str) -> Redis:
    pool = BlockingConnectionPool.from_url(
        url, max_connections=_MOST_CONNECTIONS, timeout=_TIMEOUT_SECONDS, **_TIMEOUTS
    )
    return Redis.from_pool(pool)


class RedisNews:
    def __init__(self, client: Redis) -> None:
        self._client = client
        self._unsent: list[Update] = []
        self._sender: asyncio.Task[None] | None = None
        self._decode = msgspec.msgpack.Decoder(list[Update]).decode
        self.is_connected = False

    def publish(self, update: Update) -> None:
        """Never waits. What is committed together goes out as one message."""
        if self.is_connected:
            self._unsent.append(update)
            if self._sender is None or self._sender.done():
                self._sender = asyncio.create_task(self._send())

    async def listen(self, hear: Callable[[Update], None]) -> None:
        while True:
            with suppress(*_OUTAGE):
                await self._subscribe(hear)
            if self.is_connected:
                log.warning("Redis is not answering; following the log without it")
            self.is_connected = False
            await asyncio.sleep(_RETRY_SECONDS)

    async def _subscribe(self, hear: Callable[[Update], None]) -> None:
        async with self._client.pubsub() as subscription:
            await subscription.subscribe(_CHANNEL)
            self.is_connected = True
            while True:
                message = await subscription.get_message(timeout=_PING_SECONDS)
                if message is None:
                    await subscription.ping()
                elif message["type"] == "message":
                    with suppress(msgspec.DecodeError):
                        for update in self._decode(message["data"]):
                            hear(update)

    async def _send(self) -> None:
        while self._unsent:
            updates, self._unsent = self._unsent, []
            with suppress(*_OUTAGE):
                await self._client.publish(_CHANNEL, msgspec.msgpack.encode(updates))


class RedisLimiter:
    """Counts across all nodes in one atomic step. While Redis is down, each node counts alone."""

    def __init__(self, client: Redis) -> None:
        self._count = client.register_script(_COUNT)
        self._alone = MemoryLimiter()
        self._retry_at = 0.0

    async def take(self, limit: Limit, whom: str, amount: int = 1) -> int:
        if time.monotonic() >= self._retry_at:
            try:
                key = f"tabletale:limit:{limit.name}:{whom}"
                count, left = await self._count([key], [amount, limit.seconds * 1000])
                return max(math.ceil(left / 1000), 1) if count > limit.requests else 0
            except _OUTAGE:
                self._retry_at = time.monotonic() + _RETRY_SECONDS * 5
        return await self._alone.take(limit, whom, amount)
