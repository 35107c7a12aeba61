"""The analytics read model: following the log into counters, reading them, and remaking them.

Every node follows the log. A batch is stored only if the counters still stand where it began, so
each event is counted once, whichever node gets there first.
"""

import asyncio
import logging
import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from domain.core import Game, replace
from domain.core.sentences import milliseconds
from projections.analytics.columns import Column
from projections.analytics.report import (
    REPORT_SECTIONS,
    SUMMARY_SECTIONS,
    AnalyticsOverview,
    GameAnalytics,
    Lag,
    overview,
    report,
)
from projections.analytics.tally import Tallies, Tally
from services import catalogue, system
from services.analytics.milestones import change_at, milestones, record_in
from services.analytics.ports import Bookmark, CounterStore, EndedSession, Selection, needs_refill
from services.analytics.row_download import RowRequest, job_for
from services.errors import GameMissing, SetupError, TryLater
from services.heavy.queue import HeavyWork, Job
from services.metrics import ANALYTICS_LAG_EVENTS, ANALYTICS_LAG_SECONDS
from services.notifier import Notifier

_POLL_SECONDS = 5
_REST_SECONDS = 0.1
_CATCH_UP_SECONDS = 2
_MILESTONES_A_BATCH = 100
_EVENTS_A_BATCH = 50_000

log = logging.getLogger(__name__)

OnFault = Callable[[str, Exception], None]
"""Hears of a session whose events cannot be folded or measured."""


class Analytics:
    def __init__(self, counters: CounterStore, heavy: HeavyWork | None = None) -> None:
        self._counters, self._heavy = counters, heavy
        self._is_wanted = asyncio.Event()
        self._round_done = Notifier()

    async def of_game(
        self, rules: Game[Any], selection: Selection, by: Column | None = None
    ) -> GameAnalytics:
        slug, name = rules.about.slug, by.name if by else None
        _, behind = await self._catch_up(is_refill_needed=needs_refill(selection, name))
        tallies = await self._counters.sums([slug], REPORT_SECTIONS, selection, name)
        return report(rules, tallies[slug], behind, by)

    async def rows(self, wanted: RowRequest, owner: str) -> tuple[Job, Lag]:
        """The job that writes the file, for the queue of heavy work."""
        bookmark, behind = await self._catch_up(is_refill_needed=True)
        return await job_for(self._counters, wanted, bookmark.position, owner), behind

    async def of_all_games(self, selection: Selection) -> AnalyticsOverview:
        _, behind = await self._catch_up(is_refill_needed=needs_refill(selection, None))
        tallies = await self._counters.sums(catalogue.served(), SUMMARY_SECTIONS, selection)
        return overview([(catalogue.load(slug), tally) for slug, tally in tallies.items()], behind)

    async def follow(self) -> None:
        """One round: counts a batch, then waits until more is due or a query wants it."""
        self._is_wanted.clear()
        bookmark = await self._live_bookmark()
        await self._measure_lag(bookmark)
        counted = await _count_batch(self._counters, bookmark, _log_fault, self._heavy)
        if counted:
            await self._measure_lag(counted)
        is_refilling = await self._advance_refill()
        self._round_done.notify()
        # A node that lost the race leaves the backlog to the winner. Jitter keeps nodes apart.
        has_backlog = is_refilling or (counted and counted.position < counted.end_of_log)
        pause = _REST_SECONDS if has_backlog else _POLL_SECONDS * random.uniform(0.5, 1.5)
        with suppress(TimeoutError):
            async with asyncio.timeout(pause):
                await self._is_wanted.wait()

    async def _advance_refill(self) -> bool:
        """Gives whether it has more for this node to count."""
        refill = await self._counters.refill()
        counted = refill and await _count_batch(self._counters, refill, _log_fault, self._heavy)
        if counted and counted.position >= counted.end_of_log:
            await self._counters.publish(counted.edition)
        return counted is not None

    async def _catch_up(self, *, is_refill_needed: bool) -> tuple[Bookmark, Lag]:
        """Waits briefly for the counters to reach what the log held when the query came."""

        async def standing() -> Bookmark:
            refill = await self._counters.refill() if is_refill_needed else None
            return refill or await self._live_bookmark()

        asked = bookmark = await standing()
        clock = asyncio.get_running_loop().time
        deadline = clock() + _CATCH_UP_SECONDS
        while bookmark.position < asked.end_of_log and (left := deadline - clock()) > 0:
            self._is_wanted.set()
            await self._round_done.wait(left)
            bookmark = await standing()
        return bookmark, await self._measure_lag(bookmark)

    async def _live_bookmark(self) -> Bookmark:
        bookmark = await self._counters.bookmark()
        assert bookmark, "The analytics tables have been emptied. Run `tabletale rebuild`."
        return bookmark

    async def _measure_lag(self, bookmark: Bookmark) -> Lag:
        lag = Lag()
        if (events := bookmark.end_of_log - bookmark.position) > 0:
            [oldest] = await self._counters.notices(bookmark.position, bookmark.end_of_log, 1)
            age = system.now() - milliseconds(record_in(oldest.row).at)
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
    counters: CounterStore, bookmark: Bookmark, on_fault: OnFault, heavy: HeavyWork | None = None
) -> Bookmark | None:
    """Gives the bookmark as it then stands, or None if another node moved it first."""
    if bookmark.position >= bookmark.end_of_log:
        return bookmark
    until = min(bookmark.end_of_log, bookmark.position + _EVENTS_A_BATCH)
    notices = await counters.notices(bookmark.position, until, _MILESTONES_A_BATCH, milestones())
    if len(notices) == _MILESTONES_A_BATCH:
        until = notices[-1].position
    change: Tallies = defaultdict(Tally)
    ended = []
    for notice in notices:
        try:
            tallies, cohort, row = await change_at(counters, notice, heavy)
        except TryLater:
            raise
        except Exception as error:
            # One game's fault must not stop every game's figures. A rebuild counts it once mended.
            on_fault(notice.session, error)
            continue
        for each, tally in tallies.items():
            change[each].update(tally)
        if row:
            cells = msgspec.json.encode(row).decode()
            ended.append(EndedSession(notice.position, notice.session, cohort, cells))
    is_recorded = await counters.record(bookmark, until, change, ended)
    return replace(bookmark, position=until) if is_recorded else None


def _log_fault(session: str, error: Exception) -> None:
    fields = {"session": session}
    if isinstance(error, GameMissing):
        log.warning("session left out of analytics: %s", error, extra={"fields": fields})
    else:
        log.error("session left out of analytics", exc_info=error, extra={"fields": fields})
