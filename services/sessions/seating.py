"""Creating a session, and joining one."""

from typing import Annotated, Any

import msgspec

from domain.core import Command, Game, Name, Value
from domain.core.prose import Entropy, Words, seal
from domain.table import lobby, seats
from domain.table.entropy import Commitment
from domain.table.session import Session
from services import catalogue, system
from services.access.credentials import Caller, hash_of, hash_of_code
from services.errors import Conflict, NotFound, Unavailable
from services.log import records
from services.log.cache import LiveSession, SessionCache
from services.log.idempotency import Attempt
from services.log.writer import LogWriter, time_for
from services.ports import Commit, Credential, Store
from services.urls import public_url

MOST_TRIES = 50


class JoinRequest(Value, frozen=True):
    """A join code takes a seat, and a watch code only follows the game."""

    code: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
    name: Name
    entropy: Entropy | None = None
    entropy_commitment: Commitment | msgspec.UnsetType = msgspec.UNSET


class Joined(Value, frozen=True):
    """A place at a table. `seat` is null for a watcher. Keep `token`: it is not shown again."""

    id: str
    game: str
    url: str
    seat: int | None
    token: str


class Created(Joined, frozen=True):
    """A new session, whose creator is its host."""

    join_code: str
    watch_code: str


def url_of(game: str, id: str) -> str:
    return public_url(f"/v1/games/{game}/sessions/{id}")


class Seating:
    def __init__(self, store: Store, cache: SessionCache, writer: LogWriter) -> None:
        self._store, self._cache, self._writer = store, cache, writer

    async def create(
        self, rules: Game[Any], command: lobby.Open, caller: Caller | None, key: str | None
    ) -> Created:
        slug = rules.about.slug
        attempt = Attempt(
            caller.secret if caller else None, key, records.canonical([slug, command])
        )
        sealed, words = seal(command, system.random_hex)
        id, seed, mint = (
            system.random_hex(),
            system.random_hex() + system.random_hex(),
            attempt.mint(),
        )
        live = LiveSession(Session(id, rules, seed), caller.app if caller else None)
        decision = live.session.decide(None, records.as_stored(live.session, sealed), system.now())
        credentials = [
            Credential(hash_of(mint.token()), "seat", id, holder=1),
            Credential(hash_of_code(mint.code("join")), "join_code", id),
            Credential(hash_of_code(mint.code("watch")), "watch_code", id),
        ]
        try:
            await self._writer.append(
                live, decision, words, credentials, attempt.receipt(id, 1, 1, mint)
            )
        except Conflict:
            earlier = await attempt.earlier(self._store)
            if earlier is None:
                raise Unavailable("A new code was already in use.") from None
            id, mint = earlier.session, attempt.mint(earlier.nonce)
        return Created(
            id, slug, url_of(slug, id), 0, mint.token(), mint.code("join"), mint.code("watch")
        )

    async def look_up(self, code: str) -> Credential:
        found = await self._store.credential(hash_of_code(code))
        if found is None or found.kind in ("seat", "watcher"):
            raise NotFound("No table has that code. Check it with the host.")
        return found

    async def join(
        self, code: Credential, request: JoinRequest, caller: Caller | None, key: str | None
    ) -> Joined:
        committed = [request.entropy_commitment] if request.entropy_commitment else []
        said = records.canonical([code.hash, request.name, request.entropy, *committed])
        attempt = Attempt(caller.secret if caller else None, key, said)
        asked = lobby.Join(request.name, request.entropy, request.entropy_commitment)
        joining, words = seal(asked, system.random_hex)
        live = await self._cache.get(code.session)
        catalogue.check_served(live.session.rules.about.slug)
        async with live.writing:
            for _ in range(MOST_TRIES):
                # In this order, so that a try which committed on another node is seen or conflicts.
                await self._cache.catch_up(live)
                if earlier := await attempt.earlier(self._store):
                    await self._cache.catch_up(live)
                    return _joined(live, attempt, earlier.first_version, earlier.nonce)
                try:
                    if code.kind == "watch_code":
                        return await self._watch(live, attempt)
                    command = (
                        joining
                        if code.kind == "join_code"
                        else seats.Claim(code.holder, joining.name)
                    )
                    return await self._sit(live, attempt, command, words)
                except Conflict:
                    continue
        raise Unavailable("The table is too busy.")

    async def _sit(
        self, live: LiveSession, attempt: Attempt, command: Command[Any], words: list[Words]
    ) -> Joined:
        session, mint = live.session, attempt.mint()
        decision, first = session.decide(None, command, time_for(live)), session.version + 1
        credential = Credential(hash_of(mint.token()), "seat", session.id, holder=first)
        receipt = attempt.receipt(session.id, first, first, mint)
        await self._writer.append(live, decision, words, [credential], receipt)
        return _joined(live, attempt, first, mint.nonce)

    async def _watch(self, live: LiveSession, attempt: Attempt) -> Joined:
        """Watching is no event, and a watcher's name is not kept."""
        id, mint = live.session.id, attempt.mint()
        credential = Credential(hash_of(mint.token()), "watcher", id)
        receipt = attempt.receipt(id, 0, 0, mint)
        await self._store.commit(Commit(id, credentials=[credential], receipt=receipt))
        return _joined(live, attempt, 0, mint.nonce)


def _joined(live: LiveSession, attempt: Attempt, version: int, nonce: str | None) -> Joined:
    session, slug = live.session, live.session.rules.about.slug
    seat = session.entries[version - 1].by if version else None
    return Joined(session.id, slug, url_of(slug, session.id), seat, attempt.mint(nonce).token())
