"""The shapes of answers: JSON that is already encoded, and server-sent events."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from itertools import starmap
from typing import Any

import msgspec
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send

from domain.core.refusal import Refusal
from services.sessions.following import Batch

SLOW_LISTENER_SECONDS = 30


class Reply(ASGIResponse):
    """A body that is ready to send, which spares it Litestar's encoding and content negotiation."""

    def __init__(
        self, body: bytes, media_type: str, status: int = 200, headers: dict[str, str] | None = None
    ) -> None:
        self.body, self.status_code = body, status
        self._headers = (
            [(b"content-type", media_type.encode()), (b"content-length", b"%d" % len(body))]
            if status not in (204, 304)
            else []
        )
        if headers:
            self._headers += [
                (name.lower().encode(), value.encode()) for name, value in headers.items()
            ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send(
            {"type": "http.response.start", "status": self.status_code, "headers": self._headers}
        )
        await send({"type": "http.response.body", "body": self.body, "more_body": False})


def json(content: Any, status: int = 200, headers: dict[str, str] | None = None) -> Reply:
    body = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Reply(body, "application/json", status, headers)


class EventStream(ASGIResponse):
    """Litestar's own has no keep-alive, and waits for ever on a listener that stops reading."""

    def __init__(self, batches: AsyncGenerator[Batch]) -> None:
        self._batches = batches
        self._sending_since: float | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(self._send_all(send))
            listening = tasks.create_task(until_disconnected(receive))
            listening.add_done_callback(lambda _: sending.cancel())
            sending.add_done_callback(lambda _: listening.cancel())
            self._watch(sending)
        self._next_look.cancel()

    def _watch(self, sending: asyncio.Task[None]) -> None:
        """One timer for the stream costs less than one for each send."""
        waited = 0 if self._sending_since is None else time.monotonic() - self._sending_since
        if waited >= SLOW_LISTENER_SECONDS:
            sending.cancel()
        elif not sending.done():
            later = SLOW_LISTENER_SECONDS - waited
            self._next_look = asyncio.get_running_loop().call_later(later, self._watch, sending)

    async def _send_all(self, send: Send) -> None:
        await self._send(send, b"retry: 1000\n\n")
        # A token that ends, or a store that fails, ends the stream. Reconnecting tells why.
        with suppress(Refusal):
            async with aclosing(self._batches):
                async for batch in self._batches:
                    await self._send(send, b"".join(starmap(_frame, batch)) or b": alive\n\n")
                    del batch  # Or an idle stream would hold on to its backlog and first view.
        await self._send(send, b"")

    async def _send(self, send: Send, body: bytes) -> None:
        self._sending_since = time.monotonic()
        await send({"type": "http.response.body", "body": body, "more_body": bool(body)})
        self._sending_since = None


def _frame(label: int | str, data: bytes) -> bytes:
    if isinstance(label, int):
        return b"id: %d\ndata: %b\n\n" % (label, data)
    return b"event: %b\ndata: %b\n\n" % (label.encode(), data)


async def until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
