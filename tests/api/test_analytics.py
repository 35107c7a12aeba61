import csv
import json
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

import pytest

from tests.support.client import NAMES, Party, http, ok, problem
from tests.support.servers import Postgres, Server, eventually
from tests.support.stores import sql

DICE_GAME = "dead-planet"


def get(server, game="fall", **query):
    return http.get(f"{server.url}/v1/analytics/games/{game}".rstrip("/"), params=query)


def analytics(server, game="fall", **query):
    def caught_up():
        reply = get(server, game, **query)
        return reply.status_code != 503 and not ok(reply)["behind"]["events"] and reply.json()

    return eventually(caught_up)


def stages(document):
    return [document[each] for each in ("opened", "started", "in_play", "finished", "abandoned")]


def played_by_bots(server, game, seats):
    host = Party(server, game, seats=1).host
    for _ in range(seats - 1):
        host.send("add_bot")
    host.send("start")
    host.send("seat_bot", seat=0)
    return host


def stored_logs(server, game):
    logs = defaultdict(list)
    rows = "SELECT originator_id, state FROM tabletale_events ORDER BY originator_version"
    for session, state in sql(server, rows):
        logs[session].append(json.loads(state)["record"])
    return [log for log in logs.values() if log[0]["data"]["game"] == game]


@pytest.fixture(scope="module")
def nodes(new_store):
    """Two nodes, both asked for analytics all the while that games are played."""
    settings = new_store()
    with closing(Server(**settings)) as first, closing(Server(**settings)) as second:
        hosts = [played_by_bots(first, "fall", 3), played_by_bots(second, DICE_GAME, 4)]
        Party(first, seats=2)
        Party(second, seats=2).host.send("abandon")
        Party(first, seats=4).start()
        Party(second).dealt().host.send("abandon")

        def ask_until_the_end(host):
            eventually(lambda: ok(get(host.server)) and host.view()["status"] == "ended", 300)

        with ThreadPoolExecutor() as threads:
            asking = threads.map(ask_until_the_end, hosts)
            Party(first).start().play_out()
            list(asking)
        yield first, second


@pytest.mark.parametrize("game", ["fall", DICE_GAME])
def test_two_nodes_give_a_count_made_straight_from_the_logs(nodes, game):
    logs = stored_logs(nodes[0], game)
    finished = [log for log in logs if log[-1]["data"]["type"] == "GameEnded"]
    outcomes = Counter(log[-1]["data"]["result"] for log in finished)
    outcomes["abandoned"] = sum(log[-1]["data"]["type"] == "Abandoned" for log in logs)
    starts = [each for log in logs for each in log if each["topic"] == "table.GameStarted"]
    records = [each for log in finished for each in log]
    rolls = [each["data"] for each in records if each["data"]["type"] == "DiceRolled"]
    faces = Counter((roll["sides"], face) for roll in rolls for face in roll["faces"])
    draws = sum(draw["of"] > 1 for each in records for draw in each["draws"])

    document = analytics(nodes[0], game)
    assert document == analytics(nodes[1], game)
    assert Counter(document["outcomes"]) == outcomes
    assert document["sessions"] == outcomes.total()
    assert (document["opened"], document["started"]) == (len(logs), len(starts))
    assert faces == Counter(
        {
            (die["sides"], face): count
            for die in document["dice"]
            for face, count in enumerate(die["observed"], start=1)
        }
    )
    assert document["cards"]["draws"] == draws - faces.total() if document["cards"] else faces
    played = sum(
        len(log) - [each["topic"] for each in log].index("table.GameStarted") for log in finished
    )
    assert {each["name"]: each["total"] for each in document["length"]}["events"] == played


def test_it_says_where_tables_gave_up_and_lists_results_never_reached(nodes):
    document = analytics(nodes[0])
    assert stages(document) == [6, 4, 1, 2, 2]
    assert document["gave_up_in"] == {"between_scenes": 1, "lobby": 1}
    assert list(document["outcomes"]) == ["all_fell", "some_fell", "none_fell", "abandoned"]
    halves = {"result": "abandoned", "count": 2, "share": 0.5, "low": 0.15, "high": 0.85}
    assert document["shares"][-1] == halves
    assert not any(f'"{name}"' in json.dumps(document) for name in NAMES)


