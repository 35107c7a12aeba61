"""The ledger and its followers, on each database."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from api import wiring
from domain import games
from projections.analytics.tally import Cohort, Figure, Section, Tally
from services.analytics import Analytics, Selection, rebuild
from services.errors import SetupError
from services.ports import Commit, StoredRow

OPENED = Figure(Section.STAGES, "", "opened")
DAY = date(2026, 3, 15)


@pytest.fixture
def store(new_store):
    with wiring.open_store(new_store()["database_url"]) as opened:
        yield opened


@pytest.fixture
def ledger(store):
    return wiring.open_ledger(store)


def change(count, days=(DAY,)):
    return {Cohort("fall", 3, "people", 1, day): Tally({OPENED: count}) for day in days}


def record(ledger, position, tallies, edition=None):
    bookmark = asyncio.run(ledger.bookmark(edition))
    return asyncio.run(ledger.record(bookmark, position, tallies))


def opened(ledger, **selection):
    sums = ledger.sums(["fall"], list(Section), Selection(**selection))
    return asyncio.run(sums)["fall"][OPENED]


def test_of_batches_that_overlap_with_different_ends_one_counts(ledger):
    start = asyncio.run(ledger.bookmark())

    async def race():
        return await asyncio.gather(*(ledger.record(start, n, change(n)) for n in range(1, 9)))

    assert sum(asyncio.run(race())) == 1
    assert not asyncio.run(ledger.record(start, 99, change(99)))
    assert opened(ledger) == asyncio.run(ledger.bookmark()).position


def test_a_batch_that_fails_leaves_nothing(ledger):
    with pytest.raises(Exception, match="Failed to record tracking"):
        record(ledger, 0, change(5))
    assert opened(ledger) == 0


def test_any_dates_sum_each_day_once(ledger):
    days = [date(2025, 11, 20) + timedelta(n) for n in range(120)]
    record(ledger, 1, change(1, days))
    edges = [None, date.min, date.max, *days[::29], date(2025, 12, 31), date(2026, 1, 1)]
    for since in edges:
        for until in edges:
            within = [day for day in days if (since or day) <= day <= (until or day)]
            assert opened(ledger, since=since, until=until) == len(within), (since, until)


def test_a_draft_is_unseen_until_it_replaces_every_other_edition(store, ledger):
    record(ledger, 1, change(1))
    old = asyncio.run(ledger.bookmark())
    draft, rival = asyncio.run(ledger.draft()), asyncio.run(ledger.draft())
    record(ledger, 1, change(20), draft)
    record(ledger, 1, change(300), rival)
    assert opened(ledger) == 1

    assert asyncio.run(ledger.publish(draft))
    assert not asyncio.run(ledger.publish(rival))
    assert not asyncio.run(ledger.record(old, 2, change(1)))
    assert opened(ledger) == 20
    assert store.database.query("SELECT DISTINCT edition FROM tabletale_analytics") == [(draft,)]


def test_the_slower_of_two_rebuilds_says_so(ledger):
    def finish_another(_):
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, rebuild(ledger, repr, pytest.fail)).result()

    with pytest.raises(SetupError, match="Another rebuild"):
        asyncio.run(rebuild(ledger, finish_another, pytest.fail))


def test_nodes_that_start_together_share_one_edition(store):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(wiring.open_ledger, [store] * 4))
    assert store.database.query("SELECT count(*) FROM tabletale_analytics_live") == [(1,)]


def test_a_query_says_how_far_behind_it_is_and_a_broken_session_stops_nothing(store, ledger):
    record = b'{"version":1,"at":"2020-01-01T00:00:00.000Z","by":0,"topic":"","schema":1,'
    record += b'"command":null,"draws":[],"data":{"session":"s","game":"since-removed"}}'
    row = StoredRow(1, "table.SessionOpened", b'{"record":%b,"salt":"","hash":""}' % record)

    async def scenario():
        await store.commit(Commit("s", [row]))
        unfollowed = await Analytics(ledger).of_game(games.load("fall"), Selection())
        faults = {}
        return unfollowed.behind, await rebuild(ledger, repr, faults.__setitem__), faults

    behind, position, faults = asyncio.run(scenario())
    assert (behind.events, position, list(faults)) == (1, 1, ["s"])
    assert behind.seconds > timedelta(days=365).total_seconds()
