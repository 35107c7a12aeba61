"""The analytics read model: following the log into counters, reading them, and remaking them.

Every node follows the log. A batch is stored only if the counters still stand where it began, so
each event is counted once, whichever node gets there first.
"""

import asyncio
import logging
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, Protocol

from domain.core import Game, Value, replace
from domain.core.command import tag_of
from domain.core.sentences import milliseconds
from domain.mechanics.flow import GameEnded
from domain.table.history import Abandoned, GameStarted
from domain.table.lobby import SessionOpened
from projections.analytics.counting import change_at_milestone
from projections.analytics.report import (
    SUMMARY_SECTIONS,
    AnalyticsOverview,
    GameAnalytics,
    Lag,
    overview,
    report,
)
from projections.analytics.tally import Players, Section, Tallies, Tally
from services import catalogue, system
from services.errors import GameMissing, SetupError
from services.log import records
from services.metrics import ANALYTICS_LAG_EVENTS, ANALYTICS_LAG_SECONDS
from services.notifier import Notifier
from services.ports import StoredRow

_POLL_SECONDS = 5
_REST_SECONDS = 0.1
_CATCH_UP_SECONDS = 2
_MILESTONES_A_BATCH = 100
_EVENTS_A_BATCH = 50_000

log = logging.getLogger(__name__)

OnFault = Callable[[str, Exception], None]
"""Hears of a session whose events cannot be folded or measured."""


class Selection(Value, frozen=True):
    """Which sessions to sum. The dates are those on which they were opened, in UTC, inclusive."""

    seats: int | None = None
    players: Players | None = None
    rules_revision: int | None = None
    since: date | None = None
    until: date | None = None


class Bookmark(Value, frozen=True):
    """How far one edition of the counters has followed the log, and where the log ends."""

    edition: str
    position: int
    end_of_log: int


class Notice(Value, frozen=True):
    """An event at its position in the log of all sessions."""

    position: int
    session: str
    row: StoredRow


class CounterStore(Protocol):
    """Where the counters are kept. Any method may raise `Unavailable`."""

    async def bookmark(self, edition: str | None = None) -> Bookmark | None:
        """By default that of the live edition. None if the edition has been dropped."""

    async def notices(
        self, after: int, until: int, limit: int, topics: Sequence[str] = ()
    ) -> list[Notice]: ...

    async def stream(self, session: str, until: int) -> list[StoredRow]: ...

    async def record(self, bookmark: Bookmark, position: int, change: Tallies) -> bool:
        """Adds the change and moves the bookmark together, unless it has moved already."""

    async def sums(
        self, games: Sequence[str], sections: Sequence[Section], selection: Selection
    ) -> dict[str, Tally]:
        """Each game's tally in the live edition, as of one instant."""

    async def draft(self) -> str:
        """Begins an empty edition that no query sees."""

    async def publish(self, edition: str) -> bool:
        """Makes it live and drops all others, unless it has itself been dropped."""


