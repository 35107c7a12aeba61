"""Measures Tabletale beside its baselines, on loopback, and stops by itself."""

import argparse
import os
import platform
from contextlib import closing

import psycopg

from tests.benchmarks import (
    analytics,
    ceiling,
    footprint,
    latency,
    length,
    neighbours,
    notices,
    outcomes,
    people,
    throughput,
    whole_move,
)
from tests.support.servers import Postgres, Redis

PARTS = (
    "moves",
    "throughput",
    "latency",
    "people",
    "notices",
    "length",
    "neighbours",
    "footprint",
    "analytics",
    "outcomes",
    "ceiling",
)

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
parser.add_argument("--without-boardgame", action="store_true", help="needs no npm")
parser.add_argument("--rate-limits", choices=("on", "off"), default="off", help="for throughput")
wanted = parser.parse_args()

with closing(Postgres()) as postgres, closing(Redis()) as redis:
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("ALTER SYSTEM SET track_commit_timestamp = on")
        version = connection.info.parameter_status("server_version")
    postgres.crash()
    postgres.start()
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, Postgres {version}")

    if "moves" in wanted.only:
        whole_move.measure(postgres, redis, with_boardgame=not wanted.without_boardgame)
    if {"throughput", "latency", "notices"} & set(wanted.only):
        full_load = throughput.measure(
            postgres,
            redis,
            with_boardgame=not wanted.without_boardgame,
            rate_limits=wanted.rate_limits,
        )
    if "latency" in wanted.only:
        latency.measure(postgres, redis, full_load)
    if "notices" in wanted.only:
        notices.latency(postgres, redis, full_load)
        notices.cost_to_other_tables(postgres)
        notices.idle_with_deadlines(postgres, redis)
    if "people" in wanted.only:
        people.measure(postgres, redis)
    if "length" in wanted.only:
        length.command_and_view(postgres, redis)
        length.whole_log_work()
    if "neighbours" in wanted.only:
        neighbours.measure(postgres, redis)
    if "footprint" in wanted.only:
        footprint.start_up(postgres, redis)
        footprint.idle_streams(postgres, redis, with_views=False)
        footprint.idle_streams(postgres, redis, with_views=True)
    if "analytics" in wanted.only:
        analytics.measure(postgres)
    if "outcomes" in wanted.only:
        outcomes.measure(postgres)
    if "ceiling" in wanted.only:
        ceiling.measure(postgres)
