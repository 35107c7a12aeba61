"""Behind real proxies, and called as monitors, browsers and other clients call."""

import re
from contextlib import closing

import httpx
import pytest

from api.rest import gate
from tests.support import proxies
from tests.support.client import Party, Player, bearer, http, join, ok, problem
from tests.support.servers import PATIENCE_SECONDS, Server, eventually, tabletale

LINE = {"type": "narrate", "text": "Now."}


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    settings = {
        **proxies.UNDER_A_PREFIX,
        "open": "create,metrics",
        "trusted_proxies": "*,10.0.0.0/8",
        "rate_limits": "on",
        "cors_origins": "HTTPS://A.example:443/",
        "database_url": f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db",
    }
    with closing(Server(**settings)) as running:
        yield running


@pytest.fixture(scope="module")
def front(node):
    with proxies.nginx(node, gzip=True) as running:
        yield running


def test_every_url_begins_with_the_prefix_and_leads_through_the_proxy(node, front):
    key = node.new_key()
    created = http.post(
        f"{front.url}/tales/v1/games/with-sword-heavy-in-hand/sessions",
        json={"name": "Ana"},
        headers=bearer(key),
    )
    host = Player(front, ok(created))
    joining = {"code": host.joined["watch_code"], "name": "Ben"}
    watcher = ok(http.post(f"{front.url}/tales/v1/join", json=joining))
    (listed,) = ok(http.get(f"{front.url}/tales/v1/sessions", headers=bearer(key)))["items"]
    assert {created.headers["location"], watcher["url"], listed["url"]} == {host.joined["url"]}
    with host.stream(after=host.view()["version"]) as stream:
        assert host.send("start")["events"][0]["version"] == next(stream)[0]
    Party.seated(front, [host.joined]).play_out()
    host.send("publish")
    assert http.get(front.url + host.view()["published"]).status_code == 200


def test_the_api_reference_stays_under_the_prefix(front):
    page = http.get(f"{front.url}/tales/docs").text
    script = http.get(f"{front.url}/tales/docs/start.js").text
    links = re.findall(r'"(/[^"]+)"', page)
    assert [http.get(front.url + link).status_code for link in links] == [200] * 4
    document = ok(http.get(front.url + re.findall(r'"(/[^"]+)"', script)[0]))
    assert document["servers"] == [{"url": "/tales"}]


def test_a_url_also_works_on_the_node_itself(node):
    assert Party(node).host.view()["version"] == 3
    assert http.get(f"{node.url}/tales").headers["location"] == "/tales/"


def test_the_demo_plays_through_the_prefix(node):
    with proxies.nginx(node) as front:
        done = tabletale("demo", "with-sword-heavy-in-hand", "--url", f"{front.url}/tales")
    assert done.returncode == 0, done.stderr


def test_a_tag_that_nginx_made_weak_still_matches(node, front):
    host = Party(node).start().host.on(front)
    tag = host.get().headers["etag"]
    assert tag == 'W/"4"'
    assert host.get(headers={"If-None-Match": tag}).status_code == 304
    ok(host.post(LINE, {"If-Match": tag}))
    assert host.get(headers={"If-None-Match": tag}).status_code == 200
    assert problem(host.post(LINE, {"If-Match": tag})) == (412, "stale_view")
    for path in ("/tales/", "/tales/web/main.js"):
        tag = http.get(front.url + path).headers["etag"]
        assert tag.startswith("W/")
        assert http.get(front.url + path, headers={"If-None-Match": tag}).status_code == 304


@pytest.mark.parametrize("form", ['"{}-gzip"', 'W/"{}-br"', '"{}--gzip"', '"0", W/"{}"'])
def test_other_proxies_tags_match_too(node, form):
    host = Party(node).start().host
    assert host.get(headers={"If-None-Match": form.format(4)}).status_code == 304
    assert host.get(headers={"If-None-Match": form.format("4-of-9")}).status_code == 200
    assert problem(host.post(LINE, {"If-Match": form.format(3)}))[0] == 412
    ok(host.post(LINE, {"If-Match": form.format(4)}))
    file = f"{node.url}/web/main.js"
    digest = http.get(file, headers={"Accept-Encoding": "identity"}).headers["etag"].strip('"')
    assert http.get(file, headers={"If-None-Match": form.format(digest)}).status_code == 304


def wrong_codes_allowed(guess):
    statuses = [guess(n).status_code for n in range(gate.WRONG_CODES_PER_ADDRESS.requests + 5)]
    return statuses.count(404)


