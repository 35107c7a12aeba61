from tests.support.client import Party, Player, join, ok, problem


def names(player):
    return [seat["name"] for seat in player.view()["seats"]]


def test_tokens_follow_their_players_when_seats_are_ordered(server):
    ana, ben, cleo = Party(server)
    assert ana.refused("order_seats", order=[0, 0, 1]) == (409, "illegal_choice")
    assert ben.refused("order_seats", order=[2, 0, 1]) == (403, "host_only")
    ana.send("order_seats", order=[2, 0, 1])
    assert names(ben) == ["Cleo", "Ana", "Ben"]
    assert (ana.view()["you"], cleo.view()["you"]["seat"]) == ({"seat": 1, "host": True}, 0)
    assert cleo.view(at=3)["you"]["seat"] == 2


def test_a_removed_seat_loses_its_token_and_the_rest_move_up(server):
    ana, ben, cleo = Party(server)
    ana.send("remove_seat", seat=1)
    assert problem(ben.get()) == (401, "unauthorized")
    assert (names(ana), cleo.view()["you"]["seat"]) == (["Ana", "Cleo"], 1)


def test_a_host_who_leaves_the_lobby_hands_it_on(server):
    ana, ben, _ = Party(server)
    ana.send("leave")
    assert (ben.view()["you"], names(ben)) == ({"seat": 0, "host": True}, ["Ben", "Cleo"])


def test_the_title_and_options_outlive_a_host_who_leaves_the_lobby(server):
    ana, ben, _ = Party(server, title="Winter")
    ana.send("leave")
    assert (ben.view()["title"], "Ana" in ben.get("/events").text) == ("Winter", False)


def test_a_change_of_host_is_not_stuck_on_a_voter_who_leaves_or_vanishes(server):
    _, ben, cleo, dev = Party(server, seats=4).start()
    ben.send("replace_host")
    cleo.vote("no")
    cleo.send("replace_host")
    dev.send("leave")
    ben.vote()
    assert cleo.view()["you"]["host"]


def test_a_seat_outlives_its_player(server):
    ana, ben, _ = Party(server).start()
    ben.send("leave")
    assert [seat["away"] for seat in ana.view()["seats"]] == [False, True, False]
    assert ben.refused("add_setting", text="A port.") == (409, "away")
    ben.send("return_to_seat")
    ben.send("add_setting", text="A port.")


def test_a_reissue_ends_the_old_token_and_its_streams_on_every_node(server, other_node):
    party = Party(server).dealt()
    ana, ben, _ = party
    before, retry = ben.view(), {"Idempotency-Key": "reissue"}
    with ben.on(other_node).stream(after=before["version"]) as stream:
        reply = ok(ana.post({"type": "reissue_seat", "seat": 1}, retry))
        assert ben.on(other_node).refused("narrate", text="Still here?") == (401, "unauthorized")
        assert list(stream) == []
    assert problem(ben.get()) == (401, "unauthorized")
    assert ok(ana.post({"type": "reissue_seat", "seat": 1}, retry)) == reply
    assert reply["join_code"] not in ana.get("/events").text

    again = Player(server, ok(join(server, reply["join_code"], "Ben")))
    assert (again.seat, again.view()["state"]) == (1, before["state"])
    assert problem(join(server, reply["join_code"])) == (409, "code_used")


def test_erasing_a_newcomer_spares_the_words_of_the_player_who_left(server):
    ana, ben, _ = Party(server).start()
    ben.send("narrate", text="Ben was here.")
    ben.send("leave")
    zed = Player(server, ok(join(server, ana.send("reissue_seat", seat=1)["join_code"])))
    zed.send("erase_me")
    assert "Ben was here." in ana.get("/events").text


def test_hosting_is_passed_on(server):
    ana, ben, _ = Party(server)
    ana.send("pass_host", seat=1)
    assert ana.refused("start") == (403, "host_only")
    ben.send("start")


def test_most_of_the_others_replace_a_vanished_host_though_another_has_vanished_too(server):
    _, ben, cleo, _ = Party(server, seats=4).start()
    ben.send("replace_host")
    assert not ben.view()["you"]["host"]
    cleo.vote()
    assert ben.view()["you"]["host"]


def test_one_of_two_is_not_most(server):
    ana, ben, cleo = Party(server).start()
    ben.send("replace_host")
    cleo.vote("no")
    assert ana.view()["you"]["host"]
