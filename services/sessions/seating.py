"""Creating a session, and joining one."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Annotated, Any

import msgspec

from domain.core import Command, Game, Name, Value
from domain.core.prose import Entropy, Words, seal
from domain.core.refusal import Illegal, Malformed
from domain.table import lobby, seats
from domain.table.entropy import Commitment
from domain.table.session import Session
from services import catalogue, system
from services.access.credentials import Caller, hash_of, hash_of_code
from services.access.ports import PeopleStore
from services.errors import Conflict, NotFound, Unavailable
from services.log import records
from services.log.cache import LiveSession, SessionCache
from services.log.idempotency import Attempt, KeyReused
from services.log.standing import present_standing
from services.log.writer import LogWriter, time_for
from services.ports import Commit, Credential, CredentialKind, Store, Tie
from services.urls import public_url

MOST_TRIES = 50

IsAgent = Annotated[bool, msgspec.Meta(description="True if an AI agent plays this seat.")]


class JoinRequest(Value, frozen=True):
    """A join code takes a seat, and a watch code only follows the game."""

    code: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
    name: Name
    entropy: Entropy | None = None
    entropy_commitment: Commitment | msgspec.UnsetType = msgspec.UNSET
    agent: IsAgent | msgspec.UnsetType = msgspec.UNSET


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


class Link(Value, frozen=True):
    """The hashes by which a seat at an ended table finds its seat at the rematch."""

    of_tenure: str
    of_claim: str
    """It changes when the old seat is reissued and claimed, perhaps by that table's own host."""

    @property
    def hashes(self) -> set[str]:
        return {self.of_tenure, self.of_claim}


def url_of(game: str, id: str) -> str:
    return public_url(f"/v1/games/{game}/sessions/{id}")


