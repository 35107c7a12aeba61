"""Release 1's counters go on answering while the rows, which it did not keep, are filled in."""

import asyncio
from datetime import date

import pytest

from api import wiring
from domain import games
from projections.analytics.tally import Figure, Section, option_token
from services.analytics.ports import Selection
from services.analytics.read_model import Analytics
from services.conformance.chained import ChainedSandbox
from services.ports import Commit
from tests.frozen.archives import ARCHIVES
from tests.support.stores import sql

STARTED = Figure(Section.STAGES, "", "started")


@pytest.fixture
def old_store(new_store):
    url = new_store()["database_url"]
    ARCHIVES[0].restore(url)
    return url


def test_old_counters_answer_until_the_refill_replaces_them(old_store):
    [(day, *_)] = sql(old_store, "SELECT max(period) FROM tabletale_analytics")
    day = date.fromisoformat(str(day))
    first = (day.day - 1) // 5 * 5 + 1
    block = Selection(since=day.replace(day=first), until=day.replace(day=min(first + 4, 31)))
    by_option = Selection(options=(option_token("option.time_scale", 1),))
    ended = ChainedSandbox("lycantree", 1)
    ended.play_out()

    async def scenario(store, counters):
        async def started(selection):
            tallies = await counters.sums(games.slugs(), [Section.STAGES], selection)
            return sum(tally[STARTED] for tally in tallies.values())

        before = await started(Selection())
        assert (await started(block), await started(by_option)) == (before, 0)
        assert before > 0
        await store.commit(Commit(ended.session.id, ended.rows))
        analytics = Analytics(counters)
        while await counters.refill():
            await analytics._advance_refill()
        assert await started(Selection()) == len(games.slugs()) + 1
        assert await started(by_option) > 1
        return await counters.rows("lycantree", Selection(), None, range(10**9), 10)

    with wiring.open_store(old_store) as store:
        wiring.open_counters(store)
        assert len(asyncio.run(scenario(store, wiring.open_counters(store)))) == 1
        assert asyncio.run(wiring.open_counters(store).refill()) is None
