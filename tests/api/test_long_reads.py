"""Reads of a session that is too long to answer in one piece."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from services.audit import audit
from services.log.export_file import read_export
from tests.support.client import Party, ok, problem
from tests.support.stores import sql

PASSAGES = 120


def passage(number):
    return f'{number} "é🎲\\ '.ljust(50_000, "x")


def wordy(server):
    party = Party(server).dealt()
    for number in range(PASSAGES):
        party.host.send("narrate", text=passage(number))
    party.agree("abandon", ask_everyone=True)
    return party


@pytest.fixture(scope="module")
def party(server):
    return wordy(server)


def narrated(events):
    return [each["data"]["text"] for each in events if each["data"]["type"] == "Narrated"]


def test_a_page_a_stream_and_a_recap_have_every_passage(party):
    every = [passage(number) for number in range(PASSAGES)]
    page = ok(party.host.get("/events", limit=1000))
    assert (narrated(page["items"])[-PASSAGES:], page["next"]) == (every, None)
    lines = party.host.get("/stream", follow="false").text.split("\n")
    assert [json.loads(line[6:]) for line in lines if line.startswith("data: ")] == page["items"]
    told = [
        each["text"]
        for part in ok(party.host.get("/recap"))["chapters"]
        for each in part["passages"]
    ]
    assert all(text in line for text, line in zip(every, told[-PASSAGES:], strict=True))


def test_exports_made_while_words_are_struck_all_verify(server):
    party = wordy(server)
    last = max(each["version"] for each in party.host.events() if narrated([each]))
    struck = []
    with ThreadPoolExecutor(4) as pool:
        exports = []
        for version in range(last, last - 4, -1):
            exports.append(pool.submit(party.host.get, "/export"))
            party.players[1].send("strike", version=version)
            struck.insert(0, version)
        for each in exports:
            assert audit(read_export(each.result().content)).ok
    recap = party.host.get("/recap", format="markdown").text
    assert [f'{number} "é' in recap for number in (0, PASSAGES - 1)] == [True, False]
    assert ok(party.host.get("/audit"))["deletions"] == struck


@pytest.mark.parametrize("path", ["/stream", "/events?limit=1000", "/export"])
def test_readers_that_never_read_hold_little_memory(party, path):
    server = party.server
    node = psutil.Process(server.process.pid)
    party.host.get("/events", limit=1000)
    before = node.memory_info().rss
    with ExitStack() as stack:
        for player in party.players * 5:
            reader = stack.enter_context(socket.socket())
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            reader.connect(("127.0.0.1", server.settings["port"]))
            head = f"Host: test\r\nAuthorization: Bearer {player.token}\r\n\r\n"
            reader.sendall(f"GET {player.joined['url']}{path} HTTP/1.1\r\n{head}".encode())
            assert reader.recv(12) == b"HTTP/1.1 200"
        party.host.get("/events", limit=1000)
        grown = node.memory_info().rss - before
    # Each would hold 12 MB if it had all the events at once, and 5 MB if it had fifty.
    assert grown < 15 * 2 * 2**20


def test_a_hole_under_a_cached_session_is_named_and_spins_nothing(tmp_path, start_server):
    server = start_server(database_url=f"sqlite:///{tmp_path}/log.db")
    party = Party(server).start()
    party.agree("abandon", ask_everyone=True)
    sql(server, "DROP TRIGGER tabletale_events_no_delete")
    fifth = f"originator_id = '{party.created['id']}' AND originator_version = 5"
    sql(server, f"DELETE FROM tabletale_events WHERE {fifth}")
    for path in ("/export", "/audit", "/recap"):
        assert problem(party.host.get(path)) == (409, "log_broken")
    assert ok(Party(server).host.get("/recap"))
