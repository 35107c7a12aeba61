"""Start-up time, idle memory, and the memory of idle streams."""

import asyncio
import resource
import time
from contextlib import closing
from statistics import median

import psutil
import uvloop

from services.sessions.following import MOST_STREAMS_A_TOKEN, QUIET_SECONDS
from tests.benchmarks import rivals
from tests.benchmarks.wire import Listener, request
from tests.support.client import Party, http, ok
from tests.support.servers import Server

STREAMS = 10_000


def resident(server):
    return psutil.Process(server.process.pid).memory_info().rss


def start_up(postgres, redis):
    settings, bare_database = (
        {"database_url": postgres.new_database(), "redis_url": redis.url},
        postgres.new_database(),
    )
    ours, bare = [], []
    for _ in range(5):
        started = time.perf_counter()
        with closing(Server(**settings)) as server:
            loaded = len(ok(http.get(f"{server.url}/v1/games"))["items"])
            ours.append(time.perf_counter() - started)
            memory = resident(server)
        started = time.perf_counter()
        with rivals.bare_handler(bare_database, 1):
            bare.append(time.perf_counter() - started)
    ready, baseline = median(ours), median(bare)
    print(
        f"With {loaded} games loaded: {memory / 2**20:.0f} MiB idle, ready in {ready:.2f} s"
        f" against {baseline:.2f} s; {ready / baseline:.1f}×"
    )


def idle_streams(postgres, redis, *, with_views):
    async def hold():
        listeners = []
        for host in hosts:
            path = f"{host.joined['url']}/stream?views={str(with_views).lower()}"
            raw = request("GET", path, host.token)
            listeners += [await Listener.to(server.url, raw) for _ in range(MOST_STREAMS_A_TOKEN)]
            await listeners[-1].is_open.wait()
        await asyncio.sleep(QUIET_SECONDS + 2)
        assert all(each.heard and not each.transport.is_closing() for each in listeners)
        memory = resident(server)
        for listener in listeners:
            listener.close()
        return len(listeners), memory

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 2 * STREAMS), most_files))
    with closing(Server(database_url=postgres.new_database(), redis_url=redis.url)) as server:
        tables = range(STREAMS // MOST_STREAMS_A_TOKEN // (1 + 9 * with_views))
        hosts = [
            (Party(server).dealt() if with_views else Party(server, seats=1)).host for _ in tables
        ]
        before = resident(server)
        streams, after = uvloop.run(hold())
    kind = "idle streams with views" if with_views else "idle streams"
    print(f"{streams:,} {kind}: {(after - before) / streams / 1024:.1f} KiB each")
