"""A seat says that it is an AI agent, and the table sees it."""

import json

from tests.support.client import Party, Player, http, ok


def sit(server, code, **more):
    body = {"code": code, "name": "Ada", **more}
    return Player(server, ok(http.post(f"{server.url}/v1/join", json=body)))


def agents_at(player):
    return [seat["agent"] for seat in player.view()["seats"]]


def test_the_table_sees_which_seats_are_agents(server):
    party = Party(server, seats=2, agent=True)
    sit(server, party.created["join_code"], agent=True)
    sit(server, party.created["join_code"], agent=False)
    assert agents_at(party.watcher()) == [True, False, True, False]
    assert "Ada is an AI agent." in [each["text"] for each in party.host.events()]


def test_whoever_claims_a_seat_says_afresh_what_they_are(server):
    party = Party(server).start()
    for more, expected in (({"agent": True}, True), ({}, False)):
        sit(server, party.host.send("reissue_seat", seat=1)["join_code"], **more)
        assert agents_at(party.host) == [False, expected, False]


def test_an_agent_is_audited_and_is_still_one_in_a_rematch(server):
    party = Party(server, agent=True)
    party.start().play_out()
    assert ok(party.host.get("/audit"))["rules"] == "ok"
    url, token = server.url + party.created["url"], party.host.token
    again = http.post(f"{url}/rematch", json={}, headers={"Authorization": f"Bearer {token}"})
    assert agents_at(Player(server, ok(again))) == [True]


def test_the_commands_of_people_are_stored_without_the_field(server):
    party = Party(server)
    party.start().play_out()
    assert '"agent' not in json.dumps(ok(party.host.get("/export"))).replace("\\", "")
