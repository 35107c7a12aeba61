"""uvicorn's HTTP, with a response's head and body in one packet and not two."""

import asyncio
from typing import Any, cast

from api.rest.connection import LimitedConnection


class _JoiningTransport:
    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport, self._loop = transport, loop
        self._head = b""
        self.is_closing = transport.is_closing

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._head and data.startswith(b"HTTP/1.1 "):
            self._head = data
            self._loop.call_soon(self._send_head_alone)
        else:
            data, self._head = self._head + data, b""
            self._transport.write(data)

    def close(self) -> None:
        self._send_head_alone()
        self._transport.close()

    def write_eof(self) -> None:
        self._send_head_alone()
        self._transport.write_eof()

    def _send_head_alone(self) -> None:
        if self._head and not self.is_closing():
            self.write(b"")


class HttpProtocol(LimitedConnection):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(asyncio.Transport, _JoiningTransport(transport, self.loop)))
