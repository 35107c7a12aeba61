"""Knows a caller by a token or a key, and a person by their seat at a table."""

import asyncio
import time

from cachetools import LRUCache

from domain.core import replace
from domain.core.refusal import Forbidden
from services.access.credentials import (
    APP_KEY_PREFIX,
    PERSON_PREFIX,
    TOKEN_PREFIX,
    Caller,
    hash_of,
    person_in_app,
)
from services.access.ports import PeopleStore
from services.errors import NotFound, Unauthorized
from services.log.cache import SessionCache
from services.ports import Store

TRUST_SECONDS = 0.5
"""How long a node trusts that nothing was revoked. Whoever revokes waits as long before saying so.
"""

_MOST_CACHED = 50_000


class Authenticator:
    def __init__(self, store: Store, people: PeopleStore, sessions: SessionCache) -> None:
        self._store, self._people, self._sessions = store, people, sessions
        self._tokens: LRUCache[str, Caller] = LRUCache(_MOST_CACHED)
        """Those of seats and watchers. The log says whether each still holds."""
        self._revocable: LRUCache[str, Caller] = LRUCache(_MOST_CACHED)
        self._seats: LRUCache[tuple[str, str], tuple[int, int]] = LRUCache(_MOST_CACHED)
        self._revocations, self._trusted_until = -1, 0.0
        self._checking = asyncio.Lock()

    def forget(self) -> None:
        for cached in (self._tokens, self._revocable, self._seats):
            cached.clear()

    async def identify(
        self, secret: str, as_seat: int | None = None, as_person: str | None = None
    ) -> Caller:
        """`as_person` is one of an app's own ids."""
        caller = await self._bearer(secret)
        if as_person is not None:
            if caller.app is None:
                raise Forbidden("key_needed", "Only an app key can name a person.")
            return replace(caller, person=person_in_app(caller.app, as_person))
        return replace(caller, as_seat=as_seat) if caller.app and as_seat is not None else caller

    async def at_table(self, caller: Caller, id: str, *, may_have_left: bool = False) -> Caller:
        """A person, with the tenure that they have there. One who has left has none."""
        assert caller.person
        if known := self._seats.get((caller.person, id)):
            seated = replace(caller, tenure=known[0], seen_at=known[1])
            if seated.place_in((await self._sessions.get(id)).session.now.table) is not None:
                return seated
        # A stranger must not be able to make this node load a session.
        if not id.isalnum() or not await self._people.ties(caller.person, id):
            raise NotFound
        now = (await self._sessions.current(id)).session.now
        for tie in await self._people.ties(caller.person, id):
            if tie.until is None and now.table.seat_of(tie.tenure) is not None:
                self._seats[caller.person, id] = (tie.tenure, now.version)
                return replace(caller, tenure=tie.tenure, seen_at=now.version)
        if may_have_left:
            return caller
        raise NotFound

    async def _bearer(self, secret: str) -> Caller:
        hash = hash_of(secret)
        if secret.startswith(TOKEN_PREFIX):
            return self._tokens.get(hash) or await self._token(secret, hash)
        if not secret.startswith((APP_KEY_PREFIX, PERSON_PREFIX)):
            raise Unauthorized
        if time.monotonic() >= self._trusted_until:
            await self._check_revocations()
        if caller := self._revocable.get(hash):
            return caller
        revocations = self._revocations
        caller = await self._key_or_device(secret, hash)
        if revocations == self._revocations:
            self._revocable[hash] = caller
        return caller

    async def _token(self, secret: str, hash: str) -> Caller:
        credential = await self._store.credential(hash)
        if credential is None:
            raise Unauthorized
        caller = self._tokens[hash] = Caller(secret, credential)
        return caller

    async def _key_or_device(self, secret: str, hash: str) -> Caller:
        if secret.startswith(APP_KEY_PREFIX):
            key = await self._store.key(hash)
            if key is None or key.revoked_at is not None:
                raise Unauthorized("That app key is not known here, or has been revoked.")
            return Caller(secret, app=key.id)
        device = await self._people.device(hash)
        if device is None:
            raise Unauthorized("This device is not known here, or has been signed out.")
        return Caller(secret, person=device.person, device=device.id)

    async def _check_revocations(self) -> None:
        """One query serves every key and person on this node."""
        async with self._checking:
            if (asked_at := time.monotonic()) >= self._trusted_until:
                revocations = await self._people.revocations()
                if revocations != self._revocations:
                    self._revocable.clear()
                self._revocations, self._trusted_until = revocations, asked_at + TRUST_SECONDS


async def until_every_node_knows() -> None:
    """To be awaited after a revocation is stored, and before it is reported."""
    await asyncio.sleep(TRUST_SECONDS)
