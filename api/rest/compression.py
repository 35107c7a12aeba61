"""gzip for replies to GET.

The size of a compressed reply can give away a secret that stands beside text of someone else's
choosing. Only a reply to POST has a token or a code in its body, so none is compressed. Nor is
an event stream, or a reply that sets a cookie or is marked `Cache-Control: no-transform`.
"""

import asyncio
import re
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

from litestar.types import ASGIApp, Receive, Scope, Send

SMALLEST_BYTES = 1024

_LEVEL = 3
_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_MOST_BYTES_ON_THE_LOOP = 64 * 2**10
_SLICE_BYTES = 2**20
_LONGEST_ACCEPT_ENCODING = 256

# zlib lets go of the interpreter's lock. These threads are its own, so no audit can hold it up.
_threads = ThreadPoolExecutor(2, "gzip")
_is_text = re.compile(rb"text/(?!event-stream)|[^;]*[/+](json|xml)\b").match


def is_compressible(media_type: bytes) -> bool:
    return _is_text(media_type) is not None


def accepts_gzip(scope: Scope) -> bool:
    for name, value in scope["headers"]:
        if name == b"accept-encoding":
            return _lists_gzip(value[:_LONGEST_ACCEPT_ENCODING])
    return False


@lru_cache(256)
def _lists_gzip(accepted: bytes) -> bool:
    codings = (each.partition(b";") for each in re.sub(rb"\s", b"", accepted.lower()).split(b","))
    wanted = {name: not re.fullmatch(rb"q=0(\.0*)?", weight) for name, _, weight in codings}
    return wanted.get(b"gzip", wanted.get(b"*", False))


def with_compression(app: ASGIApp) -> ASGIApp:
    async def compress(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "GET":
            send = _Compressing(send, accepts_gzip(scope)).send
        await app(scope, receive, send)

    return compress


class _Compressing:
    """One reply. A view's `ETag` is left as it is: it is the version, and no cache stores views."""

    def __init__(self, send: Send, is_accepted: bool) -> None:
        self._send, self._is_accepted = send, is_accepted
        self._start: Any = None
        self._gzip: zlib._Compress | None = None

    async def send(self, message: Any) -> None:
        if message["type"] == "http.response.start":
            return await self._begin(message)
        if self._gzip is None:
            return await self._send(message)
        is_last = not message.get("more_body")
        body = await _deflate(self._gzip, message.get("body", b""), is_last)
        if start := self._start:
            self._start = None
            if is_last:
                start["headers"].append((b"content-length", b"%d" % len(body)))
            await self._send(start)
        message["body"] = body
        return await self._send(message)

    async def _begin(self, start: Any) -> None:
        headers = dict(start["headers"])
        varies = start["status"] == 304 or (
            start["status"] == 200
            and is_compressible(headers.get(b"content-type", b""))
            and b"set-cookie" not in headers
            and b"no-transform" not in headers.get(b"cache-control", b"")
        )
        if not varies:
            return await self._send(start)
        others = headers.get(b"vary")
        vary = (b"vary", others + b", Accept-Encoding" if others else b"Accept-Encoding")
        start["headers"] = [*(each for each in start["headers"] if each[0] != b"vary"), vary]
        if (
            not self._is_accepted
            or start["status"] == 304
            or b"content-encoding" in headers
            or int(headers.get(b"content-length", SMALLEST_BYTES)) < SMALLEST_BYTES
        ):
            return await self._send(start)
        kept = [each for each in start["headers"] if each[0] != b"content-length"]
        # The head waits for the first of the body, to give the length if that is all there is.
        self._start = {**start, "headers": [*kept, (b"content-encoding", b"gzip")]}
        self._gzip = zlib.compressobj(_LEVEL, wbits=_GZIP_FORMAT)
        return None


async def _deflate(gzip: "zlib._Compress", body: bytes, is_last: bool) -> bytes:
    if len(body) <= _MOST_BYTES_ON_THE_LOOP:
        parts = [gzip.compress(body)]
    else:
        # In slices, so that a page takes turns with an export and does not wait for all of it.
        loop, whole = asyncio.get_running_loop(), memoryview(body)
        parts = [
            await loop.run_in_executor(_threads, gzip.compress, whole[at : at + _SLICE_BYTES])
            for at in range(0, len(body), _SLICE_BYTES)
        ]
    return b"".join([*parts, gzip.flush()] if is_last else parts)
