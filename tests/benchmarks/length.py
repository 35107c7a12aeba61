"""What a long session costs, beside a new or a short one."""

import gc
import time
import tracemalloc
from contextlib import closing
from statistics import median
from uuid import uuid4

import uvloop

from domain.core import Kind, Prose
from domain.table.narration import Narrate
from projections import recap
from projections.viewer import Viewer
from services.audit import audit
from services.conformance.chained import ChainedSandbox
from services.log import records
from services.log.export import write_export
from services.log.export_file import read_export
from tests.benchmarks.wire import Caller, request
from tests.support.client import Party
from tests.support.servers import Server

LINE = b'{"type": "narrate", "text": "I count the coins again, in case they have changed."}'


def command_and_view(postgres, redis):
    async def run():
        caller = await Caller.to(server.url)

        async def command(party):
            await caller.call(
                request(
                    "POST", f"{party.created['url']}/commands", party.host.token, LINE, str(uuid4())
                )
            )

        async def timed(party):
            started = time.perf_counter()
            await command(party)
            await caller.call(request("GET", party.created["url"], party.host.token))
            return time.perf_counter() - started

        for _ in range(10_000):
            await command(long)
        return [(await timed(long), await timed(new)) for _ in range(300)]

    with closing(Server(database_url=postgres.new_database(), redis_url=redis.url)) as server:
        long, new = Party(server).dealt(), Party(server).dealt()
        at_length, when_new = map(median, zip(*uvloop.run(run()), strict=True))
    print(
        f"Command and view: {when_new * 1000:.2f} ms when new, {at_length * 1000:.2f} ms 10,000"
        f" events in; {at_length / when_new:.2f}×"
    )


def finished_fall(events):
    """The same game, with as much narration between its moves as makes up the length."""
    moves = sum(bool(entry.command) for entry in ChainedSandbox("fall", 3).play_out().entries)
    sandbox = ChainedSandbox("fall", 3)
    for move in range(1, moves):
        while sandbox.session.version < min(events, events * move / (moves - 4)):
            sandbox.send(move % 3, Narrate(Prose("I count the coins again.")))
        sandbox.move(Kind.GAME)
        if sandbox.session.now.status == "ended":
            break
    return sandbox


def cost(work):
    times = []
    for _ in range(5):
        gc.collect()
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def tasks(sandbox):
    saved = write_export(sandbox.export())
    return {
        "cold load": lambda: records.load_session(sandbox.rows),
        "export": lambda: write_export(sandbox.export()),
        "verify": lambda: audit(read_export(saved)),
        "recap": lambda: recap.as_html(recap.recap_of(sandbox.session, Viewer(0)), sandbox.words),
    }


def story_against_log(sandbox):
    def recap_in(style, format):
        edition = recap.Edition(style, format)
        return cost(lambda: list(recap.write(sandbox.session, Viewer(0), sandbox.words, edition)))[
            0
        ]

    for format in ("html", "markdown", "json", "epub"):
        story, log = recap_in("story", format), recap_in("log", format)
        print(f"story as {format}: {story * 1000:,.0f} ms, {story / log:.2f}× the log style's time")


def whole_log_work():
    short, long = finished_fall(1_000), finished_fall(10_000)
    print(f"From {len(short.rows):,} events to {len(long.rows):,}:")
    for (name, on_short), on_long in zip(tasks(short).items(), tasks(long).values(), strict=True):
        (seconds, memory), (long_seconds, long_memory) = cost(on_short), cost(on_long)
        print(
            f"{name}: {long_seconds * 1000:,.0f} ms, {long_seconds / seconds:.1f}× the time and"
            f" {long_memory / memory:.1f}× the memory"
        )
    story_against_log(long)
