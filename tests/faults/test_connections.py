"""Requests that are too big, too slow or never finished, sent byte by byte to the real program."""

import json
import select
import socket
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPResponse

import psutil
import pytest

from api.rest import connection
from tests.support.client import Party, http, ok, problem
from tests.support.servers import PATIENCE_SECONDS, Server, eventually

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: a\r\n"
CREATE = b"POST /v1/games/fall/sessions HTTP/1.1\r\nHost: a\r\n"
CHUNKED = CREATE + b"Transfer-Encoding: chunked\r\n\r\n"
MIB = 2**20


def start(tmp_path_factory, patch):
    script = f"from api.cli.main import main\nfrom api.rest import arrivals\n{patch}\nmain()"
    url = f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"
    return closing(Server([sys.executable, "-c", script], database_url=url))


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    """Too patient for any time-out to do the work of the limit that is being tested."""
    patch = "arrivals.HEAD_SECONDS = arrivals.SILENT_SECONDS = arrivals.REQUEST_SECONDS = 999"
    with start(tmp_path_factory, patch) as running:
        yield running


@pytest.fixture
def dial():
    with ExitStack() as stack:

        def connect(server, data=b""):
            address = ("127.0.0.1", server.settings["port"])
            line = stack.enter_context(socket.create_connection(address, PATIENCE_SECONDS))
            line.sendall(data)
            return line

        yield connect


def reply(line):
    with HTTPResponse(line) as response:
        response.begin()
        return response.status, json.loads(response.read())


def refusal(line):
    status, body = reply(line)
    return status, body["code"]


def all_until_closed(line):
    return b"".join(iter(lambda: line.recv(MIB), b""))


def resident_bytes(server):
    return psutil.Process(server.process.pid).memory_info().rss


TOO_BIG = {
    "header": (lambda: HEALTH + b"A: " + b"a" * 93 * MIB + b"\r\n\r\n", 431),
    "headers": (lambda: HEALTH + b"A: a\r\n" * 300 + b"\r\n", 431),
    "url": (lambda: b"GET /" + b"a" * 9_000 + b" HTTP/1.1\r\n\r\n", 414),
    "endless url": (lambda: b"GET /" + b"a" * MIB, 431),
    "blank lines": (lambda: b"\r\n" * MIB, 431),
    "trailer": (lambda: CHUNKED + b"0\r\nA: " + b"a" * MIB, 431),
    "chunks": (lambda: CHUNKED + b"1\r\n \r\n" * 200_000, 413),
}


@pytest.mark.parametrize("what", TOO_BIG)
def test_a_request_past_a_limit_is_told_so(node, dial, what):
    request, status = TOO_BIG[what]
    assert refusal(dial(node, request())) == (status, "too_big")
    assert "Traceback" not in node.log


def test_the_limit_on_a_head_is_exact_and_begins_again_with_each_request(node, dial):
    line = dial(node)
    padded = (HEALTH + b"Cookie: ").ljust(connection.MOST_HEAD_BYTES - 4, b"a")
    for _ in range(3):
        line.sendall(padded + b"\r\n\r\n")
        assert reply(line)[0] == 200
    line.sendall(padded + b"a\r\n\r\n")
    assert refusal(line) == (431, "too_big")


def test_what_is_not_http_is_told_so(node, dial):
    assert refusal(dial(node, b"\x16\x03\x01 hello")) == (400, "bad_request")


def test_a_url_has_few_parameters(node):
    asked = http.get(f"{node.url}/v1/games", params={f"p{n}": 1 for n in range(101)})
    assert problem(asked) == (422, "invalid_shape")


def test_pipelined_requests_are_answered_up_to_a_limit(node, dial):
    said = all_until_closed(dial(node, (HEALTH + b"\r\n") * 1_000))
    assert said.count(b"HTTP/1.1 200 OK") == connection.MOST_PIPELINED
    assert said.count(b"connection: close") == 1


