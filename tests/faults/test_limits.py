"""Past a stated limit comes a clear refusal, and memory does not grow."""

import asyncio
import gc
import socket
import sys
import weakref
from contextlib import closing, suppress
from http.client import HTTPConnection, IncompleteRead
from itertools import islice

import pytest

from api import wiring
from domain.core.widgets import MOST_POINTS
from domain.mechanics.canvas import MOST_STROKES_A_SEAT, MOST_STROKES_AT_ONCE
from services import system
from services.log.cache import SessionCache
from tests.faults.scenes import events_of_type, ready_to_speak
from tests.support.client import Party, bearer, http, ok, problem
from tests.support.servers import PATIENCE_SECONDS, Server, eventually
from tests.support.stores import sql

MOST_EVENTS = 150
MOST_STORED_BYTES = 4_000_000
LONGEST_PASSAGE = "x" * 50_000

_WITH_SMALLER_LIMITS = f"""
from api.cli.main import main
from api.rest import replies
from services.log import writer
writer.MOST_EVENTS, writer.MOST_STORED_BYTES = {MOST_EVENTS}, {MOST_STORED_BYTES}
replies.SLOW_LISTENER_SECONDS = 2
main()
"""


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    """The real program, with limits that take seconds to reach instead of many minutes."""
    url = f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"
    program = [sys.executable, "-c", _WITH_SMALLER_LIMITS]
    with closing(Server(program, database_url=url, cache_mib=1)) as running:
        yield running


def fill(player, text):
    """Narrates until that is refused. Gives the refusal."""
    replies = (player.post({"type": "narrate", "text": text}) for _ in range(MOST_EVENTS))
    return problem(next(reply for reply in replies if not reply.is_success))


def open_streams(node):
    lines = http.get(f"{node.url}/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("tabletale_streams "))


def test_a_listener_that_stops_reading_is_dropped_and_resumes(node):
    party = Party(node).start()
    host, ben = party.players[:2]
    with closing(HTTPConnection("127.0.0.1")) as stalled:
        stalled.sock = socket.socket()
        stalled.sock.settimeout(PATIENCE_SECONDS)
        stalled.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
        stalled.sock.connect(("127.0.0.1", node.settings["port"]))
        stalled.request("GET", f"{ben.joined['url']}/stream", headers=bearer(ben.token))
        response = stalled.getresponse()
        eventually(lambda: open_streams(node) == 1)
        # More than the kernel's buffers hold. Play does not wait for the listener.
        for _ in range(60):
            last = host.send("narrate", text=LONGEST_PASSAGE)["version"]
        eventually(lambda: open_streams(node) == 0)
        received = bytearray()
        with suppress(IncompleteRead, ConnectionResetError):
            while chunk := response.read1():
                received += chunk
    whole_frames = received.split(b"\n\n")[:-1]
    heard = [int(frame.split()[1]) for frame in whole_frames if frame.startswith(b"id: ")]
    assert heard[-1] < last
    with ben.stream({"Last-Event-ID": str(heard[-1])}) as stream:
        heard += [id for id, _ in islice(stream, last - heard[-1])]
    assert heard == list(range(1, last + 1))


@pytest.mark.parametrize("text", ["Short.", LONGEST_PASSAGE], ids=["events", "bytes"])
def test_a_full_session_refuses_play_but_can_be_read_erased_and_abandoned(node, text):
    party = Party(node).start()
    assert fill(party.host, text) == (409, "session_full")
    version = party.host.view()["version"]
    if len(text) * MOST_EVENTS < MOST_STORED_BYTES:
        assert version == MOST_EVENTS
    else:
        assert version == pytest.approx(MOST_STORED_BYTES / len(text), abs=5)
    party.players[1].send("erase_me")
    party.agree("abandon", ask_everyone=True)
    assert ok(party.host.get("/audit"))["ok"]


def test_a_timer_that_runs_out_in_a_full_session_does_not_keep_it_from_closing(node):
    speaker = ready_to_speak(node, time_scale=0.02)
    while speaker.view()["version"] < MOST_EVENTS - 1:
        speaker.send("fast_forward")
    timer = speaker.send("start_turn", action="rant")["events"][-1]["data"]["timer"]
    eventually(lambda: system.now() > timer["deadline"])
    speaker.send("erase_me")
    assert len(events_of_type(speaker, "TimerExpired")) == 1


def test_bots_rest_in_a_full_session_and_still_vote_to_close_it(node):
    host = Party(node, seats=1).host
    host.send("add_bot")
    host.send("add_bot")
    while host.view()["version"] < MOST_EVENTS - 1:
        host.send("add_line", topic="Spiders")
    host.send("start")
    due = f"SELECT due_at FROM tabletale_heads WHERE session = '{host.joined['id']}'"
    eventually(lambda: sql(node, due) == [(None,)])
    host.send("abandon", ask_everyone=True)
    eventually(lambda: host.view()["status"] == "ended")


def test_strokes_are_limited_by_the_stroke_the_command_and_the_seat(node):
    party = Party(node, "doomed-stars", seats=2).start()
    party.play_until(lambda _: all(each.action("draw") for each in party))
    ana, ben = party

    def draw(player, strokes, points=1):
        many = [{"points": [[1, 1]] * points}] * strokes
        return player.post({"type": "draw", "canvas": canvases[player], "strokes": many})

    canvases = {each: each.action("draw")["example"]["canvas"] for each in party}
    assert problem(draw(ana, 1, MOST_POINTS + 1)) == (422, "invalid_shape")
    assert problem(draw(ana, MOST_STROKES_AT_ONCE + 1)) == (422, "invalid_shape")
    ok(draw(ana, MOST_STROKES_AT_ONCE, MOST_POINTS))
    for _ in range(MOST_STROKES_A_SEAT // MOST_STROKES_AT_ONCE - 1):
        ok(draw(ana, MOST_STROKES_AT_ONCE))
    assert problem(draw(ana, 1))[0] == 409
    ok(draw(ben, 1))


def test_the_cache_lets_go_of_sessions_past_its_bound_and_loads_them_again(node):
    passage, most_bytes = "x" * 50_000, 2**20
    hosts = [Party(node, seats=1, game="with-sword-heavy-in-hand").start().host for _ in range(8)]
    for host, passages in zip(hosts, [2] * 7 + [30], strict=True):
        for _ in range(passages):
            host.send("narrate", text=passage)

    async def still_held(store):
        cache = SessionCache(store, most_bytes)
        loaded = [weakref.ref(await cache.current(host.joined["id"])) for host in hosts]
        gc.collect()
        return [each() is not None for each in loaded]

    with wiring.open_store(node.settings["database_url"]) as store:
        held = asyncio.run(still_held(store))
    # The newest that fit are kept. The last is larger than the whole cache, and evicts nothing.
    assert held == [False] * 4 + [True] * 3 + [False]
    for host in (hosts[0], hosts[-1]):
        host.send("narrate", text="Still here.")
        assert events_of_type(host, "Narrated")[-1]["text"].endswith("Still here.")
