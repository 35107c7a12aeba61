"""Players as an outside client knows them: over HTTP, by their tokens and their `actions`."""

import json
from contextlib import contextmanager
from random import Random

import httpx

from tests.support.servers import PATIENCE_SECONDS

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo")

http = httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False)


def ok(response):
    assert response.is_success, response.text
    return response.json()


def problem(response):
    """A refusal's status and code, once it is seen to be proper problem details."""
    assert response.headers["content-type"].startswith("application/problem+json"), response.text
    body = response.json()
    assert body["status"] == response.status_code
    assert body["detail"]
    return response.status_code, body["code"]


def came_too_late(refused, seen, latest):
    """Whether the table has moved on since a view, or a timer has run out and is yet to fire."""
    status, code = problem(refused)
    return status == 409 and (code == "time_up" or latest["version"] > seen["version"])


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@contextmanager
def listening(url, headers):
    """A stream of server-sent events, as (id, data) pairs."""

    def frames(lines):
        for line in lines:
            if line.startswith("id: "):
                yield int(line[4:]), json.loads(next(lines).removeprefix("data: "))

    with http.stream("GET", url, headers=headers) as response:
        assert response.status_code == 200, response.read()
        yield frames(response.iter_lines())


class Player:
    def __init__(self, server, joined):
        self.server, self.joined = server, joined
        self.seat, self.token = joined["seat"], joined["token"]

    def on(self, server):
        """The same player, through another node."""
        return Player(server, self.joined)

    def get(self, path="", headers=None, **query):
        url = self.server.url + self.joined["url"] + path
        return http.get(url, params=query, headers=bearer(self.token) | (headers or {}))

    def post(self, body, headers=None):
        url = f"{self.server.url}{self.joined['url']}/commands"
        content = body if isinstance(body, bytes) else json.dumps(body)
        return http.post(url, content=content, headers=bearer(self.token) | (headers or {}))

    def send(self, type, **fields):
        return ok(self.post({"type": type, **fields}))

    def refused(self, type, **fields):
        return problem(self.post({"type": type, **fields}))

    def view(self, **query):
        return ok(self.get(**query))

    def events(self, **query):
        events, after = [], 0
        while after is not None:
            page = ok(self.get("/events", after=after, limit=1000, **query))
            events, after = events + page["items"], page["next"]
        return events

    def action(self, type):
        return next((each for each in self.view()["actions"] if each["type"] == type), None)

    def vote(self, choice="yes"):
        """In the latest vote, when several are open."""
        ballot = max(a["example"]["ballot"] for a in self.view()["actions"] if a["type"] == "vote")
        return self.send("vote", ballot=ballot, choice=choice)

    def stream(self, headers=None, after=0):
        url = f"{self.server.url}{self.joined['url']}/stream?after={after}"
        return listening(url, bearer(self.token) | (headers or {}))


def join(server, code, name="Zed", headers=None):
    return http.post(f"{server.url}/v1/join", json={"code": code, "name": name}, headers=headers)


class Party:
    """A session and its players, still in the lobby."""

    def __init__(self, server, game="fall", seats=3, headers=None, **new_session):
        self.server, self.random = server, Random(0)
        body = {"name": NAMES[0], **new_session}
        self.created = ok(
            http.post(f"{server.url}/v1/games/{game}/sessions", json=body, headers=headers)
        )
        self.players = [Player(server, self.created)]
        for name in NAMES[1:seats]:
            self.players.append(Player(server, ok(join(server, self.created["join_code"], name))))
        self.host = self.players[0]

    @classmethod
    def seated(cls, server, joined):
        """The party of a session that exists already, from the replies to its create and joins."""
        party = cls.__new__(cls)
        party.server, party.random, party.created = server, Random(0), joined[0]
        party.players = [Player(server, each) for each in joined]
        party.host = party.players[0]
        return party

    def __iter__(self):
        return iter(self.players)

    def watcher(self):
        return Player(self.server, ok(join(self.server, self.created["watch_code"])))

    def start(self):
        self.host.send("start")
        return self

    def agree(self, type, **fields):
        """The host proposes, and everyone else says yes. Gives the last reply."""
        self.host.send(type, **fields)
        return [each.vote() for each in self.players[1:]][-1]

    def play_until(self, reached):
        """Sends examples of `game` actions until the host's view is as wanted, and gives it."""
        view = self.host.view()
        while not reached(view):
            assert view["status"] != "ended", "the game ended first"
            player = self.players[self.random.choice(view["waiting_on"])]
            actions = (view if player is self.host else player.view())["actions"]
            if moves := [each for each in actions if each["kind"] == "game"]:
                (move,) = self.random.choices(moves, [each["weight"] for each in moves])
                sent = player.post(move["example"])
                assert sent.is_success or came_too_late(sent, view, player.view()), sent.text
            view = self.host.view()
        return view

    def play_out(self):
        return self.play_until(lambda view: view["status"] == "ended")

    def dealt(self):
        """A game of Fall, played until the cards are out."""
        self.start().play_until(lambda view: view["phase"] == "between_scenes")
        return self
