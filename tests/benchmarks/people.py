"""What people cost: a page of "my tables", and a command that names no seat."""

import json
import time
from contextlib import closing
from statistics import median
from uuid import uuid4

import psutil
import uvloop

from tests.benchmarks.throughput import rate
from tests.benchmarks.wire import Caller, request
from tests.support.client import http, ok
from tests.support.people import Person
from tests.support.servers import Server
from tests.support.stores import sql

MY_TABLES, SESSIONS = 500, 100_000
TABLES_AT_ONCE, COMMANDS_A_ROUND, ROUNDS = 32, 25, 9

_OTHERS = f"FROM generate_series(1, {SESSIONS - MY_TABLES}) AS n"
_CROWD = (
    f"""INSERT INTO tabletale_standings SELECT md5(n::text), game, status, version, updated_at,
        title, seats, tenures, asked, position {_OTHERS},
        (SELECT * FROM tabletale_standings LIMIT 1) AS one""",
    f"INSERT INTO tabletale_ties SELECT 'p-' || n / 5, md5(n::text), 1, 1, 0, NULL {_OTHERS}",
    f"INSERT INTO tabletale_words SELECT md5(n::text), 1, md5(n::text), '', 'Ana' {_OTHERS}",
    "ANALYZE",
)


def fall_under_way(server, host):
    table = host.create(title="The harbour")
    for name in ("Ben", "Cleo"):
        ok(http.post(f"{server.url}/v1/join", json={"code": table["join_code"], "name": name}))
    host.send(table, "start")
    return table


def my_tables(server):
    async def take_turns(requests):
        times = [[] for _ in requests]
        with closing(await Caller.to(server.url)) as caller:
            for _ in range(300):
                for taken, raw in zip(times, requests, strict=True):
                    started = time.perf_counter()
                    await caller.call(raw)
                    taken.append(time.perf_counter() - started)
        return [median(each) * 1000 for each in times]

    me = Person(server, "Ana")
    tables = [fall_under_way(server, me) for _ in range(MY_TABLES)]
    for statement in _CROWD:
        sql(server, statement)
    paths = ("/v1/me/sessions", tables[0]["url"])
    page, view = uvloop.run(take_turns([request("GET", p, me.signed_in["token"]) for p in paths]))
    print(f"A page of my tables: {page:.2f} ms against a view's {view:.2f} ms; {page / view:.2f}×")


def commands(server):
    key, process = server.new_key(), psutil.Process(server.process.pid)
    body = json.dumps({"type": "narrate", "text": "The tide comes in."}).encode()

    def lanes(host, token_of, extra=b""):
        tables = [fall_under_way(server, host) for _ in range(TABLES_AT_ONCE)]

        def raw(table):
            sent = request("POST", f"{table['url']}/commands", token_of(table), body, str(uuid4()))
            return sent.replace(b"\r\n", b"\r\n" + extra, 1)

        return lambda: [[raw(table) for _ in range(COMMANDS_A_ROUND)] for table in tables]

    def cpu_of(requests):
        before = sum(process.cpu_times()[:2])
        uvloop.run(rate(server.url, requests))
        return sum(process.cpu_times()[:2]) - before

    me = Person(server, "Ana")
    callers = {
        "a seat's token": lanes(me, lambda table: table["token"]),
        "a person": lanes(me, lambda _: me.signed_in["token"]),
        "an app's person": lanes(
            Person.of_app(server, key, "7"), lambda _: key, b"Tabletale-Person: 7\r\n"
        ),
    }
    rounds = [{name: cpu_of(make()) for name, make in callers.items()} for _ in range(ROUNDS + 1)][
        1:
    ]
    for name in list(callers)[1:]:
        ratio = median(each[name] / each["a seat's token"] for each in rounds)
        print(f"A command as {name}: {ratio:.2f}× the CPU of one with a seat's token")


def measure(postgres, redis):
    with closing(Server(database_url=postgres.new_database(), redis_url=redis.url)) as server:
        commands(server)
        my_tables(server)