def test_filters(nodes):
    server = nodes[1]
    days = [date.fromisoformat(log[0]["at"][:10]) for log in stored_logs(server, "fall")]
    revision = ok(http.get(f"{server.url}/v1/games/fall"))["rules_revision"]
    everything = analytics(server)
    assert stages(analytics(server, players="bots")) == [1, 1, 0, 1, 0]
    assert stages(analytics(server, players="people")) == [5, 3, 1, 1, 2]
    assert stages(analytics(server, seats=4)) == [1, 1, 1, 0, 0]
    for filters in (
        {"since": str(min(days)), "until": str(max(days))},
        {"rules_revision": revision},
    ):
        assert analytics(server, **filters) == everything | {"filters": filters}
    assert analytics(server, rules_revision=revision + 1)["opened"] == 0
    assert analytics(server, since=max(days) + timedelta(1))["opened"] == 0
    assert analytics(server, until=min(days) - timedelta(1))["opened"] == 0


def test_the_overview_and_csv_give_the_same_counts(nodes):
    overview, fall = analytics(nodes[0], ""), analytics(nodes[0])
    assert overview["sessions"] == sum(overview["outcomes"].values()) == 5
    assert next(each for each in overview["items"] if each["game"] == "fall").items() < fall.items()
    for game in ("", "fall"):
        reply = get(nodes[0], game, format="csv")
        assert reply.headers["content-type"].startswith("text/csv")
        assert fall["outcomes"] == {
            row["name"]: int(row["value"])
            for row in csv.DictReader(reply.text.splitlines())
            if (row["game"], row["section"], row["statistic"]) == ("fall", "outcomes", "count")
        }
    assert "tabletale_analytics_lag_events 0.0" in http.get(f"{nodes[0].url}/metrics").text


def test_bad_queries_are_refused(nodes):
    assert problem(get(nodes[0], "no-such-game")) == (404, "not_found")
    for query in ({"seats": 0}, {"players": "cats"}, {"since": "2026-02-30"}, {"format": "xls"}):
        assert problem(get(nodes[0], **query))[0] == 422


def test_a_rebuild_while_serving_never_shows_other_figures(nodes):
    before = analytics(nodes[0])
    with ThreadPoolExecutor() as threads:
        rebuilding = threads.submit(nodes[0].run, "rebuild")
        while not rebuilding.done():
            assert ok(get(nodes[1])) == before
    assert rebuilding.result().returncode == 0, rebuilding.result().stderr
    assert analytics(nodes[0]) == before


def test_dropped_counters_are_made_again(nodes):
    before = analytics(nodes[0])
    sql(nodes[0], "DROP TABLE tabletale_analytics")
    nodes[1].stop()
    nodes[1].start()
    assert [analytics(node) for node in nodes] == [before, before]


def test_a_game_moves_to_the_bots_figures_once_a_bot_has_stood_in(server):
    def counts():
        return [stages(analytics(server, seats=4, players=each)) for each in ("people", "bots")]

    people, bots = counts()
    party = Party(server, seats=4).start()
    assert counts()[0][2] == people[2] + 1
    party.host.send("seat_bot", seat=3)
    party.host.send("abandon")
    assert counts() == [people, [a + b for a, b in zip(bots, [1, 1, 0, 0, 1], strict=True)]]


def test_counting_goes_on_after_postgres_crashes(has_servers):
    with closing(Postgres()) as postgres, closing(Server(database_url=postgres.url())) as server:
        Party(server).start().host.send("abandon")
        assert analytics(server)["sessions"] == 1
        Party(server).start().host.send("abandon")
        postgres.crash()
        assert problem(get(server)) == (503, "unavailable")
        postgres.start()
        assert stages(analytics(server)) == [2, 2, 0, 0, 2]
