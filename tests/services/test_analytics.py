"""The counters and its followers, on each database."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import combinations_with_replacement

import pytest

from api import wiring
from domain import games
from infra.analytics.periods import periods_of, spans_between
from projections.analytics.tally import Cohort, Figure, Section, Tally
from services.analytics import milestones, row_download
from services.analytics.ports import EndedSession, Selection
from services.analytics.read_model import Analytics, rebuild
from services.conformance.chained import ChainedSandbox
from services.errors import SetupError
from services.heavy.queue import HeavyWork
from services.ports import Commit, StoredRow

OPENED = Figure(Section.STAGES, "", "opened")
DAY = date(2026, 3, 15)


@pytest.fixture
def store(new_store):
    with wiring.open_store(new_store()["database_url"]) as opened:
        yield opened


@pytest.fixture
def counters(store):
    return wiring.open_counters(store)


def change(count, days=(DAY,)):
    return {Cohort("fall", 3, "people", 1, day): Tally({OPENED: count}) for day in days}


def record(counters, position, tallies, edition=None):
    bookmark = asyncio.run(counters.bookmark(edition))
    return asyncio.run(counters.record(bookmark, position, tallies))


def opened(counters, **selection):
    sums = counters.sums(["fall"], list(Section), Selection(**selection))
    return asyncio.run(sums)["fall"][OPENED]


def test_of_batches_that_overlap_with_different_ends_one_counts(counters):
    start = asyncio.run(counters.bookmark())

    async def race():
        return await asyncio.gather(*(counters.record(start, n, change(n)) for n in range(1, 9)))

    assert sum(asyncio.run(race())) == 1
    assert not asyncio.run(counters.record(start, 99, change(99)))
    assert opened(counters) == asyncio.run(counters.bookmark()).position


def test_a_batch_that_fails_leaves_nothing(counters):
    with pytest.raises(Exception, match="Failed to record tracking"):
        record(counters, 0, change(5))
    assert opened(counters) == 0


def test_any_dates_sum_each_day_once(counters):
    days = [date(2025, 11, 20) + timedelta(n) for n in range(120)]
    record(counters, 1, change(1, days))
    edges = [None, date.min, date.max, *days[::29], date(2025, 12, 31), date(2026, 1, 1)]
    for since in edges:
        for until in edges:
            within = [day for day in days if (since or day) <= day <= (until or day)]
            assert opened(counters, since=since, until=until) == len(within), (since, until)


def test_the_spans_between_any_two_days_hold_each_day_once_and_few_periods():
    days = [date(2027, 12, 25) + timedelta(n) for n in range(75)]
    for since, until in combinations_with_replacement(days, 2):
        spans = spans_between(since, until)
        read = [
            [each for each in periods_of(day) for low, high in spans if low <= each <= high]
            for day in days
        ]
        assert list(map(len, read)) == [since <= day <= until for day in days], (since, until)
        assert len({each for periods in read for each in periods}) <= 22


def test_a_draft_is_unseen_until_it_replaces_every_other_edition(store, counters):
    record(counters, 1, change(1))
    old = asyncio.run(counters.bookmark())
    draft, rival = asyncio.run(counters.draft()), asyncio.run(counters.draft())
    record(counters, 1, change(20), draft)
    record(counters, 1, change(300), rival)
    assert opened(counters) == 1

    assert asyncio.run(counters.publish(draft))
    assert not asyncio.run(counters.publish(rival))
    assert not asyncio.run(counters.record(old, 2, change(1)))
    assert opened(counters) == 20
    assert store.database.query("SELECT DISTINCT edition FROM tabletale_analytics") == [(draft,)]


def test_the_slower_of_two_rebuilds_says_so(counters):
    def finish_another(_):
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, rebuild(counters, repr, pytest.fail)).result()

    with pytest.raises(SetupError, match="Another rebuild"):
        asyncio.run(rebuild(counters, finish_another, pytest.fail))


def test_nodes_that_start_together_share_one_edition(store):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(wiring.open_counters, [store] * 4))
    assert store.database.query("SELECT count(*) FROM tabletale_analytics_live") == [(1,)]


def test_a_query_says_how_far_behind_it_is_and_a_broken_session_stops_nothing(store, counters):
    record = b'{"version":1,"at":"2020-01-01T00:00:00.000Z","by":0,"topic":"","schema":1,'
    record += b'"command":null,"draws":[],"data":{"session":"s","game":"since-removed"}}'
    row = StoredRow(1, "table.SessionOpened", b'{"record":%b,"salt":"","hash":""}' % record)

    async def scenario():
        await store.commit(Commit("s", [row]))
        unfollowed = await Analytics(counters).of_game(games.load("fall"), Selection())
        faults = {}
        return unfollowed.behind, await rebuild(counters, repr, faults.__setitem__), faults

    behind, position, faults = asyncio.run(scenario())
    assert (behind.events, position, list(faults)) == (1, 1, ["s"])
    assert behind.seconds > timedelta(days=365).total_seconds()


def test_a_long_session_is_counted_in_a_worker_just_as_in_a_thread(store, counters, monkeypatch):
    sandbox = ChainedSandbox("lycantree", 1)
    sandbox.play_out()

    async def scenario():
        await store.commit(Commit(sandbox.session.id, sandbox.rows))
        *_, ending = await counters.notices(0, 10**9, 10, milestones.milestones())
        in_a_thread = await milestones.change_at(counters, ending, None)
        monkeypatch.setattr(milestones, "LONG_FROM_EVENTS", 10)
        monkeypatch.setattr(milestones, "_EVENTS_A_READ", 7)
        monkeypatch.setattr(milestones, "_change", pytest.fail)
        heavy = HeavyWork()
        try:
            assert await milestones.change_at(counters, ending, heavy) == in_a_thread
        finally:
            await heavy.close()
        assert in_a_thread.row["result"] == sandbox.session.now.game.result

    asyncio.run(scenario())


@pytest.mark.parametrize("limit", [None, 2, 3, 6, 7, 8])
def test_a_download_reads_each_row_once_though_a_rebuild_ends_meanwhile(
    counters, monkeypatch, limit
):
    monkeypatch.setattr(row_download, "_ROWS_A_PAGE", 3)
    cohort = Cohort("fall", 3, "people", 1, DAY)
    ended = [EndedSession(n, f"s{n}", cohort, f'{{"commands":{n}}}') for n in range(1, 8)]

    async def scenario():
        draft = await counters.draft()
        for edition in (None, draft):
            await counters.record(await counters.bookmark(edition), 7, change(7), ended)
        wanted = row_download.RowRequest("fall", Selection(), "json", None, limit=limit)
        job = await row_download.job_for(counters, wanted, 7, "")
        await counters.publish(draft)
        return b"".join(job.work([page async for page in job.feed()], *job.arguments))

    listed = json.loads(asyncio.run(scenario()))
    assert [row["commands"] for row in listed["items"]] == list(range(1, 8))[:limit]
    assert listed["next"] == (limit if limit and limit < 7 else None)
