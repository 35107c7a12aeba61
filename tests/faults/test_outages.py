"""What callers and operators see while a part is down."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice

import psycopg
import pytest
import redis

from api.rest.gate import WRONG_CODES_PER_ADDRESS
from services import system
from tests.faults.scenes import events_of_type, ready_to_speak
from tests.support.client import Party, http, join, ok, problem
from tests.support.servers import Server, eventually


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
        assert [problem(call.result()) for call in calls] == [(503, "unavailable")] * 2
    all_become(nodes, "ok")
    assert ok(host.post(said, key))["events"] == events_of_type(host.on(second), "Narrated")


def test_a_command_that_cannot_get_the_tables_lock_is_refused_and_not_stored(nodes):
    host = Party(nodes[0]).start().host
    with psycopg.connect(nodes[0].settings["database_url"]) as other_writer:
        other_writer.execute("LOCK TABLE tabletale_events IN ROW EXCLUSIVE MODE")
        assert host.refused("narrate", text="Never stored.") == (503, "unavailable")
        assert host.view()["status"] == "playing"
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