@pytest.mark.parametrize(
    ("proxy", "path", "source"),
    [(proxies.nginx, "/tales", "127.0.0.2"), (proxies.haproxy, "", "127.0.0.3")],
    ids=["nginx", "haproxy"],
)
def test_a_caller_cannot_choose_its_own_address(node, proxy, path, source):
    transport = httpx.HTTPTransport(local_address=source)
    client = httpx.Client(transport=transport, timeout=PATIENCE_SECONDS, trust_env=False)
    with proxy(node) as front, client:
        url, wrong = f"{front.url}{path}/v1/join", {"code": "AAAAA-AAAAA", "name": "Zed"}
        allowed = wrong_codes_allowed(
            lambda n: client.post(url, json=wrong, headers={"X-Forwarded-For": f"192.0.2.{n}"})
        )
        assert allowed == gate.WRONG_CODES_PER_ADDRESS.requests
        assert http.post(url, json=wrong).status_code == 404


@pytest.mark.parametrize(
    "form", ["192.0.2.{0}, 203.0.113.1, 10.0.0.{0}", "203.0.113.2:{0}", "[2001:db8::{0}]:80"]
)
def test_trusted_hops_and_ports_are_passed_over(node, form):
    allowed = wrong_codes_allowed(
        lambda n: join(node, "AAAAA-AAAAA", headers={"X-Forwarded-For": form.format(n)})
    )
    assert allowed == gate.WRONG_CODES_PER_ADDRESS.requests


def test_only_a_trusted_peer_is_believed_also_as_ipv4_on_an_ipv6_socket(start_server, tmp_path):
    # Loopback in the form of IPv6, which like `::` takes IPv4 only if the socket allows both.
    server = start_server(
        database_url=f"sqlite:///{tmp_path}/log.db",
        host="::ffff:127.0.0.1",
        trusted_proxies="127.0.0.2",
        rate_limits="on",
    )
    url, wrong = f"http://127.0.0.1:{server.settings['port']}/v1/join", {"code": "A", "name": "Z"}

    def allowed_from(source):
        transport = httpx.HTTPTransport(local_address=source)
        with httpx.Client(transport=transport, timeout=PATIENCE_SECONDS, trust_env=False) as client:
            return wrong_codes_allowed(
                lambda n: client.post(url, json=wrong, headers={"X-Forwarded-For": f"192.0.2.{n}"})
            )

    assert (allowed_from("127.0.0.1"), allowed_from("127.0.0.2")) == (20, 25)


def test_a_cookie_is_secure_behind_a_proxy_that_ends_tls(node):
    person = bearer(ok(http.post(f"{node.url}/v1/people", json={"name": "Ana"}))["token"])
    for scheme in ("http", "https"):
        headers = person | {"X-Forwarded-Proto": scheme}
        cookie = httpx.post(
            f"{node.url}/v1/me/cookie", headers=headers, timeout=PATIENCE_SECONDS, trust_env=False
        ).headers["set-cookie"]
        assert ("Secure" in cookie, "Path=/tales/v1" in cookie) == (scheme == "https", True)


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/", "/docs", "/v1/games", "/nowhere"])
def test_head_gives_what_get_gives_without_the_body(node, path):
    head, get = http.head(node.url + path), http.get(node.url + path)
    assert (head.status_code, head.content) == (get.status_code, b"")
    for name in ("content-type", "content-length", "content-encoding", "etag"):
        assert head.headers.get(name) == get.headers.get(name)


def test_head_on_a_stream_ends_it(node):
    host = Party(node).host
    head = http.head(f"{node.url}{host.joined['url']}/stream", headers=bearer(host.token))
    assert head.headers["content-type"] == "text/event-stream"
    eventually(lambda: "tabletale_streams 0.0" in http.get(f"{node.url}/metrics").text)
    assert "Traceback" not in node.log


def test_an_origin_is_taken_as_copied_from_the_address_bar(node):
    asking = {
        "Origin": "https://a.example",
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "authorization,tabletale-person",
    }
    allowed = http.options(f"{node.url}/v1/me", headers=asking)
    assert allowed.status_code == 204
    assert "tabletale-person" in allowed.headers["access-control-allow-headers"]
    for path in ("/v1/games", "/web/main.js"):
        headers = http.get(node.url + path, headers={"Origin": "https://a.example"}).headers
        assert headers["access-control-allow-origin"] == "https://a.example"
        assert headers["vary"] == "Origin, Accept-Encoding"
