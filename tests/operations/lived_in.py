"""A store with some of everything in it, and the proof that all of it works somewhere else."""

from uuid import uuid4

from tests.support.client import Party, bearer, http, join, ok, problem
from tests.support.servers import eventually

AWKWARD_WORDS = "Tab\t, newline\n, \\N, \\., 'quotes' and 🎲 צל"


def caught_up_analytics(server):
    def caught_up():
        document = ok(http.get(f"{server.url}/v1/analytics/games/fall"))
        return not document["behind"]["events"] and document

    return eventually(caught_up)


class LivedIn:
    def __init__(self, server):
        self.key, self.revoked_key = server.new_key(), server.new_key("revoked")
        listed = server.run("keys", "list").stdout.splitlines()
        server.run("keys", "revoke", listed[-1].split()[0])

        self.finished = Party(server).dealt()
        self.finished.players[1].send("erase_me")
        self.finished.agree("propose_ending")
        self.finished.agree("publish")
        self.link = self.finished.host.view()["published"]
        self.recap = ok(http.get(server.url + self.link, params={"format": "json"}))
        self.export = ok(self.finished.host.get("/export"))

        self.playing = Party(server, headers=bearer(self.key)).start()
        self.request = {"type": "narrate", "text": AWKWARD_WORDS}, {"Idempotency-Key": uuid4().hex}
        self.reply = ok(self.playing.host.post(*self.request))
        self.views = [player.view() for player in self.playing]

        self.lobby = Party(server, seats=2, headers=bearer(self.key))
        self.feed = self._feed(server)
        self.analytics = caught_up_analytics(server)

    def check_on(self, server):
        assert caught_up_analytics(server) == self.analytics
        assert ok(http.get(server.url + self.link, params={"format": "json"})) == self.recap
        assert ok(self.finished.host.on(server).get("/export")) == self.export
        assert ok(self.finished.host.on(server).get("/audit"))["rules"] == "ok"
        assert [player.on(server).view() for player in self.playing] == self.views
        assert ok(self.playing.host.on(server).post(*self.request)) == self.reply

        assert self._feed(server) == self.feed
        assert ok(join(server, self.lobby.created["join_code"]))["seat"] == 2
        news = self._feed(server, after=self.feed[-1]["position"])
        assert [(each["session"], each["version"]) for each in news] == [
            (self.lobby.created["id"], 3)
        ]
        refused = http.get(f"{server.url}/v1/sessions", headers=bearer(self.revoked_key))
        assert problem(refused) == (401, "unauthorized")
        Party.seated(server, [player.joined for player in self.playing]).play_until(
            lambda view: view["phase"] == "between_scenes"
        )

    def _feed(self, server, after=0):
        url = f"{server.url}/v1/sessions?after={after}"
        return ok(http.get(url, headers=bearer(self.key)))["items"]
