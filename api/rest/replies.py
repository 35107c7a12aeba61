"""The shapes of answers: JSON that is already encoded, and server-sent events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Any

import msgspec
from litestar import Response
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send

from domain.core.refusal import Refusal
from services.following import Batch

SLOW_LISTENER_SECONDS = 30

_RECAP_TYPES = {"json": "application/json", "markdown": "text/markdown", "html": "text/html"}
_RECAP_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"


def json(content: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response[bytes]:
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(body, status_code=status, media_type="application/json", headers=headers)


def recap(content: bytes, format: str) -> Response[bytes]:
    headers = {"Content-Security-Policy": _RECAP_POLICY}
    return Response(content, media_type=_RECAP_TYPES[format], headers=headers)


class EventStream(ASGIResponse):
    """Litestar's own has no keep-alive, and waits for ever on a listener that stops reading."""

    def __init__(self, batches: AsyncGenerator[Batch]) -> None:
        self._batches = batches

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(self._send_all(send))
            listening = tasks.create_task(_until_disconnected(receive))
            listening.add_done_callback(lambda _: sending.cancel())
            sending.add_done_callback(lambda _: listening.cancel())

    async def _send_all(self, send: Send) -> None:
        with suppress(TimeoutError):
            await _send_soon(send, b"retry: 1000\n\n")
            # A token that ends, or a store that fails, ends the stream. Reconnecting tells why.
            with suppress(Refusal):
                async with aclosing(self._batches):
                    async for batch in self._batches:
                        frames = b"".join([b"id: %d\ndata: %b\n\n" % frame for frame in batch])
                        await _send_soon(send, frames or b": alive\n\n")
            await _send_soon(send, b"")


async def _send_soon(send: Send, body: bytes) -> None:
    async with asyncio.timeout(SLOW_LISTENER_SECONDS):
        await send({"type": "http.response.body", "body": body, "more_body": bool(body)})


async def _until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
