"""Playing again. The first seat to ask opens the next table, and each later one is seated there.

What links two tables is kept among the credentials, and is in neither log.
"""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType, structs

from domain.core import Prose, Value, replace
from domain.core.prose import REFERENCE, digests_in, rewrite_prose
from domain.core.refusal import Forbidden, Illegal
from domain.table.entropy import Commitment
from domain.table.people import AnnounceRematch
from domain.table.safety import AddLine, AddVeil
from domain.table.state import Seat
from domain.table.vocabulary import vocabulary_of
from services import catalogue
from services.access.credentials import Caller, hash_of
from services.errors import Conflict, NotFound, Unavailable
from services.log import records
from services.log.cache import LiveSession, SessionCache
from services.log.idempotency import Attempt
from services.ports import Credential, Receipt, Store
from services.sessions.commands import Commands
from services.sessions.seating import Joined, JoinRequest, Link, Seating

MOST_CLOSED_LOBBIES = 10


class RematchRequest(Value, frozen=True):
    """`game` counts only from the first seat to ask. Another game starts with its own options."""

    game: Annotated[str, Meta(max_length=64)] | None = None
    entropy_commitment: Commitment | UnsetType = UNSET


class Rematches:
    def __init__(
        self, store: Store, cache: SessionCache, seating: Seating, commands: Commands
    ) -> None:
        self._store, self._cache, self._seating, self._commands = store, cache, seating, commands

    async def ask(
        self, old: LiveSession, caller: Caller, asked: RematchRequest, key: str | None
    ) -> Joined:
        seat = _players_seat(old, caller)
        if old.session.now.status != "ended":
            raise Illegal("not_ended", "A table plays again once its game is over.")
        # Seats at the old table are fixed, so two askers can only race for different seats.
        attempt = Attempt(
            caller.signature, key, records.canonical(["rematch", old.session.id, seat, asked])
        )
        for _ in range(2):
            with suppress(Conflict):
                joined = await self._seat(
                    old, old.session.now.table.seats[seat], caller, asked, attempt
                )
                await self._carry_safety_over(old, await self._cache.current(joined.id))
                if not old.session.now.table.has_rematch:
                    with suppress(Illegal):
                        await self._commands.send_own(old, AnnounceRematch(seat))
                return joined
        raise Unavailable("The table is too busy.")

    async def way_in(self, old: LiveSession, caller: Caller) -> Credential:
        """The join code that a rematch stands for, to be described as an invitation is."""
        _players_seat(old, caller)
        label, next_table = await self._next_table(old, None)
        if next_table is None:
            raise NotFound("No table is open for playing again.")
        return Credential(hash_of(label), "join_code", next_table)

    async def _seat(
        self, old: LiveSession, place: Seat, caller: Caller, asked: RematchRequest, attempt: Attempt
    ) -> Joined:
        name = Prose(_as_written(old, place.name) or "Player")
        agent = place.agent or UNSET
        label, next_table = await self._next_table(old, await attempt.earlier(self._store))
        of_table = hash_of(label)
        # Once a tenure has been claimed again, its person and its token may be two people.
        is_reclaimed = place.claimed_at not in (0, place.person)
        claim = f"{place.claimed_at}:{caller.person}" if is_reclaimed else place.person
        of_seat = Link(hash_of(f"{label}:{place.person}"), hash_of(f"{label}:{claim}"))
        if next_table is None:
            slug = asked.game or old.session.rules.about.slug
            rules = catalogue.load(slug)
            catalogue.check_served(slug)
            opening = vocabulary_of(rules).open(name, entropy_commitment=asked.entropy_commitment)
            table = old.session.now.table
            opening = replace(opening, pace=table.pace or UNSET, agent=agent)
            if rules is old.session.rules:
                opening = replace(opening, options=_unsealed(old, table.options))
            made = await self._seating.open(
                rules, opening, caller, old.app, attempt, {of_table, *of_seat.hashes}
            )
            return Joined(made.id, made.game, made.url, made.seat, made.token)
        request = JoinRequest("rematch", name, None, asked.entropy_commitment, agent)
        code = Credential(of_table, "join_code", next_table)
        return await self._seating.enter(code, request, caller, attempt, of_seat)

    async def _next_table(
        self, old: LiveSession, earlier: Receipt | None
    ) -> tuple[str, str | None]:
        """What its links are made from, and its id once it is open.

        A lobby that closed without a game is passed over, except by a retry that went there.
        """
        label = f"rematch:{old.session.id}"
        for _ in range(MOST_CLOSED_LOBBIES):
            if (found := await self._store.credential(hash_of(label))) is None:
                return label, None
            now = (await self._cache.current(found.session)).session.now
            if now.game or now.status != "ended" or (earlier and earlier.session == found.session):
                return label, found.session
            label = f"rematch instead of:{found.session}"
        raise Illegal("table_closed", "Too many rematches were closed unplayed. Open a new table.")

    async def _carry_safety_over(self, old: LiveSession, new: LiveSession) -> None:
        """Every asker does this, so that a node which died half way leaves no line behind."""
        if new.session.now.status != "lobby":
            return
        for command, field in ((AddLine, "lines"), (AddVeil, "veils")):
            topics = [_as_written(old, each) for each in getattr(old.session.now.table, field)]
            standing = [Prose(each) for each in topics if each]
            for place, topic in enumerate(standing):
                is_there = partial(_has_more_than, new, field, place)
                host = new.session.now.table.host
                await self._commands.send_own(new, command(topic), host, unless=is_there)


def _players_seat(old: LiveSession, caller: Caller) -> int:
    seat = caller.seat_in(old)
    if seat is None or old.session.now.table.seats[seat].person is None:
        raise Forbidden("watcher", "Only a player in a seat can ask to play again.")
    return seat


def _has_more_than(live: LiveSession, field: str, count: int) -> bool:
    return len(getattr(live.session.now.table, field)) > count


def _as_written(live: LiveSession, prose: str) -> str | None:
    """In its latest wording."""
    table = live.session.now.table
    return next((live.words.as_written(table.latest_wording(it)) for it in digests_in(prose)), None)


def _unsealed(live: LiveSession, options: Any) -> Any:
    """An option whose words have been deleted goes back to its default."""

    def restore(text: Any, *_: Any) -> Any:
        is_sealed = isinstance(text, str) and REFERENCE.fullmatch(text)
        return _as_written(live, text) if is_sealed else text

    standing = {
        name: value
        for name, value in structs.asdict(options).items()
        if not any(map(live.session.now.table.is_gone, digests_in(value)))
    }
    return rewrite_prose(type(options)(**standing), restore)
