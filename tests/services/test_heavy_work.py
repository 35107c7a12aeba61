"""The queue for heavy work, with its real worker processes."""

import asyncio
import os
import time
from contextlib import asynccontextmanager

import psutil
import pytest

from domain.core.refusal import Refusal
from services.heavy import queue
from services.heavy.backlog import MOST_BATCH_BYTES, Pacer, batch_of
from services.heavy.queue import HeavyWork, Job
from services.heavy.worker import WorkerFailed
from tests.support import jobs


class Feed:
    """Gives its items once it is let go, and counts how often it was asked."""

    def __init__(self, *items, held=False):
        self.items, self.runs = items, 0
        self.asked, self.go = asyncio.Event(), asyncio.Event()
        if not held:
            self.go.set()

    async def __call__(self):
        self.runs += 1
        self.asked.set()
        await self.go.wait()
        for item in self.items:
            yield item


@asynccontextmanager
async def heavy_work():
    heavy = HeavyWork()
    try:
        yield heavy
    finally:
        await heavy.close()


async def result(heavy, job):
    output = await heavy.run(job)
    content = output.read(0, output.size)
    output.release()
    return content


def started(heavy, *arguments, **fields):
    return asyncio.create_task(result(heavy, Job(*arguments, **fields)))


def run(test):
    async def with_queue():
        async with heavy_work() as heavy, asyncio.timeout(120):
            await test(heavy)

    asyncio.run(with_queue())


def test_the_same_job_is_done_once_for_all_who_ask_and_afresh_later():
    async def test(heavy):
        feed = Feed(b"a" * 2**20, b"b", held=True)
        askers = [started(heavy, jobs.echo, feed, version=1) for _ in range(24)]
        await feed.asked.wait()
        askers.pop().cancel()
        feed.go.set()
        assert set(await asyncio.gather(*askers)) == {b"a" * 2**20 + b"b"}
        assert feed.runs == 1
        await started(heavy, jobs.echo, feed, version=1)
        assert feed.runs == 2

    run(test)


def test_a_table_waits_behind_itself_and_a_short_job_behind_no_long_one():
    async def test(heavy):
        first, second, other = (Feed(held=True) for _ in range(3))
        waiting = [
            started(heavy, jobs.echo, feed, owner=owner, version=id(feed))
            for feed, owner in ((first, "greedy"), (second, "greedy"), (other, "other"))
        ]
        await first.asked.wait()
        assert await started(heavy, jobs.echo, Feed(b"short"), size=1) == b"short"
        first.go.set()
        await other.asked.wait()
        assert not second.asked.is_set()
        other.go.set()
        second.go.set()
        await asyncio.gather(*waiting)

    run(test)


def test_past_each_limit_a_job_is_refused_at_once(monkeypatch):
    async def refused(heavy, owner, why):
        with pytest.raises(Refusal, match=why) as refusal:
            await heavy.run(Job(jobs.echo, Feed(), owner=owner, version="one more"))
        assert refusal.value.code == "busy"

    async def test(heavy):
        feed, each = Feed(held=True), queue.MOST_JOBS_AN_OWNER
        waiting = [started(heavy, jobs.echo, feed, owner="0", version=n) for n in range(each)]
        await feed.asked.wait()
        await refused(heavy, "0", "of this table")
        rest = range(each, queue.MOST_LONG_JOBS)
        waiting += [started(heavy, jobs.echo, feed, owner=str(n)) for n in rest]
        await asyncio.sleep(0)
        await refused(heavy, "another", "too many long reads")
        feed.go.set()
        await asyncio.gather(*waiting)

        monkeypatch.setattr(queue, "MOST_SPOOLED_BYTES_AN_OWNER", 3)
        unread = await heavy.run(Job(jobs.echo, Feed(b"abc"), owner="slow"))
        await refused(heavy, "slow", "have not finished")
        assert await started(heavy, jobs.echo, Feed(b"x"), owner="another") == b"x"
        unread.release()
        assert await started(heavy, jobs.echo, Feed(b"x"), owner="slow") == b"x"

    run(test)


def test_a_job_that_refuses_dies_or_spins_harms_no_later_one(monkeypatch):
    async def test(heavy):
        with pytest.raises(Refusal) as refusal:
            await started(heavy, jobs.refuse, Feed())
        assert (refusal.value.code, refusal.value.detail) == ("too_big", "No.")
        with pytest.raises(WorkerFailed, match="status 3"):
            await started(heavy, jobs.die, Feed())
        spinner = int(await started(heavy, jobs.process_id, Feed()))
        with monkeypatch.context() as patch:
            patch.setattr(queue, "MOST_RUN_SECONDS", 0.2)
            with pytest.raises(Refusal, match="took over"):
                await started(heavy, jobs.spin, Feed())
        assert int(await started(heavy, jobs.process_id, Feed())) not in (spinner, os.getpid())
        assert not psutil.pid_exists(spinner)

    run(test)


def test_a_batch_ends_once_it_has_its_bytes_and_always_has_one_event():
    assert len(batch_of(lambda _: b"x" * 50_000, 0, 50)) == 2
    assert len(batch_of(lambda _: b"x" * 10 * MOST_BATCH_BYTES, 0, 50)) == 1
    assert batch_of(lambda version: b"%d" % version, 2, 4) == [(3, b"3"), (4, b"4")]


def test_backlogs_take_turns_by_table_and_a_busy_loop_gives_more_at_once():
    async def test():
        pacer, order = Pacer(), []

        async def read(owner):
            await pacer.rest(owner)
            order.append(owner)

        readers = [asyncio.create_task(read(owner)) for owner in ["greedy"] * 50 + ["other"]]
        await asyncio.sleep(0)
        readers.pop(0).cancel()
        time.sleep(0.06)
        await readers[0]
        assert (order.index("other"), len(order)) == (0, 32)
        await asyncio.gather(*readers)

    asyncio.run(test())


def test_backlogs_rest_longer_the_more_other_work_there_is():
    async def test():
        pacer = Pacer()
        when_idle = pacer.rest_seconds
        resting = asyncio.create_task(pacer.rest("a table"))
        await asyncio.sleep(0)
        until = time.process_time() + 0.5
        while time.process_time() < until:
            pass
        await resting
        assert pacer.rest_seconds > when_idle

    asyncio.run(test())
