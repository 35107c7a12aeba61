import json

import pytest

from tests.support.client import Party, bearer, http, join, ok, problem


def test_a_whole_game_of_fall(server):
    party = Party(server).start()
    view = party.play_out()
    assert view["outcome"]["result"] in ("all_fell", "some_fell", "none_fell")
    for player in party:
        assert [event["version"] for event in player.events()] == [*range(1, view["version"] + 1)]
    report = ok(party.host.get("/audit"))
    assert [report[check] for check in ("chain", "words", "chance", "rules")] == ["ok"] * 4
    assert "Peter Malmberg" in party.host.get("/recap", format="html").text


def test_the_creator_hosts_from_seat_0(server):
    view = Party(server, title="Winter").host.view()
    assert (view["you"], view["status"], view["title"]) == (
        {"seat": 0, "host": True},
        "lobby",
        "Winter",
    )
    assert [seat["name"] for seat in view["seats"]] == ["Ana", "Ben", "Cleo"]
    assert [each["type"] for each in view["actions"] if each["kind"] == "game"] == ["start"]


def test_a_join_code_may_be_typed_loosely(server):
    code = Party(server, seats=1).created["join_code"]
    assert ok(join(server, f" {' '.join(code.lower())} "))["seat"] == 1


def test_a_full_or_started_table_refuses_joins_but_not_watchers(server):
    party = Party(server, seats=4)
    assert problem(join(server, party.created["join_code"])) == (409, "table_full")
    party.start()
    assert problem(join(server, party.created["join_code"])) == (409, "table_closed")
    assert problem(join(server, "AAAAA-AAAAA")) == (404, "not_found")
    watcher = party.watcher()
    assert (watcher.seat, watcher.view()["actions"]) == (None, [])
    assert watcher.refused("narrate", text="Boo.") == (403, "watcher")


def test_only_the_host_starts_and_only_with_enough_seats(server):
    ana, ben = Party(server, seats=2)
    assert ben.refused("start") == (403, "host_only")
    assert ana.refused("start") == (409, "cannot_start")
    assert ana.refused("narrate", text="Too soon.") == (409, "not_started")


@pytest.mark.parametrize("path", ["", "/events", "/stream", "/recap", "/export", "/audit"])
def test_a_session_needs_its_own_token(server, path):
    party, stranger = Party(server, seats=1), Party(server, seats=1).host
    url = server.url + party.created["url"] + path
    assert problem(http.get(url)) == (401, "unauthorized")
    assert problem(http.get(url, headers=bearer("tts_guess"))) == (401, "unauthorized")
    assert problem(http.get(url, headers=bearer(party.created["join_code"]))) == (
        401,
        "unauthorized",
    )
    assert problem(http.get(url, headers=bearer(stranger.token))) == (404, "not_found")
    other_game = url.replace("/fall/", "/dead-planet/")
    assert problem(http.get(other_game, headers=bearer(party.host.token))) == (404, "not_found")


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        (b"", 400, "JSON"),
        (b'{"type": "narrate", "text": ', 400, "JSON"),
        (b'{"type": "nonsense", ', 400, "JSON"),
        (b'{"type": "narrate", "text": "\xff"}', 400, "UTF-8"),
        (b'{"type": "narrate", "text": "\\ud800"}', 400, "JSON"),
        (b"[" * 100_000, 422, "nested"),
        (b"[]", 422, "object"),
        ({"type": "dance"}, 422, "type"),
        ({"type": "expire_timer", "timer": 1}, 422, "type"),
        ({"type": "narrate"}, 422, "text"),
        ({"type": "narrate", "text": 3}, 422, "text"),
        ({"type": "narrate", "text": " \r\n"}, 422, "text"),
        ({"type": "narrate", "text": "a\0b"}, 422, "text"),
        ({"type": "narrate", "text": "a" * 50_001}, 422, "text"),
        ({"type": "narrate", "text": "a", "seat": 1}, 422, "seat"),
        ({"type": "vote", "ballot": "3", "choice": "yes"}, 422, "ballot"),
        ({"type": "vote", "ballot": 3, "choice": "\0"}, 422, "choice"),
        ({"type": "keep_card", "card": "1X"}, 422, "card"),
        ({"type": "narrate", "text": "a" * 2**20}, 413, "bytes"),
        ({"type": "vote", "ballot": 10**30, "choice": "yes"}, 409, "waiting for your answer"),
        ({"type": "keep_card", "card": "AS"}, 409, "discard"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_command_is_refused_clearly_and_appends_nothing(server, body, status, named):
    host = Party(server).start().host
    before = host.view()
    response = host.post(body)
    assert problem(response)[0] == status
    assert named in response.json()["detail"]
    assert host.view() == before


def test_a_whole_number_may_be_written_with_a_fraction(server):
    ana, _, _ = Party(server)
    assert ana.refused("pass_host", seat=1.5) == (422, "invalid_shape")
    assert ana.send("pass_host", seat=1.0)["events"][0]["data"]["seat"] == 1


def test_a_chunked_body_is_limited_too(server):
    url = f"{server.url}/v1/join"
    assert problem(http.post(url, content=iter([b" " * 2**19] * 3))) == (413, "too_big")


@pytest.mark.parametrize(
    "text",
    [
        "line one\r\nline two",
        "語り 🎲 שלום",
        "é" * 20_000,
        '"\\ ⟦@1⟧ ⟦#0⟧ %s ?',
        "'); DROP TABLE x; --",
    ],
    ids=["crlf", "scripts", "long", "lookalikes", "sql"],
)
def test_words_come_back_as_they_were_sent(server, other_node, text):
    host = Party(server).start().host
    body = (
        b"\xef\xbb\xbf" + json.dumps({"type": "narrate", "text": text}, ensure_ascii=False).encode()
    )
    assert ok(host.post(body))["events"][0]["data"]["text"] == text
    assert host.on(other_node).events()[-1]["text"] == f"Ana: {text}"


def test_events_come_in_pages(server):
    host = Party(server).start().host
    first, last = ok(host.get("/events", limit=3)), ok(host.get("/events", after=3))
    assert ([each["version"] for each in first["items"]], first["next"]) == ([1, 2, 3], 3)
    assert ([each["version"] for each in last["items"]], last["next"]) == ([4], None)
    assert problem(host.get("/events", limit="many")) == (422, "invalid_shape")


def test_if_match_holds_only_while_nothing_has_changed(server):
    host = Party(server).start().host
    tag, line = host.get().headers["etag"], {"type": "narrate", "text": "Now."}
    assert host.get(headers={"If-None-Match": tag}).status_code == 304
    ok(host.post(line, {"If-Match": tag}))
    assert problem(host.post(line, {"If-Match": tag})) == (412, "stale_view")


def test_the_catalogue_filters_and_describes(server):
    def slugs(**filters):
        return {
            each["slug"] for each in ok(http.get(f"{server.url}/v1/games", params=filters))["items"]
        }

    assert "fall" in slugs(seats=3, format="gmless", tone="Serious")
    assert "fall" not in slugs(seats=5) | slugs(max_minutes=60) | slugs(genre="horror")
    fall = ok(http.get(f"{server.url}/v1/games/fall"))
    assert "sheet_questions" in fall["options"]["properties"]
    assert problem(http.get(f"{server.url}/v1/games/chess")) == (404, "not_found")


def test_unknown_routes_and_methods_get_problem_details(server):
    assert problem(http.get(f"{server.url}/v1/nothing")) == (404, "not_found")
    assert problem(http.delete(f"{server.url}/v1/games")) == (405, "method_not_allowed")