def test_a_body_that_is_cut_short_is_not_acted_on(node, dial):
    host = Party(node).start().host
    version, commands = host.view()["version"], node.log.count("send_command")
    head = f"POST {host.joined['url']}/commands HTTP/1.1\r\nAuthorization: Bearer {host.token}\r\n"
    line = dial(node, f"{head}Content-Length: 99\r\nExpect: 100-continue\r\n\r\n".encode())
    assert line.recv(100).startswith(b"HTTP/1.1 100")
    line.sendall(b'{"type": "narrate", "text": "Half."}')
    ok(http.get(f"{node.url}/healthz"))
    line.close()
    eventually(lambda: node.log.count("send_command") > commands)
    assert host.view()["version"] == version


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize("is_split", [False, True])
def test_an_offer_of_http_2_is_ignored_and_the_body_is_read(node, dial, is_chunked, is_split):
    offer = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
    body = b'{"name":"Ana"}'
    framing = b"Transfer-Encoding: chunked" if is_chunked else b"Content-Length: 14"
    head = CREATE + offer + framing + b"\r\n\r\n"
    body = b"e\r\n%b\r\n0\r\n\r\n" % body if is_chunked else body
    line = dial(node)
    for _ in range(2):
        line.sendall(head if is_split else head + body)
        if is_split:
            ok(http.get(f"{node.url}/healthz"))
            line.sendall(body)
        assert reply(line)[0] == 201


def test_unfinished_bodies_share_a_bound_and_others_still_get_in(node, dial):
    host, before = Party(node).start().host, resident_bytes(node)
    unfinished = CREATE + b"Content-Length: %d\r\n\r\n" % MIB + b" " * (MIB - 1)
    lines = []
    for _ in range(300):
        with suppress(ConnectionError):
            lines.append(dial(node, unfinished))
    host.send("narrate", text="x" * 50_000)
    assert resident_bytes(node) - before < 150 * MIB
    assert refusal(lines[0]) == (503, "unavailable")


def test_silent_connections_make_way_when_files_run_out(tmp_path_factory, dial):
    patch = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200))\n"
    with start(tmp_path_factory, patch + "arrivals.HEAD_SECONDS = 999") as node:
        for count in range(300):
            dial(node)
            if count % 50 == 0:
                assert reply(dial(node, HEALTH + b"\r\n"))[0] == 200
        Party(node).start()


def test_whatever_does_not_arrive_is_timed_out_but_a_quiet_stream_is_not(tmp_path_factory, dial):
    patch = "arrivals.HEAD_SECONDS = arrivals.SILENT_SECONDS = 2; arrivals.REQUEST_SECONDS = 4"
    with start(tmp_path_factory, patch) as node:
        host = Party(node).start().host
        with host.stream(after=4) as stream:
            idle, second = (dial(node, HEALTH + b"\r\n") for _ in range(2))
            assert reply(idle)[0] == reply(second)[0] == 200
            second.sendall(HEALTH)
            with_body = CREATE + b"Content-Length: 9999\r\n\r\n{"
            silent, half_a_head, half_a_body = (dial(node, b) for b in (b"", HEALTH, with_body))
            trickling = [dial(node, HEALTH + b"A: "), dial(node, with_body)]
            for _ in range(PATIENCE_SECONDS * 4):
                answered = select.select(trickling, [], [], 0.25)[0]
                for line in trickling:
                    if line in answered:
                        assert refusal(line) == (408, "too_slow")
                    else:
                        line.sendall(b" ")
                if not (trickling := [each for each in trickling if each not in answered]):
                    break
            assert not trickling
            assert all_until_closed(silent) == b""
            for line in (half_a_head, half_a_body, second):
                assert refusal(line) == (408, "too_slow")
            idle.sendall(HEALTH + b"\r\n")
            assert reply(idle)[0] == 200
            host.send("narrate", text="Still here.")
            assert next(stream)[0] == 5
        assert "Traceback" not in node.log
