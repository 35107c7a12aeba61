"""A person's ties to seats: adopting a seat, and being forgotten at every table."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta

from domain.core import Value
from domain.core.refusal import Illegal, Refusal
from domain.table.people import Forget
from services import system
from services.access.authenticator import Authenticator
from services.access.credentials import Caller
from services.access.ports import PeopleStore
from services.errors import Conflict, NotFound, SessionFull, Unauthorized, Unavailable
from services.log.cache import SessionCache
from services.log.standing import present_standing
from services.ports import Commit, Store, Tie
from services.sessions.commands import Commands


class SeatToAdopt(Value, frozen=True):
    """The token of a seat that has no person."""

    token: Annotated[str, Meta(min_length=1, max_length=256)]


class Ties:
    def __init__(
        self,
        store: Store,
        people: PeopleStore,
        cache: SessionCache,
        authenticator: Authenticator,
        commands: Commands,
    ) -> None:
        self._store, self._people, self._cache = store, people, cache
        self._authenticator, self._commands = authenticator, commands

    async def adopt(self, person: str, token: str) -> str:
        """Gives the session's id. Adopting one's own seat again does nothing."""
        no_seat = NotFound("That is not the token of a seat.")
        try:
            holder = await self._authenticator.identify(token.strip())
            if holder.credential is None or holder.credential.kind != "seat":
                raise no_seat
            live = await self._cache.current(holder.credential.session)
            seat = holder.seat_in(live)
        except Unauthorized:
            raise no_seat from None
        session = live.session
        table, standing = session.now.table, present_standing(session)
        tenure = None if seat is None else table.seats[seat].person
        assert tenure is not None
        for _ in range(2):
            seated = [
                tie
                for tie in await self._people.ties_at([session.id])
                if table.seat_of(tie.tenure) is not None
            ]
            if any(tie.tenure == tenure and tie.person == person for tie in seated):
                return session.id
            if any(tie.tenure == tenure for tie in seated):
                break
            if any(tie.person == person for tie in seated):
                raise Illegal("already_seated", "You have another seat at that table.")
            tie = Tie(person, session.id, tenure, tenure, system.now())
            with suppress(Conflict):
                await self._store.commit(Commit(session.id, standing=standing, ties=[tie]))
                return session.id
        raise Illegal("seat_taken", "That seat belongs to someone else.")

    async def forget(self, caller: Caller) -> None:
        """A tie goes only after its words have, so that a request that fails can be sent again."""
        assert caller.person
        out_of_reach: dict[str, Refusal] = {}
        while sessions := {t.session for t in await self._people.ties(caller.person)} - {
            *out_of_reach
        }:
            for id in sessions:
                try:
                    await self._forget_at(caller.person, id)
                except Unavailable:
                    raise
                except Refusal as refusal:
                    out_of_reach[id] = refusal
        for reason in out_of_reach.values():
            raise Illegal("not_erased", f"One table could not be erased. {reason.detail}")

    async def _forget_at(self, person: str, id: str) -> None:
        live = await self._cache.current(id)
        for tie in await self._people.ties(person, id):
            try:
                await self._commands.send_own(live, Forget(tie.tenure, tie.until))
            except Illegal as refusal:
                if isinstance(refusal, SessionFull) or refusal.code != "not_offered":
                    raise
        await self._people.drop_ties(person, id)
