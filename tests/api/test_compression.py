import asyncio
import gzip
import threading
import zlib

import pytest

from api.rest import compression
from tests.support.client import Party, bearer, http, join

PLAIN = {"Accept-Encoding": "identity"}


@pytest.fixture(scope="module")
def host(sqlite_server):
    party = Party(sqlite_server).start()
    for _ in range(30):
        party.host.send("narrate", text="The ice holds. " * 3_000)
    party.agree("abandon", ask_everyone=True)
    return party.host


@pytest.mark.parametrize(
    "path",
    [
        "{url}",
        "{url}/events",
        "{url}/recap?format=html",
        "{url}/recap?format=markdown",
        "{url}/export",
        "/v1/games/fall/openapi.json",
        "/docs/swagger-ui.css",
        "/web/vendor/preact/preact.js",
    ],
)
def test_what_is_read_is_compressed_for_whoever_asks(host, path):
    url = host.server.url + path.format(url=host.joined["url"])
    small, plain = (http.get(url, headers=bearer(host.token) | each) for each in ({}, PLAIN))
    assert (small.status_code, small.headers["content-encoding"]) == (200, "gzip")
    assert "content-encoding" not in plain.headers
    assert small.headers["vary"] == plain.headers["vary"]
    assert "Accept-Encoding" in small.headers["vary"].split(", ")
    assert len(small.content) == len(plain.content) > 2 * small.num_bytes_downloaded


def test_a_file_has_a_tag_for_each_coding_and_a_view_keeps_its_version(host):
    url = f"{host.server.url}/web/vendor/preact/preact.js"
    small, plain = (http.get(url, headers=each).headers["etag"] for each in ({}, PLAIN))
    assert small != plain
    again = http.get(url, headers={"If-None-Match": small})
    assert (again.status_code, again.headers["etag"]) == (304, small)
    assert again.headers["vary"] == "Accept-Encoding"
    assert host.get().headers["etag"] == f'"{host.view()["version"]}"'


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [("br, GZIP;q=0.5", "gzip"), ("*", "gzip"), ("gzip; q=0, *", None), ("br", None), ("", None)],
)
def test_accept_encoding_is_honoured(host, accepted, coding):
    assert host.get(headers={"Accept-Encoding": accepted}).headers.get("content-encoding") == coding


def test_no_reply_to_a_post_and_no_stream_is_compressed(sqlite_server):
    party = Party(sqlite_server).start()
    long = party.host.post({"type": "narrate", "text": "The ice holds. " * 3_000})
    stream = party.host.get("/stream", follow=False)
    assert min(len(long.content), len(stream.content)) > compression.SMALLEST_BYTES
    for reply in (long, stream, join(sqlite_server, party.created["watch_code"])):
        assert "content-encoding" not in reply.headers


def sent_for(parts, *headers):
    """What the server is given to send, when a route gives its body in these parts."""
    sent = []

    async def route(scope, receive, send):
        start = [(b"content-type", b"application/json"), *headers]
        await send({"type": "http.response.start", "status": 200, "headers": start})
        for left, part in zip(range(len(parts) - 1, -1, -1), parts, strict=True):
            await send({"type": "http.response.body", "body": part, "more_body": left > 0})

    async def keep(message):
        sent.append(message)

    scope = {"method": "GET", "headers": [(b"accept-encoding", b"gzip")]}
    asyncio.run(compression.with_compression(route)(scope, None, keep))
    return b"".join(each["body"] for each in sent[1:])


def test_a_body_in_parts_arrives_whole_and_large_parts_leave_the_event_loop(monkeypatch):
    on_the_loop, real = [], zlib.compressobj

    class Watched:
        def __init__(self, *terms, **named):
            self._real = real(*terms, **named)
            self.flush = self._real.flush

        def compress(self, data):
            if threading.current_thread() is threading.main_thread():
                on_the_loop.append(len(data))
            return self._real.compress(data)

    monkeypatch.setattr(zlib, "compressobj", Watched)
    parts = [b"[", b"1," * 2**21, b"2]", b""]
    assert gzip.decompress(sent_for(parts)) == b"".join(parts)
    assert sum(on_the_loop) == 3


@pytest.mark.parametrize("header", [(b"cache-control", b"no-transform"), (b"set-cookie", b"a=b")])
def test_a_reply_that_forbids_it_or_sets_a_cookie_is_left_alone(header):
    assert sent_for([b"1" * 5_000], header) == b"1" * 5_000
