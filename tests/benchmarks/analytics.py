"""An analytics query over 100,000 stored sessions, beside one over 1,000."""

import re
import time
from contextlib import ExitStack, closing
from datetime import date, timedelta
from statistics import median

import psycopg

from domain.table.consent import Abandon
from services.conformance.chained import ChainedSandbox
from tests.support.client import http, ok
from tests.support.servers import Server, tabletale

GAME = "with-sword-heavy-in-hand"
DIFFERENT_SESSIONS = 1_000
FINISH_ONE_IN = 10
FIRST_DAY, DAYS = date(2025, 1, 1), 363
QUERIES = {"for all time": {}, "with dates": {"since": "2025-02-15", "until": "2025-11-15"}}


def played(seed):
    sandbox = ChainedSandbox(GAME, 1, seed=seed)
    if seed % FINISH_ONE_IN:
        sandbox.send(0, Abandon())
    else:
        sandbox.play_out()
    return sandbox.rows


def filled_store(postgres, sessions, copies):
    url = postgres.new_database()
    tabletale("rebuild", database_url=url).check_returncode()
    sql = "COPY tabletale_events (originator_id, originator_version, topic, state) FROM STDIN"
    with psycopg.connect(url) as database, database.cursor().copy(sql) as copy:
        for number in range(copies * len(sessions)):
            day = str(FIRST_DAY + timedelta(number % DAYS)).encode()
            for row in sessions[number % len(sessions)]:
                state = re.sub(rb'(?<="at":")[0-9-]{10}', day, row.state)
                copy.write_row((f"{number:032x}", row.version, row.topic, state))
    started = time.perf_counter()
    tabletale("rebuild", database_url=url, patience=1_800).check_returncode()
    print(f"Rebuilding {copies * len(sessions):,} sessions: {time.perf_counter() - started:.0f} s")
    return url


def timed(server, query):
    started = time.perf_counter()
    ok(http.get(f"{server.url}/v1/analytics/games/{GAME}", params=query))
    return time.perf_counter() - started


def measure(postgres):
    sessions = [played(seed) for seed in range(DIFFERENT_SESSIONS)]
    with ExitStack() as stack:
        servers = []
        for copies in (1, 100):
            url = filled_store(postgres, sessions, copies)
            servers.append(stack.enter_context(closing(Server(database_url=url))))
            counted = ok(http.get(f"{servers[-1].url}/v1/analytics/games/{GAME}"))["sessions"]
            assert counted == copies * DIFFERENT_SESSIONS, counted
        for name, query in QUERIES.items():
            rounds = [[timed(server, query) for server in servers] for _ in range(200)]
            few, many = map(median, zip(*rounds, strict=True))
            print(
                f"An analytics query {name}: {few * 1000:.1f} ms over 1,000,"
                f" {many * 1000:.1f} ms over 100,000; {many / few:.2f}×"
            )
