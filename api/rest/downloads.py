"""Replies that may be too long to hold or to make at once."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress

from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send

from api.rest.replies import SLOW_LISTENER_SECONDS, Reply, until_disconnected
from services.heavy.backlog import MOST_BATCH_BYTES, Pacer
from services.heavy.queue import Output

_WHOLE_UP_TO_BYTES = 4 * MOST_BATCH_BYTES


class Download(ASGIResponse):
    """Sent piece by piece as the reader takes it. One who stops reading, or goes, is dropped."""

    def __init__(
        self,
        pieces: AsyncGenerator[bytes],
        headers: dict[str, str],
        when_over: Callable[[], None] = lambda: None,
    ) -> None:
        self._pieces, self._when_over = pieces, when_over
        self._headers = [(name.lower().encode(), value.encode()) for name, value in headers.items()]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        gone = asyncio.create_task(until_disconnected(receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": self._headers})
            with suppress(TimeoutError):
                async with aclosing(self._pieces):
                    async for piece in self._pieces:
                        if gone.done():
                            return
                        await _send_soon(send, piece, has_more=True)
                await _send_soon(send, b"", has_more=False)
        finally:
            gone.cancel()
            self._when_over()


def of_output(
    output: Output, pacer: Pacer, media_type: str, headers: dict[str, str] | None = None
) -> ASGIResponse:
    """Releases the output once it is sent."""

    async def pieces() -> AsyncGenerator[bytes]:
        for offset in range(0, output.size, MOST_BATCH_BYTES):
            yield output.read(offset, MOST_BATCH_BYTES)
            await pacer.rest(output.owner)

    if output.size <= _WHOLE_UP_TO_BYTES:
        body = output.read(0, output.size)
        output.release()
        return Reply(body, media_type, headers=headers)
    described = {"Content-Type": media_type, "Content-Length": str(output.size)}
    return Download(pieces(), described | (headers or {}), output.release)


async def of_json(pieces: AsyncGenerator[bytes]) -> ASGIResponse:
    """Whole if it turns out to be short, and otherwise chunked."""
    start = bytearray()

    async def everything() -> AsyncGenerator[bytes]:
        async with aclosing(pieces):
            yield bytes(start)
            start.clear()
            async for piece in pieces:
                yield piece

    async for piece in pieces:
        start += piece
        if len(start) > _WHOLE_UP_TO_BYTES:
            return Download(everything(), {"Content-Type": "application/json"})
    return Reply(bytes(start), "application/json")


async def _send_soon(send: Send, body: bytes, *, has_more: bool) -> None:
    async with asyncio.timeout(SLOW_LISTENER_SECONDS):
        await send({"type": "http.response.body", "body": body, "more_body": has_more})
