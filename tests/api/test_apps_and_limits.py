import pytest

from api.rest import gate
from tests.support.client import Party, bearer, http, join, listening, ok, problem


@pytest.fixture(scope="module")
def key(server):
    return server.new_key()


def test_a_key_acts_for_the_seats_of_its_own_sessions_only(server, key):
    party, other = Party(server, headers=bearer(key)), Party(server, seats=1)
    url, as_ben = server.url + party.created["url"], bearer(key) | {"Tabletale-Seat": "1"}
    party.start()
    reply = http.post(f"{url}/commands", json={"type": "narrate", "text": "Hi."}, headers=as_ben)
    assert ok(reply)["events"][0]["by"] == 1
    assert ok(http.get(url, headers=bearer(key)))["you"]["seat"] is None
    assert problem(http.get(url, headers=as_ben | {"Tabletale-Seat": "3"})) == (403, "no_such_seat")
    assert problem(http.get(server.url + other.created["url"], headers=as_ben)) == (
        404,
        "not_found",
    )
    assert party.host.get(headers={"Tabletale-Seat": "1"}).json()["you"]["seat"] == 0


def test_a_key_lists_follows_and_is_revoked(server, other_node):
    key = server.new_key("chat bot")
    lobby, playing = (Party(server, headers=bearer(key)) for _ in range(2))
    playing.start()

    def listed(**query):
        return ok(http.get(f"{other_node.url}/v1/sessions", params=query, headers=bearer(key)))

    first = listed(limit=1)
    assert [each["session"] for each in first["items"]] == [lobby.created["id"]]
    assert listed(after=first["next"]) == listed(status="playing", game="fall")
    assert problem(http.get(f"{server.url}/v1/sessions", headers=bearer(lobby.host.token))) == (
        403,
        "key_needed",
    )

    resuming = bearer(key) | {"Last-Event-ID": str(first["next"])}
    with listening(f"{other_node.url}/v1/stream", resuming) as feed:
        _, standing = next(feed)
        assert (standing["session"], standing["waiting_on"]) == (playing.created["id"], [0, 1, 2])
        lobby.start()
        _, standing = next(feed)
        assert (standing["session"], standing["version"]) == (lobby.created["id"], 4)

        row = next(
            line for line in server.run("keys", "list").stdout.splitlines() if "chat bot" in line
        )
        assert server.run("keys", "revoke", row.split()[0]).returncode == 0
        assert list(feed) == []
    assert problem(http.get(f"{server.url}/v1/sessions", headers=bearer(key))) == (
        401,
        "unauthorized",
    )
    lobby.host.view()


def test_an_exposed_server_needs_a_key_and_limits_guesses_across_nodes(new_store, start_server):
    exposed = {
        **new_store(),
        "trusted_proxies": "127.0.0.1",
        "rate_limits": "on",
        "cors_origins": "https://a.example",
    }
    server = start_server(**exposed)
    second = start_server(**exposed, open="metrics")
    creating = http.post(f"{server.url}/v1/games/fall/sessions", json={"name": "Ana"})
    for reply in (
        creating,
        http.get(f"{server.url}/metrics"),
        http.get(f"{server.url}/v1/analytics/games"),
    ):
        assert problem(reply) == (401, "unauthorized")
    assert http.get(f"{second.url}/metrics").status_code == 200

    code = Party(server, seats=1, headers=bearer(server.new_key())).created["watch_code"]
    nodes = [server, second] if "redis_url" in exposed else [server, server]
    guesser, neighbour = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.2"}
    for attempt in range(gate.WRONG_CODES_PER_ADDRESS.requests):
        ok(join(nodes[attempt % 2], code, headers=guesser))
        assert problem(join(nodes[attempt % 2], "AAAAA-AAAAA", headers=guesser))[0] == 404
    refused = join(server, code, headers=guesser)
    assert (problem(refused), int(refused.headers["retry-after"]) > 0) == (
        (429, "rate_limited"),
        True,
    )
    ok(join(server, code, headers=neighbour))

    def allowed_origin(origin):
        asking = {
            "Origin": origin,
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization",
        }
        return http.options(f"{server.url}/v1/join", headers=asking).headers.get(
            "access-control-allow-origin"
        )

    assert (allowed_origin("https://a.example"), allowed_origin("https://b.example")) == (
        "https://a.example",
        None,
    )


def test_metrics_and_health(server):
    Party(server).start()
    metrics = http.get(f"{server.url}/metrics").text
    for name in (
        'commands_total{game="fall"}',
        "conflicts_total",
        "streams",
        'request_seconds_count{operation="send_command"',
    ):
        assert f"tabletale_{name}" in metrics
    assert (
        ok(http.get(f"{server.url}/healthz"))
        == ok(http.get(f"{server.url}/readyz"))
        == {"status": "ok"}
    )
