"""The `CounterStore` port. Counters come in editions, each with a tracking row, and one is live."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import chain
from typing import Any

from eventsourcing.persistence import StoredEvent, Tracking
from msgspec import Struct

from infra.analytics.periods import periods_of, spans_between
from infra.analytics.tables import (
    COUNTER_KEY,
    COUNTERS,
    EDITION_PREFIX,
    LIVE,
    REFILL_PREFIX,
    ROW_KEY,
    ROWS,
    create_tables,
    new_edition,
)
from infra.analytics.tracking import Transaction, tracker_for
from infra.database import EVENTS
from infra.store import SqlStore
from projections.analytics.tally import Figure, Section, Tallies, Tally
from services.analytics.ports import (
    Bookmark,
    EndedSession,
    FoundRow,
    Notice,
    Selection,
    needs_refill,
)
from services.ports import StoredRow

_LIVE_EDITION = f"(SELECT edition FROM {LIVE})"
_ROWS_A_SWEEP = 2_000

_ON_CONFLICT_ADD = (
    f"ON CONFLICT ({COUNTER_KEY}) DO UPDATE SET amount = {COUNTERS}.amount + excluded.amount"
)


class _CounterRow(Struct):
    amount: int
    edition: str
    game: str
    section: str
    period: int
    series: str
    key: str
    seats: int
    players: str
    rules_revision: int
    options: str
    app: str


class _SessionRow(Struct):
    edition: str
    position: int
    session: str
    cells: str
    game: str
    seats: int
    players: str
    rules_revision: int
    day: str
    options: str
    app: str


class SqlCounterStore:
    def __init__(self, store: SqlStore) -> None:
        self._database, self._in_thread = store.database, store.in_thread
        self._tracker = tracker_for(store.database)
        self._tracking = self._tracker.tracking_table_name
        self._refill = f"""(
            SELECT max(application_name) FROM {self._tracking}
            WHERE substr(application_name, 1, {len(REFILL_PREFIX)}) = '{REFILL_PREFIX}'
            AND application_name <> {_LIVE_EDITION})"""
        self._fullest = f"coalesce({self._refill}, {_LIVE_EDITION})"

    def create_tables(self) -> None:
        create_tables(self._database, self._tracker)

    async def bookmark(self, edition: str | None = None) -> Bookmark | None:
        return await self._bookmark(f"coalesce(?, {_LIVE_EDITION})", edition)

    async def refill(self) -> Bookmark | None:
        return await self._bookmark(self._refill)

    async def notices(
        self, after: int, until: int, limit: int, topics: Sequence[str] = ()
    ) -> list[Notice]:
        select = self._database.recorder.select_notifications
        found = await self._in_thread(select, after + 1, limit, until, topics)
        return [Notice(each.id, str(each.originator_id), _row(each)) for each in found]

    async def stream(self, session: str, after: int, until: int) -> list[StoredRow]:
        select = partial(self._database.recorder.select_events, session, gt=after, lte=until)
        return [_row(event) for event in await self._in_thread(select)]

    async def record(
        self, bookmark: Bookmark, position: int, change: Tallies, ended: Sequence[EndedSession] = ()
    ) -> bool:
        return await self._in_thread(self._record, bookmark, position, change, ended)

    async def sums(
        self,
        games: Sequence[str],
        sections: Sequence[Section],
        selection: Selection,
        by: str | None = None,
    ) -> dict[str, Tally]:
        conditions, values = _conditions(selection)
        parts = [("section = ?", [section.value]) for section in sections]
        parts += [("section = ? AND series = ?", [Section.GROUPS.value, by])] if by else []
        # One range of the key at a time. Given a list of sections, Postgres scans all of a game's
        # periods until it has statistics on the table.
        ranges = [
            (
                f"""SELECT game, section, series, key, amount FROM {COUNTERS}
                    WHERE edition = (SELECT edition FROM wanted) AND {part}
                    AND game IN ({", ".join("?" * len(games))})
                    AND period BETWEEN ? AND ? {conditions}""",
                (*names, *games, *span, *values),
            )
            for part, names in parts
            for span in spans_between(selection.since, selection.until)
        ]
        edition = self._fullest if needs_refill(selection, by) else _LIVE_EDITION
        rows = await self._query(
            f"""WITH wanted AS (SELECT {edition} AS edition)
                SELECT game, section, series, key, sum(amount)
                FROM ({" UNION ALL ".join(sql for sql, _ in ranges)}) AS chosen
                GROUP BY game, section, series, key""",
            *chain.from_iterable(params for _, params in ranges),
        )
        tallies = {game: Tally() for game in games}
        for game, section, series, key, amount in rows:
            tallies[game][Figure(Section(section), series, key)] = int(amount)
        return tallies

    async def rows(
        self, game: str, selection: Selection, reader: str | None, within: range, limit: int
    ) -> list[FoundRow]:
        conditions, values = _conditions(selection)
        days = (str(selection.since or date.min), str(selection.until or date.max))
        return await self._query(
            f"""SELECT position, CASE WHEN app = ? THEN session END, cells FROM {ROWS}
                WHERE edition = {self._fullest} AND game = ? AND position >= ? AND position < ?
                AND day BETWEEN ? AND ? {conditions} ORDER BY position LIMIT ?""",
            *(reader, game, within.start, within.stop, *days, *values, limit),
        )

    async def draft(self) -> str:
        return await self._in_thread(self._draft)

    async def publish(self, edition: str) -> bool:
        is_live = await self._in_thread(self._publish, edition)
        for table, key in ((COUNTERS, COUNTER_KEY), (ROWS, ROW_KEY)):
            while is_live and await self._in_thread(self._sweep, table, key):
                pass
        return is_live

    async def _bookmark(self, edition_sql: str, *params: Any) -> Bookmark | None:
        rows = await self._query(
            f"""SELECT application_name, notification_id,
                       (SELECT coalesce(max({self._database.position_column}), 0) FROM {EVENTS})
                FROM {self._tracking} WHERE application_name = {edition_sql}""",
            *params,
        )
        return Bookmark(*rows[0]) if rows else None

    async def _query(self, sql: str, *params: Any) -> list[tuple[Any, ...]]:
        return await self._in_thread(self._database.query, sql, params)

    def _record(
        self, bookmark: Bookmark, position: int, change: Tallies, ended: Sequence[EndedSession]
    ) -> bool:
        amounts: Counter[tuple[Any, ...]] = Counter()
        for (game, seats, players, revision, day, options, app), tally in change.items():
            for period in periods_of(day):
                for (section, series, key), amount in tally.items():
                    figure = (bookmark.edition, game, section.value, period, series, key)
                    amounts[*figure, seats, players, revision, options, app] += amount
        rows = [_CounterRow(amount, *place) for place, amount in amounts.items() if amount]
        sessions = [_session_row(bookmark.edition, each) for each in ended]
        with self._tracker.transaction() as transaction:
            # The recorder refuses only a position that is not ahead of its own. That would let in
            # a longer batch from the same start, and count the overlap twice.
            if not self._hold(transaction, bookmark.edition, bookmark.position):
                return False
            transaction.insert(COUNTERS, rows, _ON_CONFLICT_ADD)
            transaction.insert(ROWS, sessions, "")
            transaction.track(Tracking(bookmark.edition, position))
        return True

    def _hold(self, transaction: Transaction, edition: str, position: int | None = None) -> bool:
        """Locks an edition's tracking row, if it is still there and at this position."""
        sql = f"""UPDATE {self._tracking} SET notification_id = notification_id
                  WHERE application_name = ? AND notification_id = coalesce(?, notification_id)"""
        return bool(transaction.write(sql, (edition, position)))

    def _draft(self) -> str:
        edition = new_edition()
        self._tracker.insert_tracking(Tracking(edition, 0))
        return edition

    def _publish(self, edition: str) -> bool:
        with self._tracker.transaction() as transaction:
            # Rebuilds that finish together take turns at this row.
            transaction.write(f"UPDATE {LIVE} SET edition = edition")
            if not self._hold(transaction, edition):
                return False
            transaction.write(f"UPDATE {LIVE} SET edition = ?", (edition,))
            transaction.write(
                f"""DELETE FROM {self._tracking}
                    WHERE application_name LIKE ? AND application_name <> ?""",
                (f"{EDITION_PREFIX}%", edition),
            )
        return True

    def _sweep(self, table: str, key: str) -> bool:
        """Deletes some rows of dropped editions: few, as SQLite has one writer at a time."""
        sql = f"""DELETE FROM {table} WHERE ({key}) IN (
                      SELECT {key} FROM {table}
                      WHERE edition NOT IN (SELECT application_name FROM {self._tracking})
                      LIMIT ?)"""
        with self._tracker.transaction() as transaction:
            return bool(transaction.write(sql, (_ROWS_A_SWEEP,)))


def _conditions(selection: Selection) -> tuple[str, list[Any]]:
    """SQL to follow a WHERE clause, for all but the dates, and its parameters."""
    tests = [
        (f"{column} = ?", value)
        for column in ("seats", "players", "rules_revision", "app")
        if (value := getattr(selection, column)) is not None
    ]
    tests += [("options LIKE ?", f"%{token}%") for token in selection.options]
    return "".join(f" AND {test}" for test, _ in tests), [value for _, value in tests]


def _session_row(edition: str, ended: EndedSession) -> _SessionRow:
    cohort: dict[str, Any] = ended.cohort._asdict() | {"day": str(ended.cohort.day)}
    return _SessionRow(edition, ended.position, ended.session, ended.cells, **cohort)


def _row(event: StoredEvent) -> StoredRow:
    return StoredRow(event.originator_version, event.topic, event.state)
