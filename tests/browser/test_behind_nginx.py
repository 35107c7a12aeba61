"""The web table through a real nginx, which shows it under a prefix and compresses it."""

import re
from itertools import islice

from tests.browser.devices import PHONE
from tests.browser.parties import moves_of
from tests.browser.test_a_whole_game import join, open_table
from tests.support import proxies
from tests.support.client import Party, Player, http, ok
from tests.support.servers import eventually


def test_friends_play_under_a_prefix_with_gzip(new_device, start_server, tmp_path):
    node = start_server(database_url=f"sqlite:///{tmp_path}/log.db", **proxies.UNDER_A_PREFIX)
    with proxies.nginx(node, gzip=True) as front:
        devices = ana, ben = (
            new_device(server=front),
            new_device(PHONE, server=front, service_workers="allow"),
        )
        replies = []
        for device in devices:
            device.page.on("response", lambda reply: replies.append(reply))
        host = open_table(ana)
        link = ana.page.get_by_label("Invitation link", exact=True).input_value()
        assert link.startswith(f"{front.url}/tales/#")
        guest = join(ben, link, "Ben")
        joining = {"code": host.joined["join_code"], "name": "Cleo"}
        third = Player(front, ok(http.post(f"{front.url}/tales/v1/join", json=joining)))
        party = Party.seated(front, [each.joined for each in (host, guest, third)]).start()

        for player, view, action in islice(moves_of(party), 8):
            if player.seat == third.seat:
                ok(player.post(action["example"]))
            else:
                devices[player.seat].make_move(view, action)
        ben.page.reload()
        for device in devices:
            device.reach(host.view()["version"])

        strays = {each.url for each in replies if not each.url.startswith(f"{front.url}/tales/")}
        assert strays <= {f"{front.url}/"}
        assert [each for each in replies if each.url.endswith("/commands")]
        scripts = [each for each in replies if each.url.endswith("/main.js")]
        assert scripts[0].headers["content-encoding"] == "gzip"
        assert re.search(r'"web_file","status":304', node.log)
        scope = "navigator.serviceWorker.getRegistration().then((worker) => worker?.scope)"
        assert eventually(lambda: ben.page.evaluate(scope)) == f"{front.url}/tales/"
        for device in devices:
            device.page.close()
