"""Commands a second, beside the baselines, in interleaved rounds."""

import asyncio
import time
from contextlib import ExitStack, closing
from statistics import median

import uvloop

from tests.benchmarks import recording, rivals
from tests.benchmarks.wire import Caller, request
from tests.support.servers import Server
from tests.support.stores import sql

ROUNDS = 5
MOVES_A_ROUND = 80
WARM_UP = 20


async def rate(url, lanes):
    async def play(caller, requests):
        with closing(caller):
            for raw in requests:
                await caller.call(raw)

    callers = [await Caller.to(url) for _ in lanes]
    started = time.perf_counter()
    await asyncio.gather(*map(play, callers, lanes))
    return sum(map(len, lanes)) / (time.perf_counter() - started)


def as_bare(move):
    return request("POST", f"/{move.party.created['id']}/{move.first}/{move.last}", body=move.body)


def started_afresh(server, lanes, rate_limits):
    """Opening so many tables would pass a rate limit, so any limits begin only now."""
    server.stop()
    server.settings["rate_limits"] = rate_limits
    server.start()
    for party in {move.party for lane in lanes for move in lane}:
        for player in party:
            player.view()


def measure(postgres, redis, *, with_boardgame, rate_limits):
    with ExitStack() as stack:
        settings = {"database_url": postgres.new_database(), "redis_url": redis.url}
        server = stack.enter_context(closing(Server(**settings)))
        lanes = recording.lanes(server, WARM_UP + ROUNDS * MOVES_A_ROUND)
        started_afresh(server, lanes, rate_limits)

        def ours(moves):
            return uvloop.run(
                rate(server.url, [[move.request for move in lane[moves]] for lane in lanes])
            )

        def bare(moves):
            return uvloop.run(
                rate(bare_url, [[as_bare(move) for move in lane[moves]] for lane in lanes])
            )

        ours(slice(WARM_UP))
        [(row_bytes,)] = sql(server, "SELECT avg(length(state))::int FROM tabletale_events")
        bare_url = stack.enter_context(rivals.bare_handler(postgres.new_database(), row_bytes))
        bare(slice(WARM_UP))
        contenders = {"Tabletale": ours, "the bare insert": bare}
        if with_boardgame:
            folder = stack.enter_context(rivals.boardgame_installed())
            stored = stack.enter_context(rivals.boardgame(folder, postgres.new_database()))
            in_memory = stack.enter_context(rivals.boardgame(folder))
            contenders["boardgame.io on Postgres"] = lambda _: stored(4)
            contenders["boardgame.io in memory"] = lambda _: in_memory(40)

        starts = range(WARM_UP, WARM_UP + ROUNDS * MOVES_A_ROUND, MOVES_A_ROUND)
        rounds = [
            {name: run(slice(start, start + MOVES_A_ROUND)) for name, run in contenders.items()}
            for start in starts
        ]
    events = sum(move.last - move.first + 1 for lane in lanes for move in lane) / sum(
        map(len, lanes)
    )
    print(f"A command has {events:.1f} events of {row_bytes} bytes.")
    for name in contenders:
        rates = [each[name] for each in rounds]
        ratio = median(each["Tabletale"] / each[name] for each in rounds)
        print(
            f"{name}: {median(rates):,.0f} a second ({min(rates):,.0f} to {max(rates):,.0f}); we"
            f" are {ratio:.2f}×"
        )
    return median(each["Tabletale"] for each in rounds)
