"""A whole move: a command, until all four listening seats hold the new view."""

import asyncio
import re
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from statistics import median
from tempfile import TemporaryDirectory

import psutil
import uvloop

from tests.benchmarks import recording, rivals
from tests.benchmarks.wire import Caller, Connection, request
from tests.support.servers import ROOT, Server

FIRST_RELEASE = "a7b23fb"
GAMES = ("fall", "dead-planet", "going-dark", "mythology", "unkindness", "hammer-of-the-earth")
SEATS = 4
ROUNDS = 5
MOVES_A_ROUND = 20
WARM_UP = 10

_PATCHED = re.compile(rb'"path":"/version","value":(\d+)|event: view\ndata: .*?"version":(\d+)')
_TOLD = re.compile(rb"\nid: (\d+)\n()")


class Seat(Connection):
    """Listens on a stream. Without patches it fetches the view on hearing of a change."""

    def __init__(self, player, has_patches):
        path = player.joined["url"]
        self._stream = request(
            "GET", f"{path}/stream?views={str(has_patches).lower()}", player.token
        )
        self._fetch = None if has_patches else request("GET", path, player.token)
        self._pattern = _PATCHED if has_patches else _TOLD
        self._version, self._news = 0, asyncio.Event()

    def connection_made(self, transport):
        super().connection_made(transport)
        transport.write(self._stream)

    def data_received(self, data):
        Connection.bytes_passed += len(data)
        for one, other in self._pattern.findall(data):
            self._version = int(one or other)
        self._news.set()

    async def hold(self, version, caller):
        while self._version < version:
            self._news.clear()
            await self._news.wait()
        if self._fetch:
            await caller.call(self._fetch)


async def play(server, lanes, has_patches):
    """Gives moves a second, the server's CPU milliseconds a move, and bytes a move."""
    tables = {}
    for party in {move.party for lane in lanes for move in lane}:
        tables[party] = [
            (await Seat.to(server.url, player, has_patches), await Caller.to(server.url))
            for player in party
        ]
        # A connection that has never asked for anything is soon closed.
        await tables[party][0][1].call(request("GET", "/healthz"))
        await asyncio.gather(*(seat.hold(1, caller) for seat, caller in tables[party]))

    async def play_lane(moves):
        for move in moves:
            seats = tables[move.party]
            await seats[0][1].call(move.request)
            async with asyncio.timeout(60):
                await asyncio.gather(*(seat.hold(move.last, caller) for seat, caller in seats))

    await asyncio.sleep(1)
    process, moves, Connection.bytes_passed = (
        psutil.Process(server.process.pid),
        sum(map(len, lanes)),
        0,
    )
    cpu, started = sum(process.cpu_times()[:2]), time.perf_counter()
    await asyncio.gather(*map(play_lane, lanes))
    seconds, cpu = time.perf_counter() - started, sum(process.cpu_times()[:2]) - cpu
    for connection in (each for seats in tables.values() for pair in seats for each in pair):
        connection.close()
    return moves / seconds, cpu * 1000 / moves, Connection.bytes_passed / moves


@contextmanager
def first_release():
    """The program that runs it, from this repository's history."""
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        start = f"import sys; sys.path[0] = {folder!r}; from api.cli.main import main; main()"
        yield [sys.executable, "-c", start]


def measure(postgres, redis, *, with_boardgame):
    with ExitStack() as stack:

        def contender(program):
            settings = {"database_url": postgres.new_database(), "redis_url": redis.url}
            server = stack.enter_context(closing(Server(program, **settings)))
            lanes = recording.lanes(server, WARM_UP + ROUNDS * MOVES_A_ROUND, GAMES, SEATS)

            def run(moves):
                return uvloop.run(play(server, [lane[moves] for lane in lanes], program is None))

            run(slice(WARM_UP))
            return run

        contenders = {
            "Tabletale": contender(None),
            FIRST_RELEASE: contender(stack.enter_context(first_release())),
        }
        if with_boardgame:
            folder = stack.enter_context(rivals.boardgame_installed())
            stored = stack.enter_context(rivals.boardgame(folder, postgres.new_database(), SEATS))
            in_memory = stack.enter_context(rivals.boardgame(folder, "", SEATS))
            contenders["boardgame.io on Postgres"] = lambda _: [stored(4)]
            contenders["boardgame.io in memory"] = lambda _: [in_memory(20)]
        starts = range(WARM_UP, WARM_UP + ROUNDS * MOVES_A_ROUND, MOVES_A_ROUND)
        rounds = [
            {name: run(slice(start, start + MOVES_A_ROUND)) for name, run in contenders.items()}
            for start in starts
        ]
    units = ("{:,.0f} whole moves a second", "{:.2f} ms of CPU", "{:,.0f} bytes")
    for name, figures in rounds[0].items():
        said = [
            unit.format(median(each[name][n] for each in rounds))
            + f" (ours {median(each['Tabletale'][n] / each[name][n] for each in rounds):.2f}×)"
            for n, unit in enumerate(units[: len(figures)])
        ]
        print(f"{name}: {', '.join(said)}")
