"""An analytics query over 100,000 stored sessions, beside one over 1,000."""

import time
from contextlib import ExitStack, closing
from statistics import median

import psycopg

from domain.table.consent import Abandon
from tests.support.chained import ChainedSandbox
from tests.support.client import http, ok
from tests.support.servers import Server, tabletale

GAME = "with-sword-heavy-in-hand"
DIFFERENT_SESSIONS = 1_000
FINISH_ONE_IN = 10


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
            for row in sessions[number % len(sessions)]:
                copy.write_row((f"{number:032x}", row.version, row.topic, row.state))
    started = time.perf_counter()
    tabletale("rebuild", database_url=url, patience=1_800).check_returncode()
    print(f"Rebuilding {copies * len(sessions):,} sessions: {time.perf_counter() - started:.0f} s")
    return url


def measure(postgres):
    def timed(server, copies):
        started = time.perf_counter()
        document = ok(http.get(f"{server.url}/v1/analytics/games/{GAME}"))
        assert document["sessions"] == copies * DIFFERENT_SESSIONS, document["sessions"]
        return time.perf_counter() - started

    sessions = [played(seed) for seed in range(DIFFERENT_SESSIONS)]
    with ExitStack() as stack:
        servers = {
            copies: stack.enter_context(
                closing(Server(database_url=filled_store(postgres, sessions, copies)))
            )
            for copies in (1, 100)
        }
        rounds = [[timed(server, copies) for copies, server in servers.items()] for _ in range(200)]
    few, many = map(median, zip(*rounds, strict=True))
    print(
        f"An analytics query: {few * 1000:.1f} ms over 1,000, {many * 1000:.1f} ms over 100,000;"
        f" {many / few:.2f}×"
    )
