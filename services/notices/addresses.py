"""The address rule: a notice goes to a public address over HTTPS, or to an allowed network."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from yarl import URL

from domain.core.refusal import Malformed

LONGEST_URL = 2_000
URL_PATTERN = "^https?://[!-~]+$"

_GLOBAL_UNICAST = ip_network("2000::/3")
_CARRY_IPV4 = (ip_network("::ffff:0:0/96"), ip_network("64:ff9b::/96"))
# Python 3.11's `is_global` passes these: protocol assignments, tunnels and documentation.
_SPECIAL = [*map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20"))]
# A resolver reads `127.1` and `0x7f000001` as addresses, so a name may not end in a number.
_HOST_NAME = re.compile(r"([\w-]{1,63}\.)*(?!(\d+|0x[\da-f]*)$)[\w-]{1,63}", re.ASCII)
_LOCAL_NAME = re.compile(r"[^.]+|.*\.(local|internal|home\.arpa)")


class AddressNotAllowed(Malformed):
    def __init__(self, field: str) -> None:
        super().__init__(
            f"`{field}` must be a public HTTPS address. Whoever runs this server can allow a"
            " private network with TABLETALE_WEBHOOK_ALLOW.",
            field,
        )
        self.code = "address_not_allowed"


class AddressRule:
    def __init__(self, allowed: Iterable[str] = ()) -> None:
        self._allowed = [ip_network(each) for each in allowed]

    def permits(self, address: str, *, is_https: bool) -> bool:
        """Whether an IP address may be dialled."""
        ip = ip_address(address)
        if any(ip in network for network in _CARRY_IPV4):
            ip = IPv4Address(ip.packed[-4:])
        return any(ip in network for network in self._allowed) or (is_https and _is_public(ip))

    def check(self, url: str, field: str) -> None:
        """Refuses what can be seen to be wrong without looking a name up. Dialling has the rest."""
        try:
            parts = URL(url)
        except ValueError:
            parts = URL()
        host, is_https = (parts.raw_host or "").removesuffix("."), parts.scheme == "https"
        if parts.raw_user is not None or parts.raw_password is not None:
            raise Malformed(f"`{field}` must not hold a user name or a password.", field)
        if parts.scheme not in ("http", "https") or not (
            _is_ip(host) or _HOST_NAME.fullmatch(host)
        ):
            raise Malformed(f"`{field}` must be a URL, such as https://example.org/hook.", field)
        if _is_ip(host):
            could_pass = self.permits(host, is_https=is_https)
        elif host.rpartition(".")[2] == "localhost":
            could_pass = any(self.permits(each, is_https=is_https) for each in ("127.0.0.1", "::1"))
        else:
            could_pass = bool(self._allowed) or (is_https and not _LOCAL_NAME.fullmatch(host))
        if not could_pass:
            raise AddressNotAllowed(field)


def _is_ip(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def _is_public(ip: IPv4Address | IPv6Address) -> bool:
    if ip.version == 6 and ip not in _GLOBAL_UNICAST:
        return False
    return ip.is_global and not ip.is_multicast and not any(ip in each for each in _SPECIAL)
