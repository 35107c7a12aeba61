"""Views without asking for them: on the stream, and in a command's reply."""

import json
from contextlib import contextmanager

import jsonpatch

from tests.support.client import Party, bearer, http, ok, problem


@contextmanager
def following(player, query=""):
    """Gives a function that reads on until the patched view has reached a version."""
    url = f"{player.server.url}{player.joined['url']}/stream?views=true{query}"
    with http.stream("GET", url, headers=bearer(player.token)) as response:
        lines, view, last_event = response.iter_lines(), {"version": 0}, 0

        def view_at(version):
            nonlocal view, last_event
            while view["version"] < version:
                line = next(lines)
                if line.startswith("id: "):
                    last_event = int(line[4:])
                elif line.startswith("event: "):
                    data = json.loads(next(lines).removeprefix("data: "))
                    view = data if line == "event: view" else jsonpatch.apply_patch(view, data)
                    assert view["version"] == last_event
            return view

        yield view_at


def test_the_patched_view_is_the_fetched_one_from_lobby_to_erasure(server, other_node):
    party = Party(server)
    host, ben, cleo = party
    watcher = party.watcher()
    with following(ben.on(other_node)) as bens, following(watcher) as watchers:

        def check(reply):
            assert bens(reply["version"]) == ben.view()
            assert watchers(reply["version"]) == watcher.view()

        check(host.send("order_seats", order=[0, 2, 1]))
        check(host.send("rename", name="Cleo"))
        check(host.send("start"))
        check(cleo.send("add_setting", text="A harbour, with a secret"))
        check(cleo.send("erase_me"))
        assert "secret" not in json.dumps(bens(0)["state"])
        check(host.send("abandon"))


def test_only_the_kinds_of_action_that_are_asked_for_are_sent(server):
    party = Party(server).start()
    whole = party.host.view()
    wanted = [each for each in whole["actions"] if each["kind"] != "table"]
    assert party.host.view(actions="game,extra") == whole | {"actions": wanted}
    with following(party.host, "&actions=game,extra") as view_at:
        assert view_at(whole["version"])["actions"] == wanted
    assert problem(party.host.get(actions="gmae")) == (422, "invalid_shape")


def test_a_reply_brings_the_new_view_if_asked(server):
    party = Party(server)

    def send(player, type):
        url = f"{server.url}{player.joined['url']}/commands?view=true"
        return ok(http.post(url, json={"type": type}, headers=bearer(player.token)))

    assert send(party.host, "add_bot")["view"] == party.host.view()
    assert send(party.players[1], "leave")["view"] is None
    assert "view" not in party.host.send("add_bot")
