"""From Postgres's own commit time to each listener, across two nodes, at a quarter of full load."""

import asyncio
import gc
import time
from contextlib import ExitStack, closing
from itertools import cycle, islice
from random import Random
from statistics import quantiles

import uvloop

from tests.benchmarks import recording
from tests.benchmarks.wire import Caller, Listener, request
from tests.support.servers import Server
from tests.support.stores import sql

LISTENERS = 5
MOVES = 100
WARM_UP = 10


async def play(nodes, lane, number, gap):
    """Commands go to one node. Three of each session's five listeners are on the other."""
    own, other = nodes[number % 2], nodes[1 - number % 2]
    caller, random, listeners, results = await Caller.to(own.url), Random(number), {}, []
    for move in lane:
        if move.party not in listeners:
            path = f"{move.party.created['url']}/stream?after={move.first - 1}"
            places = islice(zip(cycle([other, own]), cycle(move.party.players)), LISTENERS)
            listeners[move.party] = [
                await Listener.to(node.url, request("GET", path, each.token))
                for node, each in places
            ]
    for each in listeners.values():
        await asyncio.gather(*(listener.is_open.wait() for listener in each))
    await asyncio.sleep(2)
    due = time.time()
    for move in lane:
        due += random.expovariate(1 / gap)
        await asyncio.sleep(due - time.time())
        sent = time.time()
        await caller.call(move.request)
        results.append((move, time.time() - sent, listeners[move.party]))
    await asyncio.sleep(2)
    for connection in [caller, *(listener for each in listeners.values() for listener in each)]:
        connection.close()
    return results[WARM_UP:]


def measure(postgres, redis, full_load):
    async def play_all():
        gap = recording.SESSIONS / (full_load / 4)
        return await asyncio.gather(*(play(nodes, lane, n, gap) for n, lane in enumerate(lanes)))

    with ExitStack() as stack:
        settings = {"database_url": postgres.new_database(), "redis_url": redis.url}
        nodes = [stack.enter_context(closing(Server(**settings))) for _ in range(2)]
        lanes = recording.lanes(nodes[0], MOVES)
        # This process's own pauses would be counted against the nodes.
        gc.disable()
        stack.callback(gc.enable)
        results = [result for lane in uvloop.run(play_all()) for result in lane]
        when = "extract(epoch FROM pg_xact_commit_timestamp(xmin))::float8"
        rows = sql(
            nodes[0], f"SELECT originator_id, originator_version, {when} FROM tabletale_events"
        )
    committed = {(id, version): at for id, version, at in rows}
    commands = [seconds for _, seconds, _ in results]
    deliveries = [
        listener.heard[move.last] - committed[move.party.created["id"], move.last]
        for move, _, listeners in results
        for listener in listeners
    ]
    command, delivery = (quantiles(each, n=100) for each in (commands, deliveries))
    print(f"At {full_load / 4:,.0f} commands a second:")
    print(f"a command: median {command[49] * 1000:.1f} ms, p99 {command[98] * 1000:.1f} ms")
    print(
        f"commit to listener: median {delivery[49] * 1000:.1f} ms, p99 {delivery[98] * 1000:.1f}"
        f" ms; {delivery[98] / command[98]:.2f}×"
    )
