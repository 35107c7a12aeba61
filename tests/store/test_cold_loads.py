"""A long session is loaded once, in pages, off the event loop, and holds up no short one."""

import asyncio
import threading
from itertools import count

import pytest

from api import wiring
from services.log import records
from services.log.cache import SessionCache
from services.ports import Update
from tests.support.client import Party
from tests.support.long_sessions import narrate_many
from tests.support.stores import everything_stored

PASSAGES = 2_000


class WatchedStore:
    """Counts the events that are read, and can hold back a session's later pages."""

    def __init__(self, store):
        self._store, self.pages = store, []
        self.is_held, self.go_on = asyncio.Event(), asyncio.Event()
        self.go_on.set()

    async def read(self, session, after, *more):
        if after > 500:
            self.is_held.set()
            await self.go_on.wait()
        rows, words = await self._store.read(session, after, *more)
        self.pages.append(len(rows))
        return rows, words


@pytest.fixture(scope="module")
def long(server):
    host = Party(server).start().host
    narrate_many(host, (f"Passage {number} 🎲" for number in range(PASSAGES)))
    return host


@pytest.fixture
def watched(server):
    with wiring.open_store(server.settings["database_url"]) as store:
        yield WatchedStore(store)


def test_readers_that_come_together_share_one_paged_load(long, watched, monkeypatch):
    fold, on_the_loop = records.fold, count()

    def watch(*args):
        if threading.current_thread() is threading.main_thread():
            next(on_the_loop)
        fold(*args)

    async def six_reads():
        cache = SessionCache(watched, 0)
        return await asyncio.gather(*(cache.current(long.joined["id"]) for _ in range(6)))

    monkeypatch.setattr(records, "fold", watch)
    (live,) = set(asyncio.run(six_reads()))
    assert sum(watched.pages) == live.session.version == long.view()["version"]
    assert max(watched.pages) <= 500
    assert next(on_the_loop) <= 500
    rows, words = asyncio.run(watched._store.read(long.joined["id"], 0))
    assert live.words == {each.digest: each.text for each in words}
    stored = [*(row.state for row in rows), *(each.text.encode() for each in words)]
    assert live.stored_bytes == sum(map(len, stored))


def test_a_short_session_loads_meanwhile_and_a_reader_that_leaves_stops_no_other(long, watched):
    short = Party(long.server).created["id"]

    async def reads():
        cache = SessionCache(watched, 0)
        watched.go_on.clear()
        leaves, stays = (asyncio.create_task(cache.current(long.joined["id"])) for _ in range(2))
        await watched.is_held.wait()
        assert (await cache.current(short)).session.version == 3
        leaves.cancel()
        watched.go_on.set()
        return await stays

    assert asyncio.run(reads()).session.version > PASSAGES


def test_false_news_costs_one_read(server, watched):
    id = Party(server).created["id"]

    async def hear():
        cache = SessionCache(watched, 0)
        live = await cache.get(id)
        watched.pages.clear()
        cache.hear(Update(id, 99))
        await asyncio.gather(*(cache.catch_up_with_news(live) for _ in range(5)))
        return live

    assert (asyncio.run(hear()).heard_of, watched.pages) == (3, [0])


def test_a_node_far_behind_catches_up_and_a_long_erasure_reaches_it(server, other_node):
    party = Party(server).start()
    ana, ben = party.host, party.players[1].on(other_node)
    before = ben.view()["version"]
    narrate_many(ana, ["A long regret."] * PASSAGES)
    assert ben.view()["version"] == before + PASSAGES
    assert ben.get("/events", after=before + PASSAGES - 5).text.count("A long regret.") >= 5
    assert len(ana.send("erase_me")["events"][0]["data"]["digests"]) == PASSAGES + 1
    assert "A long regret." not in str(ben.events())
    assert b"A long regret." not in everything_stored(server)
    # The newest event that still has words is the last player's joining.
    assert ben.action("strike")["example"]["version"] == 3
