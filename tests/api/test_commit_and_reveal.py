"""Seats commit to a secret as they sit down, and reveal it once the list is closed."""

import pytest

from tests.support.client import Party, http, join, ok, problem
from tests.support.dishonest import SECRETS, committed
from tests.support.servers import eventually


def types(player):
    return [event["data"]["type"] for event in player.events()]


def test_the_game_begins_with_the_last_reveal(sqlite_server):
    party = committed(sqlite_server, (*SECRETS[:2], None))
    ana, ben, cleo = party
    assert ana.refused("reveal_entropy", entropy=SECRETS[0]) == (409, "not_offered")
    party.start()
    view = cleo.view()
    assert (view["status"], view["state"], view["waiting_on"]) == ("playing", None, [0, 1])
    assert cleo.action("reveal_entropy") is None
    assert ben.action("reveal_entropy")["kind"] == "table"
    assert ben.refused("reveal_entropy", entropy=SECRETS[0]) == (409, "illegal_choice")
    assert ben.refused("narrate", text="Too soon.") == (409, "not_started")
    ben.send("reveal_entropy", entropy=SECRETS[1])
    assert ben.refused("reveal_entropy", entropy=SECRETS[1]) == (409, "not_offered")
    assert "GameStarted" not in types(ana)
    ana.send("reveal_entropy", entropy=SECRETS[0])
    assert ana.view()["state"]
    assert SECRETS[1] not in ana.get("/events").text
    for version in range(1, ana.view()["version"]):
        assert ana.view(at=version)["version"] == version


def test_start_fixes_the_seats(sqlite_server):
    party = committed(sqlite_server).start()
    assert problem(join(sqlite_server, party.created["join_code"])) == (409, "table_closed")
    assert party.host.refused("order_seats", order=[2, 1, 0]) == (409, "not_offered")
    assert party.host.refused("remove_seat", seat=1) == (409, "not_offered")
    assert party.host.refused("start", entropy="again") == (409, "not_offered")
    party.players[1].send("leave")
    party.host.send("reissue_seat", seat=2)
    assert party.host.view()["waiting_on"] == [0, 1, 2]


def test_a_commitment_follows_its_player_through_the_lobby(sqlite_server):
    party = committed(sqlite_server, (SECRETS[0], None, SECRETS[2]))
    party.host.send("order_seats", order=[2, 0, 1])
    assert party.start().host.view()["waiting_on"] == [0, 1]
    party.players[2].send("reveal_entropy", entropy=SECRETS[2])
    assert party.host.view()["waiting_on"] == [1]


def test_a_seat_that_is_not_there_is_waited_for_briefly_and_named(server):
    party = committed(server, seconds=1).start()
    eventually(lambda: party.host.view()["state"])
    [closed] = [each for each in party.host.events() if each["data"]["type"] == "RevealsClosed"]
    assert closed["text"] == "The shuffle goes ahead with no share from Ana, Ben and Cleo."
    assert party.host.refused("reveal_entropy", entropy=SECRETS[0]) == (409, "not_offered")


def test_a_table_can_be_paused_and_abandoned_while_it_waits(sqlite_server):
    party = committed(sqlite_server).start()
    party.host.send("x_card")
    party.host.send("resume")
    party.agree("abandon", ask_everyone=True)
    assert party.host.view()["waiting_on"] == []
    assert party.host.refused("reveal_entropy", entropy=SECRETS[0]) == (409, "not_offered")
    assert ok(party.host.get("/audit"))["rules"] == "ok"


def test_a_table_at_which_nobody_commits_stores_what_it_always_did(sqlite_server):
    party = Party(sqlite_server).start()
    assert types(party.host)[:4] == ["SessionOpened", "SeatTaken", "SeatTaken", "GameStarted"]
    party.agree("abandon", ask_everyone=True)
    assert "entropy_commitment" not in party.host.get("/export").text


@pytest.mark.parametrize(
    "bad",
    [
        {"entropy_commitment": "abc"},
        {"entropy_commitment": "0" * 64 + "\n"},
        {"reveal_seconds": 0},
        {"reveal_seconds": 86_401},
    ],
)
def test_a_bad_commitment_or_wait_is_refused(sqlite_server, bad):
    url = f"{sqlite_server.url}/v1/games/fall/sessions"
    assert problem(http.post(url, json={"name": "Ana", **bad}))[0] == 422
