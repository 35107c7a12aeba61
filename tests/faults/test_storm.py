"""Games are played through one fault after another. Afterwards nothing is lost or repeated."""

import json
from collections import Counter
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from tests.faults.crowd import Crowd
from tests.faults.relays import HttpRelay, PostgresRelay
from tests.support.client import http, ok
from tests.support.servers import Postgres, Redis, Server, eventually
from tests.support.stores import sql

KINDS = [
    {"game": "fall", "people": 3},
    {"game": "break-room", "people": 3, "time_scale": 0.005},
    {"game": "dead-planet", "people": 2, "bots": 2},
    {"game": "with-sword-heavy-in-hand", "people": 1},
]


def kill_and_restart(crowd, node, *, others_serve):
    node.kill()
    crowd.meets_the_fault()
    if others_serve:
        crowd.plays_on()
    node.start()
    crowd.plays_on()


def lose_a_reply(crowd, relay, marker):
    """The marker is the topic or type of something that the crowd sends all the time."""
    lost = len(relay.lost)
    relay.lose_reply_to(marker)
    eventually(lambda: len(relay.lost) > lost)
    crowd.plays_on()


def storm_on_postgres(request, own):
    request.getfixturevalue("has_servers")
    postgres, redis = own(Postgres()), own(Redis())
    database = postgres.new_database()
    to_postgres = own(PostgresRelay(database))
    settings = {"redis_url": redis.url, "rate_limits": "on", "bot_pace_ms": 20}
    first = own(Server(database_url=to_postgres.url, **settings))
    second = own(Server(database_url=database, **settings))
    to_second = own(HttpRelay(second.url))
    crowd = own(Crowd([first.url, to_second.url], second.new_key(), KINDS))
    crowd.plays_on()

    kill_and_restart(crowd, second, others_serve=True)
    for _ in range(3):
        lose_a_reply(crowd, to_postgres, "Narrated")
        lose_a_reply(crowd, to_second, "/commands")

    redis.close()
    crowd.plays_on()
    redis.start()
    crowd.plays_on()

    postgres.crash()
    crowd.meets_the_fault()
    postgres.start()
    crowd.plays_on()

    redis.close()
    postgres.crash()
    first.kill()
    crowd.meets_the_fault()
    postgres.start()
    crowd.plays_on()
    redis.start()
    first.start()
    crowd.plays_on()
    return crowd, [second, first]


def storm_on_sqlite(request, own):
    folder = request.getfixturevalue("tmp_path_factory").mktemp("store")
    node = own(Server(database_url=f"sqlite:///{folder}/log.db", bot_pace_ms=20))
    crowd = own(Crowd([node.url], node.new_key(), KINDS))
    crowd.plays_on()
    for _ in range(3):
        kill_and_restart(crowd, node, others_serve=False)
    return crowd, [node]


@pytest.fixture(scope="module", params=[storm_on_postgres, storm_on_sqlite])
def after(request):
    with ExitStack() as stack:
        crowd, nodes = request.param(request, lambda each: stack.enter_context(closing(each)))
        crowd.finish()
        logs = {}
        rows = "SELECT originator_id, state FROM tabletale_events ORDER BY originator_version"
        for session, state in sql(nodes[0], rows):
            envelope = json.loads(state)
            logs.setdefault(session, []).append(envelope["record"] | {"hash": envelope["hash"]})
        yield SimpleNamespace(tables=crowd.tables, feed=crowd.feed, nodes=nodes, logs=logs)


def test_the_log_holds_each_acknowledged_command_once_and_no_other(after):
    assert sorted(after.logs) == sorted(table.id for table in after.tables)
    for table in after.tables:
        log, people = after.logs[table.id], range(len(table.tokens))
        assert [record["version"] for record in log] == list(range(1, len(log) + 1))
        sent = [each for each in log[len(people) :] if each["command"] and each["by"] in people]
        assert [each["version"] for each in sent] == [
            events[0]["version"] for events in table.acknowledged
        ]
        for events in table.acknowledged:
            assert [each["hash"] for each in events] == [
                log[each["version"] - 1]["hash"] for each in events
            ]


def test_each_listener_got_each_event_once_and_in_order(after):
    for table in after.tables:
        stored = [(record["version"], record["hash"]) for record in after.logs[table.id]]
        for heard in table.heard.values():
            assert [(id, event["hash"]) for id, event in heard] == stored


def test_the_apps_feed_never_went_back_and_missed_no_ending(after):
    positions = [position for position, _ in after.feed]
    assert positions == sorted(set(positions))
    assert {each["session"]: (each["status"], each["version"]) for _, each in after.feed} == {
        session: ("ended", len(log)) for session, log in after.logs.items()
    }


def test_each_timer_fired_once(after):
    assert any(table.timers_left_to_run for table in after.tables)
    for table in after.tables:
        events = [record["data"] for record in after.logs[table.id]]
        fired = Counter(each["timer"] for each in events if each["type"] == "TimerExpired")
        assert set(fired.values()) <= {1}
        assert table.timers_left_to_run <= fired.keys()
    assert sql(after.nodes[0], "SELECT * FROM tabletale_heads WHERE due_at IS NOT NULL") == []


def test_every_audit_passes(after):
    for table in after.tables:
        audit = table.get("/audit")
        assert (audit["ok"], audit["rules"]) == (True, "ok"), audit


def test_analytics_equals_a_rebuild(after):
    def figures(node):
        def caught_up(game):
            document = ok(http.get(f"{node.url}/v1/analytics/games/{game}"))
            return not document["behind"]["events"] and document

        return {k["game"]: eventually(lambda k=k: caught_up(k["game"])) for k in KINDS}

    followed = figures(after.nodes[0])
    assert {game: document["finished"] for game, document in followed.items()} == Counter(
        table.game for table in after.tables
    )
    assert after.nodes[0].run("rebuild").returncode == 0
    for game, rebuilt in figures(after.nodes[-1]).items():
        assert rebuilt == followed[game]


def test_no_node_logged_an_error_but_the_outages(after):
    lines = [line for node in after.nodes for line in node.log.splitlines()]
    errors = {json.loads(line)["message"] for line in lines if '"level":"error"' in line}
    assert errors <= {"cannot read the database", "cannot write to the database"}
