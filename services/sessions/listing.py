"""Lists of sessions, for a person or an app. They are read from stored standings, not from logs."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from domain.core import Text, Value
from domain.core.prose import REFERENCE
from domain.core.refusal import Refusal
from domain.core.sentences import timestamp
from domain.table.state import Status
from projections.names import told_apart
from services.access.credentials import id_in_app
from services.access.ports import PeopleStore, Seated, TablesFilter
from services.errors import Unavailable
from services.log.cache import SessionCache
from services.log.standing import present_standing
from services.ports import Commit, Head, Standing, Store
from services.sessions.seating import url_of


class MyTable(Value, frozen=True):
    """One of a person's tables. In a stream, a null `seat` says that it is no longer theirs."""

    id: str
    url: str
    game: str
    title: str | None
    status: Status
    seat: int | None
    names: list[str]
    your_move: bool
    deadline: str | None
    version: int
    updated_at: str
    position: int


class SessionSummary(Value, frozen=True):
    """How one of an app's sessions stands. `position` is the next `after`.

    `people` has, for each seat, the app's own id of its person, or null. `deadline` is the soonest.
    """

    session: str
    game: str
    url: str
    status: Status
    version: int
    waiting_on: tuple[int, ...]
    position: int
    title: str | None
    updated_at: str | None
    deadline: str | None
    people: list[str | None]


class Listing:
    def __init__(self, store: Store, people: PeopleStore, cache: SessionCache) -> None:
        self._store, self._people, self._cache = store, people, cache

    async def my_tables(
        self, person: str, before: int, limit: int, wanted: TablesFilter
    ) -> list[MyTable]:
        return await self._described(await self._people.tables(person, before, limit, wanted))

    async def changed_tables(
        self, person: str, after: int, limit: int, sessions: Sequence[str] | None = None
    ) -> list[MyTable]:
        tables = await self._described(
            await self._people.changed_tables(person, after, limit, sessions)
        )
        # Someone who has had two tenures at a table is told of the later.
        return [*{each.id: each for each in tables}.values()]

    async def of_app(self, app: str, heads: Sequence[Head]) -> list[SessionSummary]:
        ids = [head.session for head in heads]
        standings = await self._people.standings(ids)
        for head in heads:
            if head.session not in standings or standings[head.session].version < head.version:
                standings |= await self._restored(head.session)
        titles = await self._words((id, each.title) for id, each in standings.items())
        ties = {(t.session, t.tenure): t.person for t in await self._people.ties_at(ids)}

        def summary(head: Head) -> SessionSummary:
            standing = standings.get(head.session)
            seats = standing.seats if standing else ()
            deadlines = [seat.deadline for seat in seats if seat.deadline]
            return SessionSummary(
                head.session,
                head.game,
                url_of(head.game, head.session),
                head.status,
                head.version,
                head.waiting_on,
                head.position,
                _filled(standing.title, titles) if standing else None,
                timestamp(standing.updated_at) if standing else None,
                timestamp(min(deadlines)) if deadlines else None,
                [id_in_app(app, ties.get((head.session, seat.tenure or 0))) for seat in seats],
            )

        return [summary(head) for head in heads]

    async def _restored(self, id: str) -> dict[str, Standing]:
        """A session that was last played under an earlier release has no standing yet."""
        standings = {}
        with suppress(Refusal, Unavailable):
            standings[id] = present_standing((await self._cache.current(id)).session)
            await self._store.commit(Commit(id, standing=standings[id]))
        return standings

    async def _described(self, rows: Sequence[Seated]) -> list[MyTable]:
        words = await self._words(
            (row.standing.session, text)
            for row in rows
            for text in (row.standing.title, *(seat.name for seat in row.standing.seats))
        )
        return [_my_table(row, words) for row in rows]

    async def _words(self, texts: Iterable[tuple[str, Text | None]]) -> dict[str, str]:
        wanted = [(id, each) for id, text in texts for each in REFERENCE.findall(text or "")]
        return await self._people.words(wanted)


def _my_table(row: Seated, words: dict[str, str]) -> MyTable:
    at = row.standing
    url, updated_at = url_of(at.game, at.session), timestamp(at.updated_at)
    mine = next((n for n, seat in enumerate(at.seats) if seat.tenure == row.tenure), None)
    if mine is None or row.is_superseded:
        return MyTable(
            at.session,
            url,
            at.game,
            None,
            at.status,
            None,
            [],
            False,
            None,
            at.version,
            updated_at,
            row.position,
        )
    seat = at.seats[mine]
    # In the order in which they sat down, so that each has the number that the table shows.
    arrivals = sorted(range(len(at.seats)), key=lambda n: at.seats[n].tenure or 0)
    names = told_apart(_filled(at.seats[n].name, words) or f"Player {n + 1}" for n in arrivals)
    return MyTable(
        at.session,
        url,
        at.game,
        _filled(at.title, words),
        at.status,
        mine,
        [name for _, name in sorted(zip(arrivals, names, strict=True))],
        seat.asked_since is not None,
        timestamp(seat.deadline) if seat.deadline else None,
        at.version,
        updated_at,
        row.position,
    )


def _filled(text: Text | None, words: dict[str, str]) -> str | None:
    reference = REFERENCE.fullmatch(text or "")
    return words.get(reference[1]) if reference else text
