"""The `Sender` port. aiohttp is imported only once there is somewhere to send to."""

import asyncio
import importlib
import socket
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from services.notices.addresses import AddressRule
from services.notices.ports import Failure, Reply, Request

if TYPE_CHECKING:
    from aiohttp import ClientSession

_MOST_REPLY_BYTES = 4_096
# Less than most servers keep an idle connection, since a POST on a closed one is a failed try.
_KEEP_ALIVE_SECONDS = 4


class _NotAllowed(OSError):
    pass


class HttpSender:
    def __init__(self, rule: AddressRule) -> None:
        self._rule = rule
        self._sessions: dict[bool, ClientSession] = {}

    async def prepare(self) -> None:
        if not self._sessions:
            # The import takes long enough to be felt by every table on this node.
            await asyncio.to_thread(importlib.import_module, "aiohttp")
            self._sessions = self._sessions or {
                is_https: self._new_session(is_https=is_https) for is_https in (True, False)
            }

    async def post(self, request: Request, seconds: float) -> Reply:
        await self.prepare()
        import aiohttp

        session, status = self._sessions[request.url.startswith("https:")], None
        try:
            async with (
                asyncio.timeout(seconds),
                session.post(
                    request.url, data=request.body, headers=request.headers, allow_redirects=False
                ) as response,
            ):
                status = response.status
                # Reading a short reply to its end lets the connection be used again.
                if (response.content_length or 0) <= _MOST_REPLY_BYTES:
                    with suppress(asyncio.IncompleteReadError):
                        await response.content.readexactly(_MOST_REPLY_BYTES + 1)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            if status is None:
                return Reply(failure=_failure(error))
        return Reply(status)

    async def close(self) -> None:
        for session in self._sessions.values():
            await session.close()

    def _new_session(self, *, is_https: bool) -> "ClientSession":
        import aiohttp

        def checked_socket(found: tuple[Any, ...]) -> socket.socket:
            """Given the very address that is about to be dialled, after any look-up."""
            family, kind, protocol, _, (address, *_) = found
            if not self._rule.permits(address, is_https=is_https):
                raise _NotAllowed
            return socket.socket(family, kind, protocol)

        # With aiodns installed, names are looked up in no thread that a slow one could hold.
        connector = aiohttp.TCPConnector(
            limit=0, keepalive_timeout=_KEEP_ALIVE_SECONDS, socket_factory=checked_socket
        )
        return aiohttp.ClientSession(
            connector=connector,
            headers={"User-Agent": "Tabletale", "Accept-Encoding": "identity"},
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            trust_env=False,
        )


def _failure(error: Exception) -> Failure:
    import aiohttp

    match error:
        case TimeoutError():
            return "timeout"
        case aiohttp.ClientSSLError():
            return "tls"
        case aiohttp.ClientConnectorError(os_error=_NotAllowed()):
            return "address_not_allowed"
        case aiohttp.ClientConnectorError() | ValueError():
            return "unreachable"
    return "bad_reply"
