"""What a code leads to, and fresh codes for a host."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta

from domain.core import Value
from domain.core.refusal import Forbidden, Illegal
from domain.table.state import Pace, Status
from projections.naming import Naming
from projections.words import fill
from services import catalogue
from services.access.credentials import Caller, hash_of_code
from services.access.ports import PeopleStore
from services.errors import Conflict, Unavailable
from services.log import records
from services.log.cache import LiveSession, SessionCache
from services.log.idempotency import Attempt
from services.ports import Commit, Credential, Store
from services.sessions.seating import Seating


class InvitationRequest(Value, frozen=True):
    """A join code, a watch code, or the code of a reissued seat."""

    code: Annotated[str, Meta(min_length=1, max_length=64)]


class Invitation(Value, frozen=True):
    """What a code is for. A reissued seat's has `seat` and `seat_name`.

    `seated` is true for a person who has a seat there already, and would be given it again.
    """

    game: str
    title: str | None
    host: str
    status: Status
    seats_free: int
    content_notes: tuple[str, ...]
    watch: bool
    seat: int | None
    seat_name: str | None
    seated: bool
    pace: Pace | None


class CodesRequest(Value, frozen=True):
    """With `revoke`, the table's earlier join and watch codes stop working."""

    revoke: bool = False


class Codes(Value, frozen=True):
    """A table's new codes."""

    join_code: str
    watch_code: str


class Invitations:
    def __init__(
        self, store: Store, people: PeopleStore, cache: SessionCache, seating: Seating
    ) -> None:
        self._store, self._people, self._cache, self._seating = store, people, cache, seating

    async def describe(self, code: Credential, caller: Caller | None) -> Invitation:
        live = await self._cache.current(code.session)
        is_seated = await self._seating.seat_of(caller, live) is not None
        session = live.session
        about, table = session.rules.about, session.now.table
        catalogue.check_served(about.slug)
        naming, seat = Naming.at(session, session.version), None
        free = about.max_seats - len(table.seats) if session.now.status == "lobby" else 0
        if code.kind == "ticket":
            seat = next((n for n, at in enumerate(table.seats) if at.ticket == code.holder), None)
            if seat is None:
                raise Illegal(
                    "code_used", "That code has been used or replaced. Ask the host again."
                )
        return Invitation(
            about.slug,
            fill(table.title, live.words) if table.title and naming.stands(table.title) else None,
            fill(naming.player(table.host), live.words),
            session.now.status,
            free if seat is None else 1,
            about.content_notes,
            code.kind == "watch_code",
            seat,
            None if seat is None else fill(naming.player(seat), live.words),
            is_seated,
            table.pace,
        )

    async def fresh_codes(
        self, live: LiveSession, caller: Caller, asked: CodesRequest, key: str | None
    ) -> Codes:
        id = live.session.id
        if caller.seat_in(live) != live.session.now.table.host:
            raise Forbidden("host_only", "Only the host may do that.")
        attempt = Attempt(caller.signature, key, records.canonical(["codes", id, asked]))
        mint = attempt.mint()
        hashes = [hash_of_code(mint.code(purpose)) for purpose in ("join", "watch")]
        codes = [Credential(hashes[0], "join_code", id), Credential(hashes[1], "watch_code", id)]
        try:
            await self._store.commit(
                Commit(id, credentials=codes, receipt=attempt.receipt(id, 0, 0, mint))
            )
        except Conflict:
            if (earlier := await attempt.earlier(self._store)) is None:
                raise Unavailable("A new code was already in use.") from None
            mint = attempt.mint(earlier.nonce)
        fresh = Codes(mint.code("join"), mint.code("watch"))
        if asked.revoke:
            await self._revoke_all_but(fresh, id, Attempt(fresh.join_code, key, b"revoke"))
        return fresh

    async def _revoke_all_but(self, kept: Codes, id: str, attempt: Attempt) -> None:
        """With its own receipt: a retry finishes a revocation, and spares codes made after one."""
        if await attempt.earlier(self._store):
            return
        await self._people.drop_codes(id, [*map(hash_of_code, (kept.join_code, kept.watch_code))])
        if receipt := attempt.receipt(id, 0, 0, attempt.mint()):
            with suppress(Conflict):
                await self._store.commit(Commit(id, receipt=receipt))