class Seating:
    def __init__(
        self, store: Store, people: PeopleStore, cache: SessionCache, writer: LogWriter
    ) -> None:
        self._store, self._people, self._cache, self._writer = store, people, cache, writer

    async def create(
        self, rules: Game[Any], command: lobby.Open, caller: Caller | None, key: str | None
    ) -> Created:
        said = records.canonical([rules.about.slug, command])
        attempt = Attempt(caller.signature if caller else None, key, said)
        try:
            return await self.open(rules, command, caller, caller.app if caller else None, attempt)
        except Conflict:
            raise Unavailable("A new code was already in use.") from None

    async def open(
        self,
        rules: Game[Any],
        command: lobby.Open,
        caller: Caller | None,
        app: str | None,
        attempt: Attempt,
        links: Collection[str] = (),
    ) -> Created:
        """`links` are hashes by which a rematch finds the table. A taken one is a `Conflict`."""
        slug, mint = rules.about.slug, attempt.mint()
        sealed, words = seal(command, system.random_hex)
        id, seed = system.random_hex(), system.random_hex() + system.random_hex()
        live = LiveSession(Session(id, rules, seed), app)
        decision = live.session.decide(None, records.as_stored(live.session, sealed), system.now())
        credentials = [
            Credential(hash_of(mint.token()), "seat", id, holder=1),
            Credential(hash_of_code(mint.code("join")), "join_code", id),
            Credential(hash_of_code(mint.code("watch")), "watch_code", id),
            *(Credential(link, "rematch", id, holder=1) for link in links),
        ]
        receipt, ties = attempt.receipt(id, 1, 1, mint), _ties(caller, id, 1, 1)
        try:
            await self._writer.append(live, decision, words, credentials, receipt, ties)
        except Conflict:
            earlier = await attempt.earlier(self._store)
            if earlier is None:
                raise
            id, mint = earlier.session, attempt.mint(earlier.nonce)
        return Created(
            id, slug, url_of(slug, id), 0, mint.token(), mint.code("join"), mint.code("watch")
        )

    async def look_up(self, code: str) -> Credential:
        found = await self._store.credential(hash_of_code(code))
        if found is None or found.kind not in ("join_code", "watch_code", "ticket"):
            raise NotFound("No table has that code. Check it with the host.")
        return found

    async def code_in(
        self, request: JoinRequest, caller: Caller | None, key: str | None
    ) -> Credential:
        """A code that has been revoked still serves the retry of a join that it let in."""
        try:
            return await self.look_up(request.code)
        except NotFound:
            with suppress(KeyReused, Malformed):
                if earlier := await _attempt_to_join(request, caller, key).earlier(self._store):
                    return Credential(hash_of_code(request.code), "join_code", earlier.session)
            raise

    async def join(
        self, code: Credential, request: JoinRequest, caller: Caller | None, key: str | None
    ) -> Joined:
        return await self.enter(code, request, caller, _attempt_to_join(request, caller, key))

    async def enter(
        self,
        code: Credential,
        request: JoinRequest,
        caller: Caller | None,
        attempt: Attempt,
        link: Link | None = None,
    ) -> Joined:
        """With a `link`, whoever came by it before is given that seat again, as a person is."""
        asked = lobby.Join(request.name, request.entropy, request.entropy_commitment, request.agent)
        joining, words = seal(asked, system.random_hex)
        claim = seats.Claim(code.holder, joining.name, request.agent)
        command = claim if code.kind == "ticket" else joining
        live = await self._cache.get(code.session)
        catalogue.check_served(live.session.rules.about.slug)
        async with live.writing:
            for _ in range(MOST_TRIES):
                # In this order, so that a try which committed on another node is seen or conflicts.
                await self._cache.catch_up(live)
                if earlier := await attempt.earlier(self._store):
                    await self._cache.catch_up(live)
                    return _joined(live, attempt, earlier.first_version, earlier.nonce)
                mine = await self.seat_of(caller, live)
                with suppress(Conflict):
                    if code.kind == "watch_code":
                        return await self._admit(live, attempt, "watcher", 0)
                    if link and mine is None:
                        linked = await self._linked_seat(link, live)
                        if linked is not None:
                            ties = await self._ties_if_free(caller, live, linked)
                            return await self._give_again(live, attempt, linked, ties)
                    if mine is not None and code.kind == "join_code":
                        return await self._give_again(live, attempt, mine)
                    is_second_seat = (
                        mine is not None
                        and live.session.now.table.seats[mine].ticket != code.holder
                    )
                    return await self._sit(
                        live, attempt, command, words, None if is_second_seat else caller, link
                    )
        raise Unavailable("The table is too busy.")

    async def seat_of(self, caller: Caller | None, live: LiveSession) -> int | None:
        """The seat that the caller has as a person."""
        if caller is None or caller.person is None:
            return None
        ties = await self._people.ties(caller.person, live.session.id)
        held = (live.session.now.table.seat_of(tie.tenure) for tie in ties if tie.until is None)
        return next((seat for seat in held if seat is not None), None)

    async def _linked_seat(self, link: Link, live: LiveSession) -> int | None:
        if await self._store.credential(link.of_tenure) is None:
            return None
        if (linked := await self._store.credential(link.of_claim)) is None:
            raise Illegal(
                "seat_taken", "This seat has gone on to the next table. Ask its host for a code."
            )
        await self._cache.catch_up(live)
        if (seat := live.session.now.table.seat_held_by(linked.holder)) is None:
            raise Illegal(
                "table_closed", "You no longer have a seat there. Ask its host for a code."
            )
        return seat

    async def _ties_if_free(self, caller: Caller | None, live: LiveSession, seat: int) -> list[Tie]:
        id, tenure = live.session.id, live.session.now.table.seats[seat].person
        assert tenure is not None
        is_taken = any(tie.tenure == tenure for tie in await self._people.ties_at([id]))
        return [] if is_taken else _ties(caller, id, tenure, tenure)

    async def _give_again(
        self, live: LiveSession, attempt: Attempt, seat: int, ties: Sequence[Tie] = ()
    ) -> Joined:
        holder = live.session.now.table.seats[seat].holder
        if holder is None:
            raise Illegal("seat_reissued", "The host has made a new code for your seat. Use that.")
        return await self._admit(live, attempt, "seat", holder, ties)

    async def _sit(
        self,
        live: LiveSession,
        attempt: Attempt,
        command: Command[Any],
        words: list[Words],
        caller: Caller | None,
        link: Link | None,
    ) -> Joined:
        session, mint = live.session, attempt.mint()
        decision, first = session.decide(None, command, time_for(live)), session.version + 1
        credentials = [Credential(hash_of(mint.token()), "seat", session.id, holder=first)]
        for each in link.hashes if link else ():
            credentials.append(Credential(each, "rematch", session.id, holder=first))
        assert decision.by is not None
        tenure = session.after(decision.steps).table.seats[decision.by].person or first
        receipt = attempt.receipt(session.id, first, first, mint)
        ties = _ties(caller, session.id, tenure, first)
        await self._writer.append(live, decision, words, credentials, receipt, ties)
        return _joined(live, attempt, first, mint.nonce)

    async def _admit(
        self,
        live: LiveSession,
        attempt: Attempt,
        kind: CredentialKind,
        holder: int,
        ties: Sequence[Tie] = (),
    ) -> Joined:
        """Another token, with no event. The name that came with it is not kept."""
        id, mint = live.session.id, attempt.mint()
        credential = Credential(hash_of(mint.token()), kind, id, holder)
        receipt = attempt.receipt(id, holder, holder, mint)
        standing = present_standing(live.session) if ties else None
        await self._store.commit(
            Commit(id, credentials=[credential], receipt=receipt, standing=standing, ties=ties)
        )
        return _joined(live, attempt, holder, mint.nonce)


def _attempt_to_join(request: JoinRequest, caller: Caller | None, key: str | None) -> Attempt:
    committed = [request.entropy_commitment] if request.entropy_commitment else []
    declared = ["agent"] if request.agent is True else []
    said = [hash_of_code(request.code), request.name, request.entropy, *committed, *declared]
    return Attempt(caller.signature if caller else None, key, records.canonical(said))


def _ties(caller: Caller | None, id: str, tenure: int, since: int) -> list[Tie]:
    return [Tie(caller.person, id, tenure, since, system.now())] if caller and caller.person else []


def _joined(live: LiveSession, attempt: Attempt, holder: int, nonce: str | None) -> Joined:
    session, slug = live.session, live.session.rules.about.slug
    seat = session.now.table.seat_held_by(holder)
    if seat is None and holder:
        seat = session.entries[holder - 1].by
    return Joined(session.id, slug, url_of(slug, session.id), seat, attempt.mint(nonce).token())
