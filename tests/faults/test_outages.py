"""What callers and operators see while a part is down."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice

import psutil
import psycopg
import pytest
import redis

from api.rest.gate import WRONG_CODES_PER_ADDRESS
from services import system
from tests.faults.scenes import events_of_type, ready_to_speak
from tests.support.client import Party, http, join, ok, problem
from tests.support.servers import Server, eventually
from tests.support.stores import sql


@pytest.fixture(scope="module")
def nodes(own_postgres, own_redis):
    settings = {
        "database_url": own_postgres.new_database(),
        "redis_url": own_redis.url,
        "rate_limits": "on",
    }
    with closing(Server(**settings)) as first, closing(Server(**settings)) as second:
        yield first, second


def all_become(nodes, status):
    for node in nodes:
        eventually(lambda node=node: http.get(f"{node.url}/readyz").json()["status"] == status)


def why_not_ready(node):
    reply = http.get(f"{node.url}/readyz")
    assert problem(reply) == (503, "unavailable")
    return reply.json()["detail"]


def test_while_postgres_is_down_callers_get_503_and_then_all_goes_on(nodes, own_postgres):
    first, second = nodes
    party = Party(first).start()
    host, version = party.host, party.host.view()["version"]
    speaker = ready_to_speak(first, time_scale=0.05)
    with host.on(second).stream(after=version) as stream:
        timer = speaker.send("start_turn", action="rant")["events"][-1]["data"]["timer"]
        own_postgres.crash()
        for refused in (
            host.post({"type": "narrate", "text": "Never stored."}),
            host.on(second).get(),
            join(second, party.created["watch_code"]),
            http.post(f"{first.url}/v1/games/fall/sessions", json={"name": "Ana"}),
            http.get(f"{first.url}/v1/analytics/games"),
            *(http.get(f"{node.url}/readyz") for node in nodes),
        ):
            assert (problem(refused), refused.headers["retry-after"]) == ((503, "unavailable"), "1")
        for path in ("/healthz", "/metrics", "/v1/games"):
            assert http.get(first.url + path).is_success
        eventually(lambda: system.now() > timer["deadline"])
        assert "cannot read the database" in first.log

        own_postgres.start()
        all_become(nodes, "ok")
        (told,) = host.send("narrate", text="It is back.")["events"]
        assert next(stream) == (version + 1, told)
    fired = eventually(lambda: events_of_type(speaker, "TimerExpired"))
    assert [each["data"]["timer"] for each in fired] == [timer["id"]]


def test_a_hung_postgres_gives_503_and_a_retry_then_happens_once(nodes, own_postgres):
    first, second = nodes
    host = Party(first).start().host
    said, key = {"type": "narrate", "text": "Said once."}, {"Idempotency-Key": "hung"}
    with own_postgres.hung(), ThreadPoolExecutor() as callers:
        calls = [callers.submit(host.post, said, key), callers.submit(host.on(second).get)]
        assert "not answering" in why_not_ready(first)
        assert [problem(call.result()) for call in calls] == [(503, "unavailable")] * 2
    all_become(nodes, "ok")
    assert ok(host.post(said, key))["events"] == events_of_type(host.on(second), "Narrated")


def test_a_command_that_cannot_get_the_tables_lock_is_refused_and_not_stored(nodes):
    host = Party(nodes[0]).start().host
    with psycopg.connect(nodes[0].settings["database_url"]) as other, ThreadPoolExecutor() as pool:
        other.execute("LOCK TABLE tabletale_events IN SHARE MODE")
        readiness = pool.submit(why_not_ready, nodes[1])
        assert host.refused("narrate", text="Never stored.") == (503, "unavailable")
        assert host.view()["status"] == "playing"
        # On a slow machine the node gives up before Postgres does.
        assert "locked" in readiness.result() or "locked" in why_not_ready(nodes[1])
    assert "lock timeout" in nodes[1].log
    all_become(nodes, "ok")
    assert host.send("narrate", text="Stored.")["events"] == events_of_type(host, "Narrated")


def test_while_redis_is_down_play_goes_on_and_limits_still_hold(nodes, own_redis):
    first, second = nodes
    party = Party(first)
    ben = party.players[1].on(second)
    with ben.stream() as stream:
        own_redis.close()
        all_become(nodes, "degraded")
        assert http.get(f"{first.url}/readyz").status_code == 200
        party.dealt()
        events = ben.events()
        assert [event for _, event in islice(stream, len(events))] == events

        for _ in range(WRONG_CODES_PER_ADDRESS.requests):
            assert problem(join(second, "AAAAA-AAAAA")) == (404, "not_found")
        assert problem(join(second, "AAAAA-AAAAA")) == (429, "rate_limited")

        own_redis.start()
        all_become(nodes, "ok")
        party.host.send("narrate", text="It is back.")
        assert [next(stream)[1]] == ben.events()[len(events) :]
    with redis.Redis.from_url(own_redis.url) as client:
        eventually(lambda: ok(ben.get()) and client.keys("tabletale:limit:*"))


def test_a_hung_redis_is_noticed_and_play_goes_on(nodes, own_redis):
    all_become(nodes, "ok")
    said_before = nodes[0].log.count("Redis is not answering")
    with own_redis.hung():
        Party(nodes[0]).start()
        all_become(nodes, "degraded")
    all_become(nodes, "ok")
    assert nodes[0].log.count("Redis is not answering") > said_before


def test_a_full_disk_under_sqlite_is_named_until_there_is_room(start_server, tmp_path):
    node = start_server(database_url=f"sqlite:///{tmp_path}/log.db")
    host, process = Party(node).start().host, psutil.Process(node.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "log.db-wal").stat().st_size, usual[1]))
    assert host.refused("narrate", text="Never stored. " * 3_000) == (503, "unavailable")
    check_full_until(lambda: process.rlimit(psutil.RLIMIT_FSIZE, usual), node, host)


def test_a_full_disk_under_postgres_is_named_until_there_is_room(nodes):
    host = Party(nodes[0]).start().host
    triggers = (
        f"CREATE TRIGGER no_room BEFORE INSERT ON {table} FOR EACH ROW EXECUTE FUNCTION no_room();"
        for table in ("tabletale_events", "tabletale_probes")
    )
    body = "BEGIN RAISE disk_full; END"
    create = f"CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS '{body}';"
    sql(nodes[0], create + "".join(triggers))
    assert host.refused("narrate", text="Never stored.") == (503, "unavailable")
    check_full_until(lambda: sql(nodes[0], "DROP FUNCTION no_room CASCADE"), nodes[0], host)


def check_full_until(make_room, node, host):
    until = system.now() + 500
    while system.now() < until:
        assert "disk is full" in why_not_ready(node)
    assert node.log.count("disk is full") == 1
    assert host.view()["status"] == "playing"
    make_room()
    all_become([node], "ok")
    assert host.send("narrate", text="Stored.")["events"] == events_of_type(host, "Narrated")
