"""The `CounterStore` port. Counters come in editions, each with a tracking row, and one is live."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any

from eventsourcing.persistence import StoredEvent, Tracking
from msgspec import Struct

from infra.analytics.periods import periods_of, spans_between
from infra.analytics.tracking import Transaction, tracker_for
from infra.database import EVENTS
from infra.store import SqlStore
from projections.analytics.tally import Figure, Section, Tallies, Tally
from services import system
from services.analytics.read_model import Bookmark, Notice, Selection
from services.ports import StoredRow

_COUNTERS = "tabletale_analytics"
_LIVE = "tabletale_analytics_live"
_KEY = "edition, section, game, period, series, key, seats, players, rules_revision"
_EDITION_PREFIX = "analytics-"
_ROWS_A_SWEEP = 2_000
_EVENTS_A_READ = 1_000

_TABLES = (
    f"""CREATE TABLE IF NOT EXISTS {_COUNTERS} (
        edition TEXT NOT NULL, game TEXT NOT NULL, section TEXT NOT NULL, period INTEGER NOT NULL,
        series TEXT NOT NULL, key TEXT NOT NULL, seats INTEGER NOT NULL, players TEXT NOT NULL,
        rules_revision INTEGER NOT NULL, amount BIGINT NOT NULL, PRIMARY KEY ({_KEY}))""",
    f"CREATE TABLE IF NOT EXISTS {_LIVE} (edition TEXT PRIMARY KEY)",
)
_ON_CONFLICT_ADD = (
    f"ON CONFLICT ({_KEY}) DO UPDATE SET amount = {_COUNTERS}.amount + excluded.amount"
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


class SqlCounterStore:
    def __init__(self, store: SqlStore) -> None:
        self._database, self._in_thread = store.database, store.in_thread
        self._tracker = tracker_for(store.database)
        self._tracking = self._tracker.tracking_table_name

    def create_tables(self) -> None:
        """If any of the three tables has been dropped, counting starts again from nothing."""
        with self._database.migrating() as cursor:
            for statement in (*self._tracker.create_table_statements, *_TABLES):
                cursor.execute(statement)
            cursor.execute(
                f"""DELETE FROM {_LIVE} WHERE edition NOT IN (
                    SELECT application_name FROM {self._tracking} WHERE notification_id = 0
                    OR EXISTS (SELECT 1 FROM {_COUNTERS} WHERE edition = application_name))"""
            )
            cursor.execute(f"SELECT edition FROM {_LIVE}")
            if not cursor.fetchall():
                edition = _new_edition()
                cursor.execute(f"INSERT INTO {self._tracking} VALUES ('{edition}', 0)")
                cursor.execute(f"INSERT INTO {_LIVE} VALUES ('{edition}')")

    async def bookmark(self, edition: str | None = None) -> Bookmark | None:
        rows = await self._query(
            f"""SELECT application_name, notification_id,
                       (SELECT coalesce(max({self._database.position_column}), 0) FROM {EVENTS})
                FROM {self._tracking}
                WHERE application_name = coalesce(?, (SELECT edition FROM {_LIVE}))""",
            edition,
        )
        return Bookmark(*rows[0]) if rows else None

    async def notices(
        self, after: int, until: int, limit: int, topics: Sequence[str] = ()
    ) -> list[Notice]:
        select = self._database.recorder.select_notifications
        found = await self._in_thread(select, after + 1, limit, until, topics)
        return [Notice(each.id, str(each.originator_id), _row(each)) for each in found]

    async def stream(self, session: str, until: int) -> list[StoredRow]:
        rows: list[StoredRow] = []
        for after in range(0, until, _EVENTS_A_READ):
            last = min(after + _EVENTS_A_READ, until)
            select = partial(self._database.recorder.select_events, session, gt=after, lte=last)
            rows += map(_row, await self._in_thread(select))
        return rows

    async def record(self, bookmark: Bookmark, position: int, change: Tallies) -> bool:
        return await self._in_thread(self._record, bookmark, position, change)

    async def sums(
        self, games: Sequence[str], sections: Sequence[Section], selection: Selection
    ) -> dict[str, Tally]:
        filters = {
            column: value
            for column in ("seats", "players", "rules_revision")
            if (value := getattr(selection, column)) is not None
        }
        # One range of the key at a time. Given a list of sections, Postgres scans all of a game's
        # periods until it has statistics on the table.
        one_range = f"""
            SELECT game, section, series, key, amount FROM {_COUNTERS}
            WHERE edition = (SELECT edition FROM {_LIVE})
            AND section = ? AND game IN ({", ".join("?" * len(games))})
            AND period BETWEEN ? AND ? {"".join(f" AND {column} = ?" for column in filters)}"""
        spans = spans_between(selection.since, selection.until)
        ranges = [
            (section.value, *games, *span, *filters.values())
            for section in sections
            for span in spans
        ]
        rows = await self._query(
            f"""SELECT game, section, series, key, sum(amount)
                FROM ({" UNION ALL ".join([one_range] * len(ranges))}) AS chosen
                GROUP BY game, section, series, key""",
            *chain.from_iterable(ranges),
        )
        tallies = {game: Tally() for game in games}
        for game, section, series, key, amount in rows:
            tallies[game][Figure(Section(section), series, key)] = int(amount)
        return tallies

    async def draft(self) -> str:
        return await self._in_thread(self._draft)

    async def publish(self, edition: str) -> bool:
        is_live = await self._in_thread(self._publish, edition)
        while is_live and await self._in_thread(self._sweep):
            pass
        return is_live

    async def _query(self, sql: str, *params: Any) -> list[tuple[Any, ...]]:
        return await self._in_thread(self._database.query, sql, params)

    def _record(self, bookmark: Bookmark, position: int, change: Tallies) -> bool:
        amounts: Counter[tuple[Any, ...]] = Counter()
        for (game, seats, players, revision, day), tally in change.items():
            for period in periods_of(day):
                for (section, series, key), amount in tally.items():
                    figure = (bookmark.edition, game, section.value, period, series, key)
                    amounts[*figure, seats, players, revision] += amount
        rows = [_CounterRow(amount, *place) for place, amount in amounts.items() if amount]
        with self._tracker.transaction() as transaction:
            # The recorder refuses only a position that is not ahead of its own. That would let in
            # a longer batch from the same start, and count the overlap twice.
            if not self._hold(transaction, bookmark.edition, bookmark.position):
                return False
            transaction.insert(_COUNTERS, rows, _ON_CONFLICT_ADD)
            transaction.track(Tracking(bookmark.edition, position))
        return True

    def _hold(self, transaction: Transaction, edition: str, position: int | None = None) -> bool:
        """Locks an edition's tracking row, if it is still there and at this position."""
        sql = f"""UPDATE {self._tracking} SET notification_id = notification_id
                  WHERE application_name = ? AND notification_id = coalesce(?, notification_id)"""
        return bool(transaction.write(sql, (edition, position)))

    def _draft(self) -> str:
        edition = _new_edition()
        self._tracker.insert_tracking(Tracking(edition, 0))
        return edition

    def _publish(self, edition: str) -> bool:
        with self._tracker.transaction() as transaction:
            # Rebuilds that finish together take turns at this row.
            transaction.write(f"UPDATE {_LIVE} SET edition = edition")
            if not self._hold(transaction, edition):
                return False
            transaction.write(f"UPDATE {_LIVE} SET edition = ?", (edition,))
            transaction.write(
                f"""DELETE FROM {self._tracking}
                    WHERE application_name LIKE ? AND application_name <> ?""",
                (f"{_EDITION_PREFIX}%", edition),
            )
        return True

    def _sweep(self) -> bool:
        """Deletes some counters of dropped editions: few, as SQLite has one writer at a time."""
        sql = f"""DELETE FROM {_COUNTERS} WHERE ({_KEY}) IN (
                      SELECT {_KEY} FROM {_COUNTERS}
                      WHERE edition NOT IN (SELECT application_name FROM {self._tracking})
                      LIMIT ?)"""
        with self._tracker.transaction() as transaction:
            return bool(transaction.write(sql, (_ROWS_A_SWEEP,)))


def _new_edition() -> str:
    return _EDITION_PREFIX + system.random_hex()[:8]


def _row(event: StoredEvent) -> StoredRow:
    return StoredRow(event.originator_version, event.topic, event.state)
