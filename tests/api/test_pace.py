"""Deadlines on real nodes, and a public link that shows only those who agreed."""

import json

from tests.support.client import Party, bearer, http, ok
from tests.support.servers import eventually
from tests.support.stores import sql


def told(player, type):
    return [event for event in player.events() if event["data"]["type"] == type]


def test_a_deadline_fires_once_on_two_nodes_and_a_stand_in_makes_that_move(server, other_node):
    party = Party(server, "with-sword-heavy-in-hand", 1).start()
    assert party.host.view()["deadline"] is None
    party.host.on(other_node).send("set_pace", turn_seconds=1, on_overdue="bot")
    eventually(lambda: told(party.host, "CompanionCreated"))
    party.host.send("pause")
    kinds = [event["data"]["type"] for event in party.host.events()]
    assert kinds[3:7] == ["TurnOverdue", "CharacterCreated", "TurnOverdue", "CompanionCreated"]
    assert not party.host.view()["seats"][0]["bot"]
    party.host.send("abandon")
    assert ok(party.host.get("/audit"))["rules"] == "ok"


def test_a_deadline_outlives_its_node(new_store, start_server):
    server = start_server(**new_store())
    party = Party(server, pace={"turn_seconds": 2}).start()
    server.kill(), server.start()
    [overdue] = eventually(lambda: told(party.host, "TurnOverdue"))
    assert overdue["data"] == {"type": "TurnOverdue", "seats": [0, 1, 2], "stand_in": False}


def test_a_published_story_withholds_whoever_did_not_agree_until_they_do(server):
    party = Party(server).start()
    host, ben, cleo = party
    cleo.send("narrate", text="Cleo’s private thought")
    ben.send("narrate", text="Ben’s line")
    cleo.send("leave")
    host.send("publish"), ben.vote()
    link = server.url + host.view()["published"]

    def public():
        paths = ("?format=json", "?format=html", "/view", "/view?at=4", "/events")
        return " ".join(http.get(link + path).raise_for_status().text for path in paths)

    assert "Ben’s line" in public()
    assert "Cleo" not in public()
    assert "Cleo’s private thought" in json.dumps(host.events(), ensure_ascii=False)
    cleo.send("agree_to_publish")
    assert "Cleo’s private thought" in public()


def test_typing_holds_a_bot_back_and_waving_on_lets_it_go(start_server, tmp_path):
    server = start_server(database_url=f"sqlite:///{tmp_path}/log.db", bot_pace_ms=5)
    party = Party(server, seats=1)
    host = party.host
    host.send("add_bot"), host.send("add_bot")
    typing = f"{server.url}{host.joined['url']}/typing"
    assert http.post(typing, headers=bearer(host.token)).status_code == 204
    [(until,)] = sql(server, "SELECT until FROM tabletale_typing")
    sql(server, f"UPDATE tabletale_typing SET until = {until + 3_600_000}")
    party.start()
    while (view := host.view())["phase"] == "setup":
        for action in [each for each in view["actions"] if each["kind"] == "game"][:1]:
            host.post(action["example"])
    due = "SELECT due_at FROM tabletale_heads"
    eventually(lambda: sql(server, due) == [(until + 3_600_000,)])
    host.send("wave_on")
    eventually(lambda: told(host, "ScenePitched"))
