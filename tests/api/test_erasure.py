from itertools import islice
from uuid import uuid4

from tests.support.client import Party, Player, join, ok
from tests.support.servers import eventually
from tests.support.stores import everything_stored


def every_output(player):
    version = player.view()["version"]
    pages = [player.get(at=at).text for at in range(1, version + 1)]
    pages += [player.get("/recap", format=format).text for format in ("json", "markdown", "html")]
    with player.stream() as stream:
        pages.append(str(list(islice(stream, version))))
    return "".join([*pages, str(player.events()), player.get("/export").text])


def test_struck_words_are_gone_from_everywhere(server, other_node):
    party, regret = Party(server).start(), uuid4().hex
    ana, ben, _ = party
    said, retry = {"type": "add_setting", "text": regret}, {"Idempotency-Key": "once"}
    version = ok(ana.post(said, retry))["version"]
    ana.send("add_setting", text="This one stays.")
    assert regret in every_output(ben.on(other_node))

    ben.send("strike", version=version)
    assert ben.refused("strike", version=version) == (409, "illegal_choice")
    assert len(ben.view()["state"]["answers"]) == 2
    party.agree("abandon", ask_everyone=True)
    for node in (server, other_node):
        assert regret not in ana.on(node).post(said, retry).text + every_output(ben.on(node))
    assert "This one stays." in every_output(ben)
    assert regret.encode() not in everything_stored(server)
    assert ok(ana.get("/audit"))["ok"]


def test_erase_me_takes_a_persons_name_character_and_words_even_after_the_end(server, other_node):
    party, mark = Party(server, seats=2), uuid4().hex
    zed = Player(server, ok(join(server, party.created["join_code"], f"Zed {mark}")))
    party.players.append(zed)
    party.start()
    zed.send(
        "create_character", name=f"Mara {mark}", desire=mark, clubs_hearts=4, spades_diamonds=7
    )
    party.host.send("narrate", text="Ana’s own words.")
    party.agree("abandon", ask_everyone=True)
    assert mark in every_output(party.host.on(other_node))

    zed.send("erase_me")
    shown = every_output(party.host.on(other_node))
    assert mark not in shown
    assert "Ana’s own words." in shown
    assert party.host.view()["seats"][2]["name"] == "Player 3"
    assert mark.encode() not in everything_stored(server)
    assert ok(zed.get("/audit"))["ok"]


def test_a_seat_removed_from_the_lobby_leaves_no_name(server):
    party, name = Party(server, seats=1), uuid4().hex
    join(server, party.created["join_code"], name)
    party.host.send("remove_seat", seat=1)
    assert name.encode() not in everything_stored(server)


def test_a_hard_evening_still_ends_recaps_and_verifies(server, tmp_path):
    party = Party(server).dealt()
    ana, ben, cleo = party
    dealt = ana.view()["version"]
    party.play_until(lambda view: view["phase"] == "scene")
    ben.send("x_card")
    cleo.send("strike", version=cleo.action("strike")["example"]["version"])
    party.agree("rewind", version=dealt)
    ben.send("resume")
    cleo.send("erase_me")
    cleo.send("leave")
    ana.send("seat_bot", seat=2)

    def people_move():
        for player in (ana, ben):
            if moves := [each for each in player.view()["actions"] if each["kind"] == "game"]:
                player.post(party.random.choice(moves)["example"])
        return ana.view()["status"] == "ended"

    eventually(people_move, 240)
    recap = ana.get("/recap", format="markdown").text
    assert "Scene 1" in recap
    assert "Cleo" not in recap
    (tmp_path / "export.json").write_bytes(ana.get("/export").content)
    verified = server.run("verify", tmp_path / "export.json")
    assert (verified.returncode, "rules ok" in verified.stdout) == (0, True)
