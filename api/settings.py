"""What an operator can set. Each field is the variable `TABLETALE_` and its name in capitals."""

import ipaddress
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from platformdirs import user_data_path

from services.errors import SetupError

PREFIX = "TABLETALE_"

Restricted = Literal["create", "analytics", "metrics"]
"""What needs an app key, unless the server is on loopback or the operator opens it."""


def _default_database() -> str:
    return f"sqlite:///{user_data_path('tabletale', appauthor=False) / 'tabletale.db'}"


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    database_url: str = msgspec.field(default_factory=_default_database)
    redis_url: str | None = None
    host: str = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65_535)] = 8000
    workers: Annotated[int, Meta(ge=1, le=256)] = 1
    root_path: str = ""
    open: tuple[Restricted | Literal["none"], ...] | None = None
    games: tuple[str, ...] = ()
    rate_limits: Literal["on", "off"] = "on"
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    webhook_allow: tuple[str, ...] = ()
    cache_mib: Annotated[int, Meta(ge=1)] = 256
    bot_pace_ms: Annotated[int, Meta(ge=1)] = 800
    signing_key: str | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @property
    def is_private(self) -> bool:
        """Only this machine can connect. Behind a proxy, even loopback is exposed."""
        return is_loopback(self.host) and not self.trusted_proxies

    def needs_key(self, what: Restricted) -> bool:
        return not self.is_private if self.open is None else what not in self.open


_LISTS = ("open", "games", "cors_origins", "trusted_proxies", "webhook_allow")
# Kubernetes sets TABLETALE_PORT to this in every pod, once a Service is named `tabletale`.
_SERVICE_LINK = re.compile("(tcp|udp|sctp)://")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def from_environment(environment: Mapping[str, str] = os.environ) -> Settings:
    given: dict[str, object] = {}
    for name in Settings.__struct_fields__:
        value = environment.get(PREFIX + name.upper(), "").strip()
        if value and not (name == "port" and _SERVICE_LINK.match(value)):
            given[name] = re.findall(r"[^,\s]+", value) if name in _LISTS else value
    try:
        settings = msgspec.convert(given, Settings, strict=False)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
        raise _unusable(re.split(r"\W", path)[0], problem) from None
    return msgspec.structs.replace(
        settings,
        host=settings.host.removeprefix("[").removesuffix("]"),
        root_path=_root_path(settings.root_path),
        cors_origins=tuple(map(_origin, settings.cors_origins)),
        trusted_proxies=tuple(map(_proxy, settings.trusted_proxies)),
        webhook_allow=tuple(_network("webhook_allow", each) for each in settings.webhook_allow),
    )


def _unusable(name: str, problem: str) -> SetupError:
    return SetupError(f"{PREFIX}{name.upper()} cannot be used: {problem}.")


def _root_path(given: str) -> str:
    parts = [part for part in given.split("/") if part]
    if not all(re.fullmatch(r"[\w.~@+=,-]+", part, re.ASCII) and part.strip(".") for part in parts):
        raise _unusable("root_path", f"{given!r} is not a plain path, such as /tales")
    return "".join(f"/{part}" for part in parts)


def _origin(given: str) -> str:
    """As a browser sends it: in lower case and ASCII, with no default port and no slash."""
    origin = given.lower().rstrip("/")
    if origin == "null" or ("*" in origin and "/" not in origin):
        return origin
    if parts := re.fullmatch(r"([a-z*][a-z0-9+.*-]*)://([^/?#@]+)", origin):
        scheme, host = parts.groups()
        with suppress(UnicodeError):
            host = host.removesuffix(_DEFAULT_PORTS.get(scheme, "")).encode("idna").decode()
            return f"{scheme}://{host}"
    problem = f"{given!r} is not an origin, such as https://example.org with no path"
    raise _unusable("cors_origins", problem)


def _proxy(given: str) -> str:
    return given if given == "*" else _network("trusted_proxies", given)


def _network(name: str, given: str) -> str:
    try:
        written = ipaddress.ip_interface(given)
    except ValueError:
        problem = f"{given!r} is not an IP address or a network, such as 10.0.0.0/8"
        raise _unusable(name, problem) from None
    if written.ip != written.network.network_address:
        problem = f"for {given}, write the address {written.ip} or the network {written.network}"
        raise _unusable(name, problem)
    return given
