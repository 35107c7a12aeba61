import json
from uuid import uuid4

import pytest

from tests.support.client import Party, http, ok, problem
from tests.support.stores import sql


@pytest.mark.parametrize(
    "signal",
    [
        {"type": "pause"},
        {"type": "x_card", "version": 2, "topic": "boats"},
        {"type": "traffic_light", "colour": "red"},
    ],
)
def test_play_stops_until_anyone_resumes(server, signal):
    ana, ben, cleo = Party(server).start()
    ok(ben.post(signal))
    view = ana.view()
    assert (view["status"], {each["kind"] for each in view["actions"]}) == ("paused", {"table"})
    assert ana.refused("add_setting", text="A port.") == (409, "paused")
    cleo.send("resume")
    ana.send("add_setting", text="A port.")


def test_other_signals_let_play_go_on(server):
    ana, ben, _ = Party(server).start()
    ben.send("traffic_light", colour="yellow")
    ben.send("fast_forward")
    assert (ana.view()["status"], ana.view()["safety"]["light"]) == ("playing", "yellow")


def test_lines_veils_and_rating_are_in_every_seats_view_and_in_no_recap(server):
    party = Party(server)
    ana, ben, cleo = party
    ben.send("add_line", topic="drowning")
    cleo.send("add_veil", topic="needles")
    cleo.send("set_rating", rating="PG-13")
    party.start()
    expected = {"lines": ["drowning"], "veils": ["needles"], "rating": "PG-13", "light": None}
    assert [each.view()["safety"] for each in party] == [expected] * 3
    watcher = party.watcher()
    assert (
        "drowning" not in ana.get("/recap").text + watcher.get().text + watcher.get("/events").text
    )


def test_nothing_records_who_sent_an_anonymous_signal(server):
    party = Party(server).start()
    cleo, signals = (
        party.players[2],
        [
            {"type": "x_card", "topic": "boats"},
            {"type": "resume"},
            {"type": "pause"},
            {"type": "resume"},
            {"type": "traffic_light", "colour": "green"},
            {"type": "fast_forward"},
            {"type": "strike", "version": 2},
            {"type": "add_line", "topic": "a"},
            {"type": "add_veil", "topic": "b"},
        ],
    )
    requests = [cleo.post(signal, {"Idempotency-Key": str(uuid4())}) for signal in signals]
    last = ok(requests[-1])["version"]
    party.agree("abandon", ask_everyone=True)

    exported = ok(cleo.get("/export"))["events"][4:last]
    rows = sql(
        server,
        f"SELECT state FROM tabletale_events WHERE originator_id = '{party.created['id']}'"
        " ORDER BY originator_version",
    )
    stored = [json.loads(state)["record"] for (state,) in rows[4:last]]
    for event in [*exported, *stored, *cleo.events(open="true")[4:last]]:
        assert event["by"] is None
        assert '"seat"' not in json.dumps(event)
    logged = [json.loads(line) for line in server.log.splitlines()]
    ours = [
        line
        for line in logged
        if line.get("request_id") in {r.headers["x-request-id"] for r in requests}
    ]
    assert {key for line in ours for key in line} == {
        "at",
        "level",
        "message",
        "operation",
        "status",
        "ms",
        "request_id",
    }
    assert ok(cleo.get("/audit"))["rules"] == "ok"


def test_a_rewind_needs_everyone_and_keeps_the_log(server):
    party = Party(server).start()
    ana, ben, cleo = party
    kept = ana.send("add_setting", text="A port.")["version"]
    ben.send("add_setting", text="A prison.")
    ben.send("add_line", topic="prisons")
    ana.send("rewind", version=kept)
    ben.vote()
    cleo.vote("no")
    assert "A prison." in ana.get("/recap").text

    party.agree("rewind", version=kept)
    view = ana.view()
    assert view["state"] == ana.view(at=kept)["state"]
    assert view["safety"]["lines"] == ["prisons"]
    assert "A prison." not in ana.get("/recap").text
    assert "A prison." in ana.get("/events").text


def test_a_rewind_goes_only_to_the_end_of_a_command_since_the_start(server):
    host = Party(server).dealt().host
    assert host.refused("rewind", version=2) == (409, "illegal_choice")
    assert host.refused("rewind", version=host.view()["version"] - 1) == (409, "illegal_choice")


def test_chance_is_fresh_after_a_rewind(server):
    party = Party(server).dealt()
    before_the_deal = party.host.events()[-1]["cause"] - 1
    party.agree("rewind", version=before_the_deal)
    party.play_until(lambda view: view["phase"] == "between_scenes")
    party.agree("propose_ending")
    drawn = [
        each["data"]["card"]
        for each in party.host.events(open="true")
        if each["data"]["type"] == "CardDrawn"
    ]
    assert len(drawn) == 12
    assert drawn[:6] != drawn[6:]
    assert ok(party.host.get("/audit"))["rules"] == "ok"


def test_a_published_link_needs_consent_and_no_token_and_any_seat_revokes_it(server, other_node):
    party = Party(server).dealt()
    ana, _, cleo = party
    paused = cleo.send("x_card", topic="boats")["version"]
    cleo.send("resume")
    assert ana.view()["published"] is None
    party.agree("publish")
    link = other_node.url + cleo.view()["published"]

    assert "Peter Malmberg" in http.get(link).text
    replay = ok(http.get(f"{link}/view", params={"at": paused}))
    assert (replay["status"], replay["safety"]) == ("playing", None)
    assert {each["card"] for each in replay["state"]["decks"]["main"]["held"]} == {None}
    events = http.get(f"{link}/events").text
    assert not any(signal in events for signal in ("XCard", "Paused", "Resumed", "boats"))
    assert problem(http.get(link[:-1] + "z")) == (404, "not_found")

    cleo.send("unpublish")
    party.agree("publish")
    assert problem(http.get(link)) == (404, "not_found")


def test_a_published_replay_leaves_out_what_was_struck_or_rewound(server):
    party = Party(server).start()
    regret = party.host.send("add_setting", text="A prison.")["version"]
    party.agree("rewind", version=regret - 1)
    party.host.send("strike", version=2)
    party.agree("publish")
    link = server.url + party.host.view()["published"]
    shown = http.get(f"{link}/events").text
    shown += "".join(
        http.get(f"{link}/view", params={"at": at}).text for at in range(1, regret + 8)
    )
    assert not any(word in shown for word in ("prison", "struck", "rewind", "Rewound", "go back"))
    assert problem(http.get(f"{server.url}/v1/published/a%00b-c")) == (404, "not_found")
