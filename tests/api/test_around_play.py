"""Invitations, fresh codes, leaving a lobby, and playing again."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from tests.support.client import Party, Player, bearer, http, join, ok, problem
from tests.support.people import seated


def invitation(server, code):
    return http.get(f"{server.url}/v1/invitations/{code}")


def ask(player, path, body=None, key=None):
    url = player.server.url + player.joined["url"] + path
    retry = {"Idempotency-Key": key} if key else {}
    return http.post(url, json=body, headers=bearer(player.token) | retry)


def ended(server, **fields):
    party = Party(server, **fields)
    party.host.send("abandon")
    return party


def test_an_invitation_says_what_it_is_for_before_a_name_is_given(server):
    party = Party(server, title="The harbour")
    seen = ok(invitation(server, party.created["join_code"]))
    assert {
        key: seen[key] for key in ("game", "title", "host", "status", "seats_free", "watch")
    } == {
        "game": "fall",
        "title": "The harbour",
        "host": "Ana",
        "status": "lobby",
        "seats_free": 1,
        "watch": False,
    }
    assert "ruin" in seen["content_notes"]
    party.start().host.send("erase_me")
    seen = ok(invitation(server, party.created["watch_code"]))
    assert (seen["watch"], seen["seats_free"], seen["title"], seen["host"]) == (
        True,
        0,
        None,
        "Player 1",
    )
    assert problem(invitation(server, "AAAAA-AAAAA")) == (404, "not_found")


def test_whoever_becomes_host_can_get_fresh_codes_and_end_the_old_ones(server):
    party = Party(server, seats=2)
    heir = party.players[1]
    assert problem(ask(heir, "/codes")) == (403, "host_only")
    party.host.send("leave")
    fresh = ok(ask(heir, "/codes"))
    ok(invitation(server, party.created["join_code"]))
    newest = ok(ask(heir, "/codes", {"revoke": True}))
    assert problem(join(server, fresh["join_code"]))[0] == 404
    assert ok(join(server, newest["join_code"]))["seat"] == 1


def test_a_lone_host_who_leaves_ends_the_lobby(server):
    party = Party(server, seats=1)
    party.host.send("add_bot"), party.host.send("leave")
    assert party.host.view()["status"] == "ended"
    assert problem(join(server, party.created["join_code"]))[1] == "table_closed"


def test_a_rematch_seats_everyone_at_one_new_table_with_the_same_terms(server, other_node):
    options, pace = {"sheet_questions": ["Your vice?"]}, {"turn_seconds": 60, "on_overdue": "bot"}
    party = Party(server, options=options, pace=pace).start()
    party.host.send("add_line", topic="spiders"), party.host.send("add_veil", topic="surgery")
    assert problem(ask(party.host, "/rematch")) == (409, "not_ended")
    party.host.send("abandon")
    assert problem(ask(party.watcher(), "/rematch"))[0] == 403

    askers = [each.on(node) for each, node in zip(party, (server, other_node, server), strict=True)]
    with ThreadPoolExecutor() as pool:
        joined = list(pool.map(lambda player: ok(ask(player, "/rematch")), askers))
    assert len({each["id"] for each in joined}) == 1
    assert ok(ask(askers[1], "/rematch"))["seat"] == joined[1]["seat"]
    host = next(Player(server, each) for each in joined if each["seat"] == 0)
    host.send("start")
    view = host.view()
    assert sorted(seat["name"] for seat in view["seats"]) == ["Ana", "Ben", "Cleo"]
    assert (view["safety"]["lines"], view["safety"]["veils"]) == (["spiders"], ["surgery"])
    assert (view["pace"], view["state"]["options"]["sheet_questions"]) == (pace, ["Your vice?"])
    assert party.host.view()["rematch"]


def test_a_rematch_may_be_of_another_game_and_is_in_each_persons_list(server):
    table, ana, ben, _ = seated(server)
    ana.send(table, "abandon")
    ok(ben.call("POST", f"{table['url']}/rematch", {"game": "pyrewaltz"}))
    joined = ok(ana.call("POST", f"{table['url']}/rematch", {}))
    assert (joined["game"], joined["seat"]) == ("pyrewaltz", 1)
    assert [each["id"] for each in ana.tables(status="lobby")] == [joined["id"]]


def test_a_retried_revocation_spares_later_codes(server):
    party = Party(server)
    first = ok(ask(party.host, "/codes", {"revoke": True}, "1"))
    later = ok(ask(party.host, "/codes"))
    assert ok(ask(party.host, "/codes", {"revoke": True}, "1")) == first
    codes = (each["join_code"] for each in (party.created, first, later))
    assert [invitation(server, code).status_code for code in codes] == [404, 200, 200]


def test_the_old_host_cannot_reach_a_seat_at_the_rematch_by_reissuing_it(server):
    ana, ben, cleo = ended(server)
    ok(ask(ben, "/rematch")), ok(ask(cleo, "/rematch"))
    for seat in (1, 2):
        code = ana.send("reissue_seat", seat=seat)["join_code"]
        claimed = Player(server, ok(join(server, code, "Ana")))
        assert problem(ask(claimed, "/rematch")) == (409, "seat_taken")


def test_a_rematch_that_closed_unplayed_is_opened_afresh(server):
    ana, ben, _ = ended(server)
    closed = ok(ask(ben, "/rematch", key="1"))
    Player(server, closed).send("leave")
    opened = ok(ask(ana, "/rematch"))
    assert ok(ask(ben, "/rematch", key="1")) == closed
    assert ok(ask(ben, "/rematch"))["id"] == opened["id"] != closed["id"]


def test_a_rematch_seat_that_was_taken_by_token_becomes_its_persons(server):
    table, ana, ben, _ = seated(server)
    by_token = Player(server, ben.join(table))
    ana.send(table, "abandon")
    ok(ask(by_token, "/rematch"))
    joined = ok(ben.call("POST", f"{table['url']}/rematch"))
    assert (ben.view(joined)["you"]["seat"], len(ben.view(joined)["seats"])) == (0, 1)
    assert [each["id"] for each in ben.tables(status="lobby")] == [joined["id"]]


def test_an_erased_option_is_back_at_its_default_in_a_rematch(server):
    ana, ben, _ = ended(server, options={"sheet_questions": ["Your vice?"]})
    ana.send("erase_me")
    opening = Player(server, ok(ask(ben, "/rematch"))).events()[0]
    assert opening["data"]["options"]["sheet_questions"] == []


def test_a_rematch_says_what_it_is_for_to_the_seats_alone(server):
    party = ended(server)
    ana, ben, _ = party
    assert problem(ana.get("/rematch")) == (404, "not_found")
    opened = ok(ask(ben, "/rematch", {"game": "dead-planet"}))
    seen = ok(ana.get("/rematch"))
    assert (seen["game"], seen["host"], seen["status"]) == ("dead-planet", "Ben", "lobby")
    assert problem(party.watcher().get("/rematch"))[0] == 403
    Player(server, opened).send("leave")
    assert problem(ana.get("/rematch")) == (404, "not_found")


def test_a_seat_that_was_claimed_before_the_rematch_does_not_open_its_persons(server):
    table, ana, ben, _ = seated(server)
    ana.send(table, "abandon")
    claimed = ok(join(server, ana.send(table, "reissue_seat", seat=1)["join_code"], "Ben"))
    ok(ben.call("POST", f"{table['url']}/rematch"))
    assert problem(ask(Player(server, claimed), "/rematch")) == (409, "seat_taken")


def test_a_rematch_takes_a_name_as_it_was_amended(server):
    ana, _, _ = ended(server)
    ana.send("amend", version=1, text="Anastasia")
    assert Player(server, ok(ask(ana, "/rematch"))).view()["seats"][0]["name"] == "Anastasia"


def test_a_retried_join_gets_its_reply_after_the_code_is_revoked(server):
    party = Party(server, seats=1)

    def joining(key):
        body = {"code": party.created["join_code"], "name": "Ben"}
        return http.post(f"{server.url}/v1/join", json=body, headers={"Idempotency-Key": key})

    first = ok(joining(key := str(uuid4())))
    ok(ask(party.host, "/codes", {"revoke": True}))
    assert ok(joining(key)) == first
    assert problem(joining(str(uuid4()))) == (404, "not_found")
