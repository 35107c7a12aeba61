"""Who is calling, whether they may, and how often."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from api.rest import cookie
from api.rest.inputs import AnyRequest, header, number_in_header, person_in_header, read_body
from api.rest.quota import BYTES_PER_ADDRESS, BYTES_PER_KEY, ByteQuota
from api.settings import Restricted, Settings
from domain.core.refusal import Forbidden, Malformed
from services.access.credentials import Caller, hash_of
from services.errors import TooMany, Unauthorized
from services.node import Node
from services.ports import Limit

PER_TOKEN = Limit("token", 2_000, 10)
PER_KEY = Limit("key", 20_000, 10)
PER_ADDRESS = Limit("address", 1_000, 10)
NEW_SESSIONS_PER_ADDRESS = Limit("create", 120, 60)
NEW_PEOPLE_PER_ADDRESS = Limit("people", 30, 60)
WRONG_CODES_PER_ADDRESS = Limit("guess", 20, 60)
WRONG_CODES_PER_KEY = Limit("guess-key", 200, 60)
SMALL_BODIES_PAST_QUOTA = Limit("small", 20, 60)
SMALL_BODY_BYTES = 512


class Gate:
    def __init__(self, node: Node, settings: Settings) -> None:
        self.node = node
        self._settings = settings
        self._is_limiting = settings.rate_limits == "on"
        self._quota = ByteQuota(node.limiter)

    async def caller(self, request: AnyRequest, *, may_have_left: bool = False) -> Caller:
        scheme, _, secret = (_authorization(request) or "").partition(" ")
        try:
            if scheme.lower() != "bearer":
                raise Unauthorized("Send your token as `Authorization: Bearer TOKEN`.")
            seat = number_in_header(request, "Tabletale-Seat")
            person = person_in_header(request)
            if seat is not None and person is not None:
                raise Malformed("Send `Tabletale-Person` or `Tabletale-Seat`, not both.")
            caller = await self.node.authenticator.identify(secret.strip(), seat, person)
        except Unauthorized:
            await self.anyone(request)
            raise
        await self.count(PER_KEY if caller.app else PER_TOKEN, caller.identity)
        if caller.person and "game" in request.path_params and "id" in request.path_params:
            id = request.path_params["id"]
            return await self.node.authenticator.at_table(caller, id, may_have_left=may_have_left)
        return caller

    async def person(self, request: AnyRequest) -> tuple[Caller, str]:
        caller = await self.caller(request)
        if caller.person is None:
            needed = "a person’s token, or an app key with `Tabletale-Person`"
            raise Forbidden("person_needed", f"This needs {needed}.")
        return caller, caller.person

    @asynccontextmanager
    async def guessing(self, request: AnyRequest, caller: Caller | None) -> AsyncIterator[None]:
        """Counted first and given back after, so that guesses sent together cannot outrun it."""
        guesses = (WRONG_CODES_PER_ADDRESS, address_of(request))
        if caller and caller.app:
            guesses = (WRONG_CODES_PER_KEY, caller.app)
        await self.count(*guesses)
        yield
        await self.refund(*guesses)

    async def app(self, request: AnyRequest) -> tuple[Caller, str]:
        caller = await self.caller(request)
        if caller.app is None:
            raise Forbidden("key_needed", "This needs an app key, not a player’s token.")
        return caller, caller.app

    async def anyone(self, request: AnyRequest) -> None:
        await self.count(PER_ADDRESS, address_of(request))

    async def caller_if_any(self, request: AnyRequest) -> Caller | None:
        if _authorization(request) is not None:
            return await self.caller(request)
        await self.anyone(request)
        return None

    async def admit(self, request: AnyRequest, what: Restricted) -> Caller | None:
        if not self._settings.needs_key(what):
            return await self.caller_if_any(request)
        if _authorization(request) is None:
            await self.anyone(request)
            raise Unauthorized(
                "On this server that needs an app key, as `Authorization: Bearer KEY`."
            )
        return (await self.app(request))[0]

    async def body(self, request: AnyRequest, caller: Caller | None) -> bytes:
        """Reads the request's body, and counts it against the key's or the address's quota."""
        body = await read_body(request)
        if not self._is_limiting:
            return body
        if caller and caller.app:
            seconds = await self._quota.take(BYTES_PER_KEY, caller.app, len(body))
        else:
            seconds = await self._quota.take(BYTES_PER_ADDRESS, address_of(request), len(body))
        if not seconds:
            return body
        session = request.path_params.get("id")
        if caller and session and len(body) <= SMALL_BODY_BYTES:
            # Whoever used up the quota, a player can still give a safety signal, erase or leave.
            await self.count(SMALL_BODIES_PAST_QUOTA, f"{caller.identity}:{session}")
            return body
        raise TooMany("rate_limited", f"Too much has been written. Wait {seconds} s.", seconds)

    async def count(self, limit: Limit, whom: str) -> None:
        if self._is_limiting and (seconds := await self.node.limiter.take(limit, whom)):
            raise TooMany("rate_limited", f"Too many requests. Wait {seconds} s.", seconds)

    async def refund(self, limit: Limit, whom: str) -> None:
        if self._is_limiting:
            await self.node.limiter.take(limit, whom, -1)


def _authorization(request: AnyRequest) -> str | None:
    if (given := header(request, b"authorization")) is not None:
        return given
    token = cookie.token_in(request)
    return token and f"Bearer {token}"


def gate_of(request: AnyRequest) -> Gate:
    gate: Gate = request.app.state.gate
    return gate


def address_of(request: AnyRequest) -> str:
    client = request.scope.get("client")
    return _hashed(client[0] if client else "")


@lru_cache(4096)
def _hashed(host: str) -> str:
    """Hashed, so that Redis holds no plain address. One IPv6 customer has a whole /64."""
    with suppress(ValueError):
        address = ip_address(host)
        if isinstance(address, IPv6Address):
            host = str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return hash_of(host)[:32]
