"""Telling other nodes at once that a session has grown."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import msgspec
from redis.asyncio import Redis

from infra.redis.connection import OUTAGE
from services.ports import Update

_CHANNEL = "tabletale:news"
_RETRY_SECONDS = 1
_PING_SECONDS = 2

log = logging.getLogger(__name__)


class RedisNews:
    def __init__(self, client: Redis) -> None:
        self._client = client
        # Channels, unlike keys, are shared by all of a server's numbered databases.
        database = client.connection_pool.connection_kwargs.get("db")
        self._channel = f"{_CHANNEL}:{database}" if database else _CHANNEL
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

    async def probe(self) -> None:
        async with self._client.pubsub() as subscription:
            await subscription.subscribe(self._channel)
            await subscription.get_message(timeout=_PING_SECONDS)
        await self._client.publish(self._channel, msgspec.msgpack.encode([]))

    async def listen(self, hear: Callable[[Update], None]) -> None:
        while True:
            try:
                await self._subscribe(hear)
            except OUTAGE as error:
                if self.is_connected:
                    log.warning(
                        "Redis is not answering; following the log without it",
                        extra={"fields": {"error": repr(error)}},
                    )
            self.is_connected = False
            await asyncio.sleep(_RETRY_SECONDS)

    async def _subscribe(self, hear: Callable[[Update], None]) -> None:
        async with self._client.pubsub() as subscription:
            await subscription.subscribe(self._channel)
            is_owed_an_answer = True
            while True:
                message = await subscription.get_message(timeout=_PING_SECONDS)
                if message is None and is_owed_an_answer:
                    raise TimeoutError("no answer to a ping")
                self.is_connected, is_owed_an_answer = True, message is None
                if message is None:
                    await subscription.ping()
                elif message["type"] == "message":
                    with suppress(msgspec.DecodeError):
                        for update in self._decode(message["data"]):
                            hear(update)

    async def _send(self) -> None:
        while self._unsent:
            updates, self._unsent = self._unsent, []
            with suppress(*OUTAGE):
                await self._client.publish(self._channel, msgspec.msgpack.encode(updates))