class Analytics:
    def __init__(self, counters: CounterStore) -> None:
        self._counters = counters
        self._is_wanted = asyncio.Event()
        self._round_done = Notifier()

    async def of_game(self, rules: Game[Any], selection: Selection) -> GameAnalytics:
        behind, slug = await self._catch_up(), rules.about.slug
        tallies = await self._counters.sums([slug], list(Section), selection)
        return report(rules, tallies[slug], behind)

    async def of_all_games(self, selection: Selection) -> AnalyticsOverview:
        behind = await self._catch_up()
        tallies = await self._counters.sums(catalogue.served(), SUMMARY_SECTIONS, selection)
        return overview([(catalogue.load(slug), tally) for slug, tally in tallies.items()], behind)

    async def follow(self) -> None:
        """One round: counts a batch, then waits until more is due or a query wants it."""
        self._is_wanted.clear()
        bookmark = await self._live_bookmark()
        await self._measure_lag(bookmark)
        counted = await _count_batch(self._counters, bookmark, _log_fault)
        if counted:
            await self._measure_lag(counted)
        self._round_done.notify()
        # A node that lost the race leaves the backlog to the winner. Jitter keeps nodes apart.
        has_backlog = counted and counted.position < counted.end_of_log
        pause = _REST_SECONDS if has_backlog else _POLL_SECONDS * random.uniform(0.5, 1.5)
        with suppress(TimeoutError):
            async with asyncio.timeout(pause):
                await self._is_wanted.wait()

    async def _catch_up(self) -> Lag:
        """Waits briefly for the counters to reach what the log held when the query came."""
        asked = bookmark = await self._live_bookmark()
        clock = asyncio.get_running_loop().time
        deadline = clock() + _CATCH_UP_SECONDS
        while bookmark.position < asked.end_of_log and (left := deadline - clock()) > 0:
            self._is_wanted.set()
            await self._round_done.wait(left)
            bookmark = await self._live_bookmark()
        return await self._measure_lag(bookmark)

    async def _live_bookmark(self) -> Bookmark:
        bookmark = await self._counters.bookmark()
        assert bookmark, "The analytics tables have been emptied. Run `tabletale rebuild`."
        return bookmark

    async def _measure_lag(self, bookmark: Bookmark) -> Lag:
        lag = Lag()
        if events := bookmark.end_of_log - bookmark.position:
            [oldest] = await self._counters.notices(bookmark.position, bookmark.end_of_log, 1)
            age = system.now() - milliseconds(_record_in(oldest.row).at)
            lag = Lag(events, max(0, age) / 1000)
        ANALYTICS_LAG_EVENTS.set(lag.events)
        ANALYTICS_LAG_SECONDS.set(lag.seconds)
        return lag


async def rebuild(
    counters: CounterStore, show: Callable[[Bookmark], None], on_fault: OnFault
) -> int:
    """Counts the whole log into a new edition, which then goes live. Gives its position."""
    edition = await counters.draft()
    while bookmark := await counters.bookmark(edition):
        if counted := await _count_batch(counters, bookmark, on_fault):
            show(counted)
            if counted.position == counted.end_of_log and await counters.publish(edition):
                return counted.position
    raise SetupError("Another rebuild finished first, and its figures are live.")


async def _count_batch(
    counters: CounterStore, bookmark: Bookmark, on_fault: OnFault
) -> Bookmark | None:
    """Gives the bookmark as it then stands, or None if another node moved it first."""
    if bookmark.position >= bookmark.end_of_log:
        return bookmark
    until = min(bookmark.end_of_log, bookmark.position + _EVENTS_A_BATCH)
    notices = await counters.notices(bookmark.position, until, _MILESTONES_A_BATCH, milestones())
    if len(notices) == _MILESTONES_A_BATCH:
        until = notices[-1].position
    change: Tallies = defaultdict(Tally)
    for notice in notices:
        version = notice.row.version
        rows = [notice.row] if version == 1 else await counters.stream(notice.session, version)
        try:
            for cohort, tally in (await asyncio.to_thread(_change, rows)).items():
                change[cohort].update(tally)
        except Exception as error:
            # One game's fault must not stop every game's figures. A rebuild counts it once mended.
            on_fault(notice.session, error)
    is_recorded = await counters.record(bookmark, until, change)
    return replace(bookmark, position=until) if is_recorded else None


def milestones() -> list[str]:
    """The topics of the events that open, start and end a session."""
    of_tables = [tag_of(event) for event in (SessionOpened, GameStarted, Abandoned)]
    return [
        *(f"{records.TABLE}.{tag}" for tag in of_tables),
        *(f"{slug}.{tag_of(GameEnded)}" for slug in catalogue.slugs()),
    ]


def _change(rows: list[StoredRow]) -> Tallies:
    def revision_at(version: int) -> int:
        commands = (_record_in(row).command for row in reversed(rows[:version]))
        return next(command.rules_revision for command in commands if command)

    return change_at_milestone(records.load_session(rows), revision_at)


def _log_fault(session: str, error: Exception) -> None:
    fields = {"session": session}
    if isinstance(error, GameMissing):
        log.warning("session left out of analytics: %s", error, extra={"fields": fields})
    else:
        log.error("session left out of analytics", exc_info=error, extra={"fields": fields})


def _record_in(row: StoredRow) -> records.Record:
    return records.read_record(records.open_envelope(row.state).record)
