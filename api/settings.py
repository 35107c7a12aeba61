"""What an operator can set. Each field is the variable `TABLETALE_` and its name in capitals."""

import ipaddress
import os
import re
from collections.abc import Mapping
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
    open: tuple[Restricted | Literal["none"], ...] | None = None
    games: tuple[str, ...] = ()
    rate_limits: Literal["on", "off"] = "on"
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    cache_mib: Annotated[int, Meta(ge=1)] = 256
    bot_pace_ms: Annotated[int, Meta(ge=1)] = 800
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @property
    def is_private(self) -> bool:
        """Only this machine can connect. Behind a proxy, even loopback is exposed."""
        return is_loopback(self.host) and not self.trusted_proxies

    def needs_key(self, what: Restricted) -> bool:
        return not self.is_private if self.open is None else what not in self.open


_LISTS = ("open", "games", "cors_origins", "trusted_proxies")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def from_environment(environment: Mapping[str, str] = os.environ) -> Settings:
    given: dict[str, object] = {}
    for name in Settings.__struct_fields__:
        if value := environment.get(PREFIX + name.upper(), "").strip():
            given[name] = re.findall(r"[^,\s]+", value) if name in _LISTS else value
    try:
        return msgspec.convert(given, Settings, strict=False)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
        variable = PREFIX + re.split(r"\W", path)[0].upper()
        raise SetupError(f"{variable} cannot be used: {problem}.") from None
