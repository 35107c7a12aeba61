"""How soon a notice arrives, what notices cost other tables, and what idle deadlines cost."""

import asyncio
import gc
import json
import re
import time
from contextlib import ExitStack, closing, suppress
from random import Random
from statistics import median, quantiles

import psutil
import uvloop

from api import wiring
from infra.batch import Batch
from services.notices.notice import Notice
from services.ports import Commit, Standing
from tests.benchmarks import recording
from tests.benchmarks.wire import Caller
from tests.support.apps import App
from tests.support.client import Party
from tests.support.receivers import LOOPBACK
from tests.support.servers import Server
from tests.support.stores import sql

MOVES = 60
WARM_UP = 10
OPEN_TABLES = 100_000
IDLE_SECONDS = 20
SUBSCRIBERS = 10_000

_NODES_BACKENDS = """SELECT pid FROM pg_stat_activity WHERE datname = current_database()
    AND pid != pg_backend_pid() AND backend_type = 'client backend'"""


def latency(postgres, redis, full_load):
    """Two nodes. Every table is one app's, so every turn makes a notice for its one webhook."""
    heard = []

    async def receive(reader, writer):
        with closing(writer), suppress(asyncio.CancelledError):
            while not reader.at_eof() and await reader.read(1):
                head = await reader.readuntil(b"\r\n\r\n")
                length = int(re.search(rb"(?i)content-length: (\d+)", head)[1])
                heard.append((await reader.readexactly(length), time.time()))
                writer.write(b"HTTP/1.1 204 No Content\r\n\r\n")

    async def play(number, lane):
        random, due = Random(number), time.time()
        with closing(await Caller.to(nodes[number % 2].url)) as caller:
            for move in lane:
                due += random.expovariate(full_load / 4 / recording.SESSIONS)
                await asyncio.sleep(due - time.time())
                await caller.call(move.request)

    async def play_all():
        async with await asyncio.start_server(receive, LOOPBACK, 0) as receiver:
            hook = app.hook(f"http://{LOOPBACK}:{receiver.sockets[0].getsockname()[1]}/")
            for moves in (slice(WARM_UP), slice(WARM_UP, None)):
                heard.clear()
                await asyncio.gather(*(play(n, lane[moves]) for n, lane in enumerate(lanes)))
                await asyncio.sleep(2)
            counts = dict(
                sql(nodes[0], "SELECT status, count(*) FROM tabletale_deliveries GROUP BY 1")
            )
            app.call("DELETE", f"/{hook['id']}")
            return counts

    with ExitStack() as stack:
        settings = {"database_url": postgres.new_database(), "redis_url": redis.url}
        nodes = [
            stack.enter_context(closing(Server(**settings, webhook_allow=LOOPBACK)))
            for _ in range(2)
        ]
        app = App(nodes[0])
        lanes = recording.lanes(nodes[0], MOVES, headers=app.headers())
        gc.disable()
        stack.callback(gc.enable)
        counts = uvloop.run(play_all())
        when = "extract(epoch FROM pg_xact_commit_timestamp(xmin))::float8"
        rows = sql(
            nodes[0], f"SELECT originator_id, originator_version, {when} FROM tabletale_events"
        )
    committed = {(id, version): at for id, version, at in rows}
    told = [(json.loads(body)["data"], at) for body, at in heard]
    waits = quantiles([at - committed[of["session"], of["version"]] for of, at in told], n=100)
    print(
        f"At {full_load / 4:,.0f} commands a second, commit to webhook: median"
        f" {waits[49] * 1000:.0f} ms, p99 {waits[98] * 1000:.0f} ms; {counts}"
    )


def cost_to_other_tables(postgres):
    """What looking for endpoints adds to a commit, where other people have subscribed."""
    with wiring.open_store(postgres.new_database()) as store:
        database, numbers = store.database, f"generate_series(1, {SUBSCRIBERS}) AS n"
        database.write(f"""INSERT INTO tabletale_endpoints
            SELECT n, 'p-' || n, n, '', '', 'turn.waiting', 0, NULL, 0 FROM {numbers}""")
        database.write(f"INSERT INTO tabletale_ties SELECT 'p-' || n, n, 1, 1, 0 FROM {numbers}")
        database.write("ANALYZE")
        standing = Standing("other", "fall", "playing", 1, 0, None, ())

        def seconds(size, notices):
            batch = Batch.of([Commit("other", standing=standing, notices=notices)] * size)
            started = time.perf_counter()
            database.append(batch)
            return time.perf_counter() - started

        for size in (1, 32):
            notice = Notice("turn.waiting", 1, 0, 0, 1, True)
            added = median(seconds(size, [notice]) - seconds(size, []) for _ in range(300))
            print(f"A commit of {size} with nobody to tell takes {added * 1000:.2f} ms longer")


def idle_with_deadlines(postgres, redis):
    """The tables are copies of one's head and standing, which are all that an idle node reads."""

    def share_of_a_core():
        backends = sql(server, _NODES_BACKENDS)
        processes = [psutil.Process(pid) for (pid,) in [(server.process.pid,), *backends]]
        used = -sum(sum(each.cpu_times()[:2]) for each in processes)
        time.sleep(IDLE_SECONDS)
        return (used + sum(sum(each.cpu_times()[:2]) for each in processes)) / IDLE_SECONDS

    settings = {"database_url": postgres.new_database(), "redis_url": redis.url}
    with closing(Server(**settings)) as server:
        Party(server, pace={"turn_seconds": 3 * 86_400}).start()
        time.sleep(3)
        before, copies = share_of_a_core(), f"generate_series(2, {OPEN_TABLES}) AS n"
        sql(
            server,
            f"""INSERT INTO tabletale_heads
            SELECT md5(n::text), game, app, status, version, waiting_on, due_at + n, position
            FROM tabletale_heads, {copies}""",
        )
        sql(
            server,
            f"""INSERT INTO tabletale_standings
            SELECT md5(n::text), game, status, version, updated_at, title, seats, tenures, asked,
                position FROM tabletale_standings, {copies}""",
        )
        sql(
            server,
            f"""INSERT INTO tabletale_endpoints
            SELECT n, 'p-' || n, n, '', '', 'turn.waiting', 0, NULL, 0 FROM {copies}""",
        )
        sql(server, "VACUUM ANALYZE")
        [(tables,)] = sql(server, "SELECT count(due_at) FROM tabletale_heads")
        after = share_of_a_core()
    print(
        f"Idle, node and Postgres: {before:.1%} of a core with one table, {after:.1%} with"
        f" {tables:,} that have deadlines and subscriptions"
    )
