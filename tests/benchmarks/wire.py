"""An HTTP client that costs little, since it shares the machine with what it measures."""

import asyncio
import re
import time
from urllib.parse import urlsplit

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def request(method, path, token="", body=b"", key=""):
    headers = [f"{method} {path} HTTP/1.1", "Host: bench", f"Content-Length: {len(body)}"]
    headers += [f"Authorization: Bearer {token}"] * bool(token)
    headers += [f"Idempotency-Key: {key}"] * bool(key)
    return "\r\n".join([*headers, "", ""]).encode() + body


class Connection(asyncio.Protocol):
    bytes_passed = 0
    """By all callers and seats, in both directions."""

    @classmethod
    async def to(cls, url, *arguments):
        address, loop = urlsplit(url), asyncio.get_running_loop()
        return (
            await loop.create_connection(lambda: cls(*arguments), address.hostname, address.port)
        )[1]

    def connection_made(self, transport):
        self.transport, self._received = transport, b""

    def close(self):
        self.transport.close()


class Caller(Connection):
    async def call(self, raw):
        self._reply = asyncio.get_running_loop().create_future()
        self.transport.write(raw)
        Connection.bytes_passed += len(raw)
        async with asyncio.timeout(60):
            head, body = await self._reply
        assert head.startswith(b"HTTP/1.1 20"), (head, body)
        return body

    def data_received(self, data):
        self._received += data
        Connection.bytes_passed += len(data)
        head, gap, body = self._received.partition(b"\r\n\r\n")
        if gap and len(body) >= int(_LENGTH.search(head)[1]):
            self._received = b""
            self._reply.set_result((head, body))


class Listener(Connection):
    """Notes when each version arrives on a stream."""

    def __init__(self, raw):
        self._request, self.heard, self.is_open = raw, {}, asyncio.Event()

    def connection_made(self, transport):
        super().connection_made(transport)
        transport.write(self._request)

    def data_received(self, data):
        now = time.time()
        if b"retry:" in data:
            self.is_open.set()
        self.heard.update((int(id), now) for id in re.findall(rb"\nid: (\d+)\n", data))
