"""Undoes what a reverse proxy does to a request: it hides the caller, and may leave its prefix."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from litestar.types import ASGIApp, Receive, Send

from api.rest.replies import Reply

_LONGEST_ADDRESS = 64
_MOST_HOPS = 16


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port, and a socket on `::` gives IPv4 callers in the form of IPv6."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    with suppress(ValueError):
        address = ip_address(text)
        return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
    return None


def with_forwarded_caller(app: ASGIApp, trusted: Sequence[str]) -> ASGIApp:
    """The caller is the last in `X-Forwarded-For` that is no trusted proxy.

    Anything to the left of that is the caller's own claim. So `*` trusts whatever connects to us
    and no hop before it, where uvicorn's middleware would believe the leftmost.
    """
    networks = [ip_network(each) for each in trusted if each != "*"]
    trusts_any_peer = "*" in trusted

    @lru_cache(4096)
    def read(hop: str) -> tuple[str | None, bool]:
        """The hop's address, and whether it is a trusted proxy."""
        address = _address(hop)
        return (
            (str(address), any(address in each for each in networks)) if address else (None, False)
        )

    def caller(peer: str, forwarded: bytes) -> str:
        for hop in reversed(forwarded.decode("latin-1").rsplit(",", _MOST_HOPS)):
            address, is_proxy = read(hop.strip()[:_LONGEST_ADDRESS])
            peer = address or peer
            if not is_proxy:
                break
        return peer

    async def forward(scope: Any, receive: Receive, send: Send) -> None:
        if (peer := scope.get("client")) and (trusts_any_peer or read(peer[0])[1]):
            lines = [value for name, value in scope["headers"] if name == b"x-forwarded-for"]
            scope["client"] = (caller(peer[0], b",".join(lines)), 0)
            # The leftmost is the browser's own. A lie here changes only the liar's cookie.
            schemes = (value for name, value in scope["headers"] if name == b"x-forwarded-proto")
            if next(schemes, b"").lower().startswith(b"https"):
                scope["scheme"] = "https"
        await app(scope, receive, send)

    return forward if trusted else app


def with_optional_prefix(app: ASGIApp, root_path: str, routes: Collection[str]) -> ASGIApp:
    """Also answers under the prefix, so that a `url` works for a caller that skips the proxy."""

    async def strip(scope: Any, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path == root_path:
            # The web table's addresses are relative, so its own must end in a slash.
            return await Reply(b"", "text/plain", 308, {"Location": f"{root_path}/"})(
                scope, receive, send
            )
        if path.startswith(f"{root_path}/"):
            scope["path"] = path.removeprefix(root_path)
        return await app(scope, receive, send)

    # With a prefix such as /v1, there is no telling whether it was stripped already.
    is_distinct = root_path and root_path.split("/")[1] not in {r.split("/")[1] for r in routes}
    return strip if is_distinct else app
