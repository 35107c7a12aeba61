"""Groups, dates and rows of a game with many measures, at 1,000 and at 100,000 sessions.

The counters and rows are those of simulated games, written without their logs.
"""

import asyncio
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import date, timedelta
from statistics import median, quantiles
from threading import Event

import httpx
import msgspec
import psutil

from api import wiring
from projections.analytics.counting import change_at_milestone
from projections.analytics.tally import Tally
from services.analytics.ports import EndedSession
from services.analytics.simulation import Trial
from tests.support.client import Party, http, ok
from tests.support.servers import Server
from tests.support.stores import sql

GAME = "dead-planet"
DIFFERENT_GAMES = 150
FIRST_DAY, DAYS = date(2025, 1, 1), 363
DATES = {"since": "2025-02-13", "until": "2025-11-18"}
QUERIES = {
    "by seats": {"by": "seats"},
    "by a measure": {"by": "measure.stress_taken"},
    "with dates": DATES,
    "with dates, by a measure": DATES | {"by": "measure.stress_taken"},
}


def ended(number):
    session = Trial(GAME, 3 + number % 3, {}, "0").played(number).session
    return change_at_milestone(session, lambda _: 1)


async def fill(counters, games, sessions):
    for day in range(DAYS):
        tallies, rows, bookmark = defaultdict(Tally), [], await counters.bookmark()
        for number in range(day * sessions // DAYS, (day + 1) * sessions // DAYS):
            change = games[number % len(games)]
            cohort = change.cohort._replace(day=FIRST_DAY + timedelta(day))
            tallies[cohort].update(change.tallies[change.cohort])
            cells = msgspec.json.encode(change.row | {"day": cohort.day}).decode()
            rows.append(EndedSession(number + 1, f"{number:032x}", cohort, cells))
        await counters.record(bookmark, rows[-1].position, tallies, rows)


def filled_store(postgres, games, sessions):
    url = postgres.new_database()
    with wiring.open_store(url) as store:
        asyncio.run(fill(wiring.open_counters(store), games, sessions))
    positions = "pg_get_serial_sequence('tabletale_events', 'notification_id')"
    sql(url, f"SELECT setval({positions}, {sessions})")
    return url


def seconds(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def ask(server, query, client=http):
    return ok(client.get(f"{server.url}/v1/analytics/games/{GAME}", params=query))


def download(server, format, limit=100_000, client=http):
    url = f"{server.url}/v1/analytics/games/{GAME}/sessions"
    with client.stream("GET", url, params={"format": format, "limit": limit}) as reply:
        assert reply.status_code == 200
        for _ in reply.iter_bytes():
            pass


def compare_queries(servers):
    for name, query in QUERIES.items():
        rounds = [[seconds(ask, server, query) for server in servers] for _ in range(41)]
        few, many = map(median, zip(*rounds, strict=True))
        print(
            f"A query {name}: {few * 1000:.1f} ms over 1,000,"
            f" {many * 1000:.1f} ms over 100,000; {many / few:.2f}×"
        )


def time_rows(server):
    node = psutil.Process(server.process.pid)
    for format in ("json", "csv", "parquet"):
        figures = []
        for rows in (25_000, 100_000):
            with ThreadPoolExecutor() as threads:
                timing, peak = threads.submit(seconds, download, server, format, rows), 0
                while not timing.done():
                    family = [node, *node.children(recursive=True)]
                    peak = max(peak, sum(each.memory_info().rss for each in family))
                    time.sleep(0.1)
            figures.append(f"{peak / 2**20:.0f} MiB for {rows:,}")
        rate = rows / timing.result()
        print(f"Rows as {format}: {rate:,.0f} a second; node and worker: {', '.join(figures)}")


def time_commands(server, party):
    def repeat(load, stop):
        with httpx.Client(timeout=120, trust_env=False) as client:
            while load and not stop.is_set():
                load(client)

    loads = {
        "nothing else": None,
        "downloads of all rows": lambda client: download(server, "csv", client=client),
        "grouped queries": lambda client: ask(server, QUERIES["by a measure"], client),
    }
    times = defaultdict(list)
    for name, load in [*loads.items()] * 2:
        with ThreadPoolExecutor() as threads:
            running = threads.submit(repeat, load, stop := Event())
            for _ in range(100):
                times[name].append(seconds(lambda: party.host.send("narrate", text="And then.")))
                time.sleep(0.02)
            stop.set()
            running.result()
    for name, each in times.items():
        middle, slow = median(each) * 1000, quantiles(each, n=20)[-1] * 1000
        print(f"A command beside {name}: median {middle:.1f} ms, 95th percentile {slow:.1f} ms")


def measure(postgres):
    games = [ended(number) for number in range(DIFFERENT_GAMES)]
    with ExitStack() as stack:
        servers = []
        for sessions in (1_000, 100_000):
            url = filled_store(postgres, games, sessions)
            servers.append(stack.enter_context(closing(Server(database_url=url))))
            party = Party(servers[-1]).start()
            assert ask(servers[-1], {})["sessions"] == sessions
        compare_queries(servers)
        time_rows(servers[-1])
        time_commands(servers[-1], party)
