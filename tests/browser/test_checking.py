"""The table commits, reveals and keeps receipts by itself, and says what a check found."""

import json
from contextlib import closing

import jwt
import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE
from tests.browser.test_a_whole_game import join
from tests.browser.test_accessibility import check
from tests.support import dishonest
from tests.support.client import Party, Player, http, ok
from tests.support.servers import Server, eventually

# Chromium trusts loopback as it does HTTPS. A page on a home network lacks these.
AS_ON_PLAIN_HTTP = """
    delete Crypto.prototype.subtle;
    delete Crypto.prototype.randomUUID;
    for (const name of ["locks", "serviceWorker", "clipboard"]) delete Navigator.prototype[name];
    Object.defineProperty(window, "isSecureContext", { value: false });
"""
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def pem():
    return dishonest.new_pem()


@pytest.fixture(scope="module")
def keyed(pem, tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('keyed')}/log.db"
    with closing(Server(database_url=url, signing_key=pem)) as server:
        yield server


class Forger(dishonest.Operator):
    """The same operator, forging from a game that a browser played."""

    def __init__(self, player, pem, narrated):
        self._pem, self._log, self.narrated, self.in_play = (
            pem,
            ok(player.get("/export")),
            narrated,
            None,
        )
        self.jwks = ok(http.get(f"{player.server.url}/.well-known/jwks.json"))


def drop(device, name, content):
    device.page.evaluate(DROP, [name, json.dumps(content)])
    device.sees(name)


def test_a_tablet_seals_the_deal_and_catches_a_log_that_was_signed_again(keyed, pem, new_device):
    party, tablet = Party(keyed, seats=1, reveal_seconds=3_600), new_device(SMALL_PHONE, keyed)
    tablet.context.add_init_script(AS_ON_PLAIN_HTTP)
    ben = join(tablet, f"./#/join/{party.created['join_code']}", "Ben")
    tablet.button("Add a player on this device").click()
    tablet.page.get_by_label("Your name").fill("Cleo")
    with tablet.page.expect_response("**/v1/join") as joined:
        tablet.button("Join the table").click()
    party.players += [ben, Player(keyed, joined.value.json())]
    tablet.sees("I am Cleo")
    asked = []
    tablet.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    party.start()
    eventually(lambda: party.host.view()["state"])
    tablet.reach(party.host.view()["version"])
    assert asked.index("receipt") < asked.index("commands")

    party.play_until(lambda view: view["phase"] == "between_scenes")
    narrated = ben.send("narrate", text="I hand back the ring.")["version"]
    tablet.reach(narrated)
    assert asked.count("receipt") < 6
    party.agree("abandon", ask_everyone=True)
    tablet.page.get_by_role("button", name="I am Ben").click()
    tablet.page.get_by_role("link", name="Check this game").click()
    tablet.sees("Your own secret share went into the shuffle")
    tablet.sees("It matches what this device was shown during play")
    tablet.sees("That is its own word")
    check(tablet, "This game checks out")

    operator = Forger(ben, pem, narrated)
    forged = dishonest.rewrites_a_passage(operator).export
    tablet.page.route("**/export", lambda route: route.fulfill(json=forged))
    tablet.page.reload()
    tablet.sees("It has been rewritten")
    check(tablet, "This record cannot be trusted")

    # With no receipt left, the hashes that came with the events still tell.
    key = f"tabletale:evidence:{ben.joined['id']}"
    kept = json.loads(tablet.page.evaluate("(key) => localStorage[key]", key))
    tablet.page.evaluate(
        "(pair) => localStorage.setItem(...pair)", [key, json.dumps(kept | {"receipts": []})]
    )
    tablet.page.reload()
    tablet.sees("It has been rewritten")

    stranger = new_device(PHONE, keyed)
    stranger.page.goto("./#/check")
    stranger.sees("Drop any export here")
    elsewhere = operator.log() | {
        "receipt": jwt.encode(
            {"session": forged["id"], "game": "fall", **operator.log()["head"], "iat": 0},
            dishonest.new_pem(),
            "EdDSA",
            {"kid": "another"},
        )
    }
    files = {
        "forged.json": (forged, "cannot tell whether the server rewrote"),
        "unsigned.json": (operator.log() | {"receipt": None}, "It is not signed"),
        "elsewhere.json": (elsewhere, "another server’s, or made up"),
        "card.json": (
            dishonest.changes_a_card(operator).export,
            "is not the one that the shuffle gave",
        ),
        "list.json": ([1], "That file is not an export"),
    }
    for name, (content, finding) in files.items():
        drop(stranger, name, content)
        stranger.sees(finding)
        expect(stranger.page.get_by_text("This game checks out")).to_have_count(0)
    chosen = {"name": "x", "mimeType": "text/plain", "buffer": json.dumps(operator.log()).encode()}
    stranger.page.get_by_label("Drop any export here").set_input_files(chosen)
    check(stranger, "secret shares from player 2 and player 3")


@pytest.mark.thorough
def test_a_player_who_was_away_at_the_start_is_told_so_and_not_alarmed(site, new_device):
    party, phone = Party(site, seats=2, reveal_seconds=1), new_device(PHONE)
    party.players.append(join(phone, f"./#/join/{party.created['join_code']}", "Zed"))
    phone.page.goto("about:blank")
    party.start()
    eventually(lambda: party.host.view()["state"])
    party.play_until(lambda view: view["phase"] == "between_scenes")
    party.agree("abandon", ask_everyone=True)
    phone.page.goto(f"./#/table/{party.created['id']}")
    phone.page.get_by_role("link", name="Check this game").click()
    phone.sees("Nothing is wrong in what could be checked")
    phone.sees("The game began without the share from")
    phone.sees("first saw the game after its end")
