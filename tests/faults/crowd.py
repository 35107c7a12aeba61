"""Tables that play on through any fault as good clients would, and remember all they were told."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Event
from uuid import uuid4

import httpx

from tests.support.client import NAMES, bearer, came_too_late, ok
from tests.support.servers import PATIENCE_SECONDS, eventually

_PAUSE_SECONDS = 0.05
_SHARE_OF_NARRATION = 0.15
_PATIENCE_FOR_A_GAME = 5 * PATIENCE_SECONDS


class Balancer:
    """Sends each try to any node, dead or alive."""

    def __init__(self, urls):
        self._urls, self._random = urls, Random(0)
        self._http = httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False)
        self.retries = 0

    def close(self):
        self._http.close()

    def get(self, path, token, **query):
        return ok(self._until_answered("GET", path, headers=bearer(token), params=query))

    def post(self, path, token, body):
        headers = (bearer(token) if token else {}) | {"Idempotency-Key": str(uuid4())}
        return self._until_answered("POST", path, headers=headers, json=body)

    def stream(self, path, token, last_id):
        """Ids and events, until this one connection ends."""
        url = self._random.choice(self._urls) + path
        headers = bearer(token) | {"Last-Event-ID": str(last_id)}
        with suppress(httpx.TransportError), self._http.stream("GET", url, headers=headers) as got:
            assert got.status_code in (200, 503), got.read()
            lines = got.iter_lines()
            for line in lines:
                if line.startswith("id: "):
                    yield int(line[4:]), json.loads(next(lines).removeprefix("data: "))

    def _until_answered(self, method, path, **request):
        deadline = time.monotonic() + 2 * PATIENCE_SECONDS
        while not self._http.is_closed and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                reply = self._http.request(
                    method, self._random.choice(self._urls) + path, **request
                )
                if reply.status_code != 503:
                    return reply
            self.retries += 1
            time.sleep(_PAUSE_SECONDS)
        raise AssertionError(f"no node answered {method} {path}")


class Table:
    """One session, made with an app key. Its first seats are people's, and the rest are bots'."""

    def __init__(self, balancer, key, game, people, bots=0, **options):
        self._balancer, self.game = balancer, game
        new = {"name": NAMES[0], "options": options}
        created = ok(balancer.post(f"/v1/games/{game}/sessions", key, new))
        self.id, self.url, self.tokens = created["id"], created["url"], [created["token"]]
        for seat, name in enumerate(NAMES[1:people], start=1):
            joined = ok(
                balancer.post("/v1/join", None, {"code": created["join_code"], "name": name})
            )
            assert joined["seat"] == seat
            self.tokens.append(joined["token"])
        self.acknowledged = []
        """The events in the reply to each command that was accepted."""
        self.heard = {seat: [] for seat in (0, people - 1)}
        self.timers_left_to_run = set()
        for type in [*["add_bot"] * bots, "start"]:
            ok(self.send(0, {"type": type}))

    def get(self, path="", seat=0, **query):
        return self._balancer.get(self.url + path, self.tokens[seat], **query)

    def send(self, seat, command):
        reply = self._balancer.post(f"{self.url}/commands", self.tokens[seat], command)
        if reply.is_success:
            self.acknowledged.append(reply.json()["events"])
        return reply

    def play(self):
        random = Random(self.id)
        while (view := self.get())["status"] != "ended":
            people = [seat for seat in view["waiting_on"] if seat < len(self.tokens)]
            if people and not self._lets_a_timer_run(view):
                self._move(random.choice(people), view, random)
            else:
                time.sleep(_PAUSE_SECONDS)

    def listen(self, seat):
        heard = self.heard[seat]
        while True:
            last_id = heard[-1][0] if heard else 0
            for id, event in self._balancer.stream(
                f"{self.url}/stream", self.tokens[seat], last_id
            ):
                heard.append((id, event))
                if event["data"]["type"] == "GameEnded":
                    return
            time.sleep(_PAUSE_SECONDS)

    def _lets_a_timer_run(self, view):
        """Nobody moves while an odd-numbered timer runs, so only the service can end it."""
        running = {timer["id"] for timer in view["state"].get("timers", ())}
        self.timers_left_to_run |= {id for id in running if id % 2}
        return bool(running & self.timers_left_to_run)

    def _move(self, seat, seen, random):
        view = self.get(seat=seat) if seat else seen
        # Narration is accepted any number of times, so only its key keeps a retry from repeating.
        narration = [each for each in view["actions"] if each["type"] == "narrate"]
        moves = [each for each in view["actions"] if each["kind"] == "game"]
        if narration and random.random() < _SHARE_OF_NARRATION:
            moves = narration
        if moves and view["version"] == seen["version"]:
            (move,) = random.choices(moves, [each["weight"] for each in moves])
            reply = self.send(seat, move["example"])
            assert reply.is_success or came_too_late(reply, view, self.get()), reply.text


class Crowd:
    """Plays each kind of table again and again, until told to finish."""

    def __init__(self, urls, key, kinds):
        self.balancer, self._key = Balancer(urls), key
        self._is_finishing, self._is_over = Event(), Event()
        self._lanes = [[] for _ in kinds]
        self.feed = []
        """What the app was told on `/v1/stream`."""
        self._threads = ThreadPoolExecutor(3 * len(kinds) + 1)
        self._playing = [
            self._threads.submit(self._play, lane, kind)
            for lane, kind in zip(self._lanes, kinds, strict=True)
        ]
        self._following = self._threads.submit(self._follow_the_feed)

    @property
    def tables(self):
        return [table for lane in self._lanes for table in lane]

    def plays_on(self, events=5):
        """Returns once the listeners of every kind of table have heard so many more events."""
        goals = [heard + events for heard in self._heard()]
        self._wait(lambda: all(now >= goal for now, goal in zip(self._heard(), goals, strict=True)))

    def meets_the_fault(self):
        retries = self.balancer.retries
        self._wait(lambda: self.balancer.retries > retries + len(self._lanes))

    def finish(self):
        self._is_finishing.set()
        self._wait(lambda: all(each.done() for each in self._playing), _PATIENCE_FOR_A_GAME)
        self._is_over.set()
        self._following.result(PATIENCE_SECONDS)

    def close(self):
        self.balancer.close()
        self._threads.shutdown(wait=False)

    def _wait(self, reached, seconds=2 * PATIENCE_SECONDS):
        def check():
            is_reached = reached()
            for work in (*self._playing, self._following):
                if work.done():
                    work.result()
            return is_reached

        eventually(check, seconds)

    def _heard(self):
        return [sum(min(map(len, table.heard.values())) for table in lane) for lane in self._lanes]

    def _play(self, lane, kind):
        while not self._is_finishing.is_set():
            table = Table(self.balancer, self._key, **kind)
            lane.append(table)
            listeners = [self._threads.submit(table.listen, seat) for seat in table.heard]
            table.play()
            for listener in listeners:
                listener.result(2 * PATIENCE_SECONDS)

    def _follow_the_feed(self):
        while not self._is_over.wait(5 * _PAUSE_SECONDS):
            self._read_the_feed()
        self._read_the_feed()

    def _read_the_feed(self):
        last_id = self.feed[-1][0] if self.feed else 0
        self.feed += self.balancer.stream("/v1/stream?follow=false", self._key, last_id)
