"""The database takes only what continues a log, from this release and from the one before."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from api import wiring
from infra.batch import Batch
from infra.breaker import Breaker
from services.errors import Conflict, Diverged, Unavailable
from tests.store.commits import commit, hash_at
from tests.support.servers import PATIENCE_SECONDS, eventually
from tests.support.stores import connect, lose_events, sql

WAITING = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"


def append(store, *commits):
    for each in commits:
        store.database.append(Batch.of([each]))


def versions(store, session="s"):
    return [row.version for row in asyncio.run(store.read(session, 0))[0]]


def append_as_release_1(connection, session, version, words=(), deletions=()):
    event = {"originator_id": session, "originator_version": version, "topic": "t", "state": "{}"}
    parts = [json.dumps(each) for each in ([event], words, [], [], deletions, [])]
    connection.execute("SELECT tabletale_append(%s, %s, %s, %s, %s, %s)", parts)


@pytest.fixture
def on_postgres(postgres):
    url = postgres.new_database()
    with wiring.open_store(url) as store, closing(connect(url)) as other:
        yield url, store, other


def test_an_append_that_does_not_continue_the_stored_head_stores_nothing(url, store):
    append(store, *(commit("s", version) for version in (1, 2, 3)))
    for wrong in (
        commit("s", 5, ["A gap."]),
        commit("s", 4, ["Another history."], follows="f" * 64),
        commit("s", 3, ["Taken."]),
        commit("unknown", 2, ["No start."]),
    ):
        with pytest.raises(Conflict):
            append(store, wrong)
    lose_events(url, "originator_version = 2")
    with pytest.raises(Conflict):
        append(store, commit("s", 2, ["Into the hole."]))
    assert (versions(store), sql(url, "SELECT * FROM tabletale_words")) == ([1, 3], [])


def test_a_read_says_when_the_log_lacks_what_the_reader_has_seen(store):
    append(store, commit("s", 1), commit("s", 2))
    assert asyncio.run(store.read("s", 2, follows=hash_at(2))) == ([], [])
    for lost in (
        store.read("s", 2, follows="f" * 64),
        store.read("s", 3, follows=hash_at(3)),
        store.updates(3),
    ):
        with pytest.raises(Diverged):
            asyncio.run(lost)


def test_appends_go_on_beside_a_vacuum(on_postgres):
    _, store, vacuum = on_postgres
    with vacuum.transaction():
        # The lock that VACUUM and ANALYZE hold.
        vacuum.execute("LOCK tabletale_events, tabletale_words IN SHARE UPDATE EXCLUSIVE MODE")
        append(store, commit("s", 1, ["Words."]))
    assert versions(store) == [1]


def test_a_node_of_release_1_still_appends_and_erases_but_leaves_no_hole(on_postgres):
    url, _, old = on_postgres
    words = {"session": "s", "version": 1, "salt": "", "text": "Words."}
    append_as_release_1(old, "s", 1, [words | {"digest": "a"}, words | {"digest": "b"}])
    append_as_release_1(old, "s", 2, deletions=[{"session": "s", "digest": "a"}])
    assert sql(url, "SELECT digest FROM tabletale_words") == [("b",)]
    with pytest.raises(psycopg.IntegrityError):
        append_as_release_1(old, "s", 4)


def test_positions_follow_the_order_of_commits_across_releases(on_postgres):
    url, store, old = on_postgres
    with ThreadPoolExecutor() as pool, old.transaction():
        append_as_release_1(old, "first", 1)
        later = pool.submit(append, store, commit("second", 1))
        eventually(lambda: later.done() or sql(url, WAITING))
        assert sql(url, "SELECT * FROM tabletale_events") == []
    later.result()
    assert versions(store, "second") == [1]


def test_calls_that_queued_behind_a_failure_fail_without_waiting_again(monkeypatch):
    breaker, tried, now = Breaker("read"), [], 0
    monkeypatch.setattr("infra.breaker.time.monotonic", lambda: now)
    for now in (0, 0, 0, 1):
        with pytest.raises(Unavailable), breaker:  # noqa: PT012
            tried.append(now)
            raise Unavailable
    assert tried == [0, 1]


def test_a_large_commit_on_its_way_holds_up_no_other(store, monkeypatch):
    real_append, others_are_stored = store.database.append, threading.Event()

    def slow_if_large(batch):
        if batch.events and batch.events[0].originator_id == "large":
            others_are_stored.wait(PATIENCE_SECONDS)
        real_append(batch)

    async def both():
        large = asyncio.create_task(store.commit(commit("large", 1, deleted=["d" * 2**20])))
        try:
            await asyncio.create_task(store.commit(commit("small", 1)))
        finally:
            others_are_stored.set()
        await large

    monkeypatch.setattr(store.database, "append", slow_if_large)
    asyncio.run(both())
    assert versions(store, "large") == versions(store, "small") == [1]
