"""What other tables feel, and what the node holds, while one at the size limit does its worst."""

import asyncio
import multiprocessing
import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from statistics import quantiles
from threading import Event, Thread
from uuid import uuid4

import httpx
import psutil
import uvloop

from api import wiring
from domain.core import Prose
from domain.core.prose import seal
from domain.table.narration import Narrate
from services import system
from services.log import records
from services.log.writer import MOST_EVENTS, MOST_STORED_BYTES
from services.ports import Commit
from tests.benchmarks.length import LINE
from tests.benchmarks.wire import Caller, request
from tests.support.client import Party, bearer, http, ok
from tests.support.servers import Server, eventually

SHAPES = {"short lines": "I count the coins.", "long passages": "🎲".ljust(50_000, "x")}
QUEUED = ("/export", "/audit", *(f"/recap?format={each}" for each in ("json", "markdown", "html")))
READS = (
    *QUEUED,
    "/events?limit=1000",
    "/stream?follow=false",
    "?at=500",
    "PUBLISHED/view?at=500",
)
_OTHER_TABLES = 8
_MOVES_A_SECOND = 100
_USUAL_SECONDS = 8
_STALLED_WATCHERS = 64


def filled(server, text):
    """An ended and published game that is as long as a session may be."""
    party = Party(server).dealt()

    async def fill(store):
        rows, _ = await store.read(party.created["id"], 0)
        session, size = records.load_session(rows), sum(len(row.state) for row in rows)
        while session.version < MOST_EVENTS - 1_000 and size < MOST_STORED_BYTES - 2**20:
            rows, words, limit = [], [], size + 500_000
            while size < limit and len(rows) < 500:
                command, written = seal(Narrate(Prose(text)), system.random_hex)
                decision = session.decide(0, command, system.now())
                new = records.chain(session, decision, system.random_hex)
                records.fold_rows(session, new)
                rows, words = rows + new, words + written
                size += len(new[0].state) + len(text.encode())
            await store.commit(Commit(session.id, rows, words))

    with wiring.open_store(server.settings["database_url"]) as store:
        asyncio.run(fill(store))
    party.agree("abandon", ask_everyone=True)
    party.agree("publish")
    return party


def do_its_worst(url, path, published, seat, watchers):
    """Asks for every kind of long read at once, and repeats the others while the queue works."""
    os.nice(10)  # A real caller brings cores of their own.
    unanswered = set(READS)

    def read(what):
        address = what.replace("PUBLISHED", published) if "PUBLISHED" in what else path + what
        with httpx.Client(
            base_url=url, headers=bearer(seat), timeout=600, trust_env=False
        ) as client:
            while unanswered:
                with client.stream(
                    "GET", address, headers={"Accept-Encoding": "identity"}
                ) as reply:
                    if reply.status_code not in (200, 429):
                        unanswered.clear()
                        raise AssertionError(reply.read())
                    for _ in reply.iter_raw():
                        pass
                if reply.status_code == 200:
                    unanswered.discard(what)
                    if what in QUEUED:
                        return
                time.sleep(0.05)

    with ExitStack() as stack:
        for token in watchers:
            stalled = stack.enter_context(
                socket.create_connection(("127.0.0.1", httpx.URL(url).port))
            )
            stalled.sendall(request("GET", f"{path}/stream", token))
        list(stack.enter_context(ThreadPoolExecutor(len(READS))).map(read, READS))


async def p99_of_moves(server, parties, goes_on):
    """A command and a view, at a steady rate. Each is timed from when it was due."""
    times = []

    async def play(number, party):
        caller, url, token = await Caller.to(server.url), party.created["url"], party.host.token
        due = time.perf_counter() + number / _MOVES_A_SECOND
        while goes_on():
            await asyncio.sleep(due - time.perf_counter())
            due = min(due, time.perf_counter())
            await caller.call(request("POST", f"{url}/commands", token, LINE, str(uuid4())))
            await caller.call(request("GET", url, token))
            times.append(time.perf_counter() - due)
            due += len(parties) / _MOVES_A_SECOND
        caller.close()

    await asyncio.gather(*(play(*each) for each in enumerate(parties)))
    return quantiles(times, n=100)[98] * 1000


@contextmanager
def peak_memory(node):
    """The node's and its workers' resident memory together, sampled ten times a second."""
    samples, done = [], Event()

    def sample():
        while not done.wait(0.1):
            try:
                # Until it runs its own program, a child shows the node's memory as its own.
                workers = [each for each in node.children() if each.cmdline() != node.cmdline()]
                samples.append(sum(each.memory_info().rss for each in (node, *workers)))
            except psutil.NoSuchProcess:
                continue

    sampler = Thread(target=sample)
    sampler.start()
    try:
        yield samples
    finally:
        done.set()
        sampler.join()


def beside(server, text):
    party, node = filled(server, text), psutil.Process(server.process.pid)
    counted = f"{server.url}/v1/analytics/games/fall"
    eventually(lambda: ok(http.get(counted))["abandoned"], 600)
    others = [Party(server).dealt() for _ in range(_OTHER_TABLES)]
    watchers = [party.watcher().token for _ in range(_STALLED_WATCHERS)]
    view, until = party.host.view(), time.monotonic() + _USUAL_SECONDS
    usual = uvloop.run(p99_of_moves(server, others, lambda: time.monotonic() < until))
    cached, started = node.memory_info().rss, time.monotonic()
    arguments = (server.url, party.created["url"], view["published"], party.host.token, watchers)
    worst = multiprocessing.get_context("fork").Process(target=do_its_worst, args=arguments)
    worst.start()
    with peak_memory(node) as samples:
        meanwhile = uvloop.run(p99_of_moves(server, others, worst.is_alive))
    assert worst.exitcode == 0
    return (
        f"{view['version']:,} events: others' p99 {usual:.1f} ms, and {meanwhile:.1f} ms"
        f" ({meanwhile / usual:.1f}×) in the {time.monotonic() - started:.0f} s of reading;"
        f" {(max(samples) - cached) / 10**6:.0f} MB over the {cached / 10**6:.0f} MB"
        " of the node with that table cached"
    )


def measure(postgres, redis):
    for shape, text in SHAPES.items():
        with closing(Server(database_url=postgres.new_database(), redis_url=redis.url)) as server:
            print(f"Beside a table full of {shape}, {beside(server, text)}", flush=True)
