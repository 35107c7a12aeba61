import asyncio
import json
from uuid import uuid4

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from api import wiring
from infra.notices.outbox import SqlOutbox
from infra.notices.queries import Queries
from services.notices.dispatcher import DEAD_AFTER, RETRY_SECONDS
from tests.support.client import Party, Player, bearer, http, join, ok, problem
from tests.support.servers import eventually
from tests.support.stores import sql

SOLO = "with-sword-heavy-in-hand"


def solo(app, person=None):
    """A table that waits for its one player to start it."""
    return Party(app.server, SOLO, 1, app.headers(person))


def test_a_game_is_told_from_start_to_end_and_each_notice_is_signed(app, receiver):
    hook = app.hook(receiver.url)
    party = Party(app.server, headers=app.headers("ana"), title="Gulls").start()
    app.settled(hook)
    asked = [each.seat for each in party if each.view()["your_move"]]
    started = party.host.view()["version"]
    last = party.play_out()
    deliveries = app.settled(hook)

    for each in receiver.got:
        assert set(Webhook(hook["secret"]).verify(each.body, each.headers)) == {
            "type",
            "timestamp",
            "data",
        }
        assert each.data.get("person") == ("ana" if each.data.get("seat") == 0 else None)
    with pytest.raises(WebhookVerificationError):
        Webhook(hook["secret"]).verify(each.body + b" ", each.headers)
    table = {"session": party.created["id"], "url": party.created["url"], "game": "fall"}
    assert [each.data for each in receiver.of("session.started")] == [table | {"version": started}]
    assert [e.data for e in receiver.of("session.ended")] == [table | {"version": last["version"]}]
    first = [e.data["seat"] for e in receiver.of("turn.waiting") if e.data["version"] == started]
    assert sorted(first) == asked != []
    delivered = [each["id"] for each in deliveries if each["status"] == "delivered"]
    assert sorted(each.id for each in receiver.got) == delivered

    page = ok(app.call("GET", f"/{hook['id']}/deliveries", params={"limit": 2}))
    rest = ok(app.call("GET", f"/{hook['id']}/deliveries?limit=1000&after={page['next']}"))
    assert (page["items"] + rest["items"], rest["next"]) == (deliveries[::-1], None)


def test_webhooks_are_made_once_listed_without_secrets_and_kept_from_other_keys(
    app, new_app, receiver
):
    body, key = (
        {"url": receiver.url, "events": ["session.ended"]},
        {"Idempotency-Key": str(uuid4())},
    )
    hook = ok(app.call("POST", "", key, json=body))
    assert ok(app.call("POST", "", key, json=body)) == hook
    assert problem(app.call("POST", "", key, json={"url": receiver.url})) == (422, "key_reused")
    assert ok(app.call("GET", ""))["items"] == [{k: v for k, v in hook.items() if k != "secret"}]
    party = solo(app).start()
    assert app.deliveries(hook) == []

    stranger, path = new_app(app.server), f"/{hook['id']}"
    assert ok(stranger.call("GET", ""))["items"] == []
    for method, tail in (("GET", ""), ("GET", "/deliveries"), ("POST", "/enable"), ("DELETE", "")):
        assert problem(stranger.call(method, path + tail)) == (404, "not_found")
    assert problem(app.call("GET", "", bearer(party.host.token))) == (403, "key_needed")
    assert problem(app.call("GET", "?all=true")) == (422, "invalid_shape")
    assert app.call("DELETE", path).status_code == 204
    assert problem(app.call("GET", path)) == (404, "not_found")


def test_an_app_hears_of_its_sessions_and_its_people_and_never_of_anothers_ids(
    app, new_app, receiver, new_receiver
):
    guest, guests_receiver = new_app(app.server), new_receiver()
    hook, guests_hook = app.hook(receiver.url), guest.hook(guests_receiver.url)
    party = Party(app.server, seats=2, headers=app.headers("ana"))
    joined = ok(join(app.server, party.created["join_code"], "Zed", guest.headers("zed")))
    party.players.append(Player(app.server, joined))
    party.start().play_until(lambda _: guest.settled(guests_hook) and guests_receiver.got)
    app.settled(hook)
    Party(app.server).start()

    assert {(e.type, e.data["seat"], e.data["person"]) for e in guests_receiver.got} == {
        ("turn.waiting", 2, "zed")
    }
    assert {e.data.get("person") for e in receiver.got if e.data.get("seat") == 2} == {None}
    assert {each["session"] for each in app.deliveries(hook)} == {party.created["id"]}


def test_a_failed_notice_is_tried_again_with_its_id_until_its_turn_is_over(app, receiver):
    receiver.status = 500
    hook = app.hook(receiver.url, events=["turn.waiting"])
    party = solo(app)
    failed = app.tried(hook)
    assert (failed["status"], failed["reply_status"]) == ("pending", 500)
    assert eventually(lambda: app.describe(hook)["failing_since"])

    party.start()
    app.tried(hook)
    receiver.status = 200
    eventually(
        lambda: app.skip_the_wait(hook) or all(not e["next_try_at"] for e in app.deliveries(hook))
    )
    over, open = app.deliveries(hook)
    assert (over["status"], open["status"]) == ("skipped", "delivered")
    tries = [each for each in receiver.got if each.id == open["id"]]
    assert len(tries) == open["tries"] > 1
    assert len({each.body for each in tries}) == 1
    eventually(lambda: app.describe(hook)["failing_since"] is None)


def test_a_pause_holds_a_notice_back_and_resuming_makes_no_second(app, receiver):
    receiver.status = 503
    hook, party = app.hook(receiver.url, events=["turn.waiting"]), solo(app).start()
    app.tried(hook)
    party.host.send("pause")
    on_its_way = f"endpoint = '{hook['id']}' AND claim IS NOT NULL"
    eventually(
        lambda: not sql(app.server, f"SELECT 1 FROM tabletale_deliveries WHERE {on_its_way}")
    )
    receiver.status = 200
    held = app.deliveries(hook)[-1]["id"]
    app.skip_the_wait(hook)
    # This one falls due later, so the held one has been passed over by the time that it is sent.
    solo(app)
    app.tried(hook)
    assert {e["id"]: e["status"] for e in app.deliveries(hook)}[held] == "pending"

    party.host.send("resume")
    app.skip_the_wait(hook)
    ours = [each for each in app.settled(hook) if each["session"] == party.created["id"]]
    assert (len(ours), ours[-1]["id"], ours[-1]["status"]) == (2, held, "delivered")


def test_a_nudge_and_a_missed_deadline_reach_whoever_is_asked(sqlite_server, new_app, receiver):
    app = new_app(sqlite_server)
    hook = app.hook(receiver.url, events=["turn.nudged", "turn.overdue"])
    party = Party(app.server, headers=app.headers()).start()
    asked = {each.seat for each in party if each.view()["your_move"]}
    nudger = next(each for each in party if asked - {each.seat})
    nudger.send("nudge")
    party.host.send("set_pace", turn_seconds=1)
    receiver.wait_for("turn.overdue")
    app.settled(hook)
    assert sorted(e.data["seat"] for e in receiver.of("turn.nudged")) == sorted(
        asked - {nudger.seat}
    )
    assert sorted(e.data["seat"] for e in receiver.of("turn.overdue")) == sorted(asked)


def test_renumbering_seats_does_not_begin_the_hosts_turn_again(sqlite_server, new_app, receiver):
    app = new_app(sqlite_server)
    hook = app.hook(receiver.url, events=["turn.waiting"])
    party = Party(app.server, headers=app.headers())
    receiver.wait_for("turn.waiting")
    party.host.send("order_seats", order=[2, 1, 0])
    assert len(app.settled(hook)) == 1


def test_the_tries_span_a_day():
    assert DEAD_AFTER <= sum(RETRY_SECONDS) * 1000 < 1.1 * DEAD_AFTER


def test_an_endpoint_that_is_dead_for_a_day_is_switched_off_and_can_be_switched_on(app, receiver):
    receiver.status = 500
    hook = app.hook(receiver.url, events=["session.started"])
    solo(app).start()
    app.tried(hook)
    eventually(lambda: app.describe(hook)["failing_since"])
    many = f"failures = {len(RETRY_SECONDS)}"
    sql(app.server, f"UPDATE tabletale_endpoints SET {many} WHERE id = '{hook['id']}'")
    last_try = f"tries = {len(RETRY_SECONDS)}, due_at = 1, claim = NULL"
    sql(app.server, f"UPDATE tabletale_deliveries SET {last_try} WHERE endpoint = '{hook['id']}'")
    assert [each["status"] for each in app.settled(hook)] == ["failed"]
    assert app.describe(hook)["enabled"]

    day_ago = f"failing_since = failing_since - {DEAD_AFTER}"
    sql(app.server, f"UPDATE tabletale_endpoints SET {day_ago} WHERE id = '{hook['id']}'")
    solo(app).start()
    assert eventually(lambda: app.describe(hook)["disabled_reason"]) == "failing"
    solo(app).start()
    assert [each["status"] for each in app.settled(hook)] == ["failed"] * 2
    eventually(lambda: "a webhook is switched off" in app.server.log)

    receiver.status = 200
    assert ok(app.call("POST", f"/{hook['id']}/enable"))["enabled"]
    solo(app).start()
    assert app.settled(hook)[-1]["status"] == "delivered"


def test_a_receiver_that_says_it_is_gone_and_a_revoked_key_get_no_more(
    app, new_app, receiver, new_receiver
):
    gone, revoked = app.hook(new_receiver(410).url), new_app(app.server)
    solo(app)
    assert eventually(lambda: app.describe(gone)["disabled_reason"]) == "gone"

    party = solo(revoked)
    id = revoked.hook(receiver.url)["id"]
    sql(app.server, f"UPDATE tabletale_keys SET revoked_at = 1 WHERE id = '{revoked.id}'")
    party.start()
    reason = f"SELECT disabled_reason FROM tabletale_endpoints WHERE id = '{id}'"
    assert eventually(lambda: sql(app.server, reason)[0][0]) == "key_revoked"
    assert receiver.got == []


def test_a_receiver_that_hangs_holds_up_no_command_and_no_other_receiver(
    app, receiver, new_receiver
):
    hanging = new_receiver()
    hanging.may_answer.clear()
    stuck = app.hook(hanging.url)
    app.hook(receiver.url)
    solo(app)
    eventually(lambda: hanging.got)
    solo(app).start()
    receiver.wait_for("session.started")
    assert {each["tries"] for each in app.deliveries(stuck)} == {0}, "its first try is still open"
    hanging.may_answer.set()
    hanging.wait_for("session.started")


def test_a_deleted_persons_id_is_not_sent(sqlite_server, new_app, receiver):
    app, receiver.status = new_app(sqlite_server), 500
    hook = app.hook(receiver.url, events=["turn.overdue"])
    pace = {"turn_seconds": 1, "on_overdue": "bot"}
    party = Party(app.server, SOLO, 1, app.headers("ana"), pace=pace).start()
    first = receiver.wait_for("turn.overdue")[0]
    assert first.data["person"] == "ana"
    party.host.send("set_pace")
    assert http.delete(f"{app.server.url}/v1/me", headers=app.headers("ana")).status_code == 204
    receiver.status = 200
    app.skip_the_wait(hook)
    assert app.settled(hook)[0]["status"] == "delivered"
    last = [each for each in receiver.got if each.id == first.id][-1]
    assert "ana" not in json.dumps(last.data)


def test_tables_that_nobody_listens_to_store_no_notice(server):
    party = Party(server).start()
    stored = f"SELECT * FROM tabletale_deliveries WHERE session = '{party.created['id']}'"
    assert sql(server, stored) == []


def test_the_sweep_takes_what_is_finished_or_has_no_endpoint_and_leaves_the_rest(new_store):
    with wiring.open_store(new_store()["database_url"]) as store:
        write = store.database.write
        write(
            "INSERT INTO tabletale_endpoints (id, owner, url, secret, events, created_at, failures)"
            " VALUES ('e', '', '', '', '', 0, 0)"
        )
        for row in (
            ("e", "old", 1, None),
            ("e", "old and pending", 1, 1),
            ("e", "recent", 9, None),
            ("deleted", "orphan", 9, 9),
        ):
            columns = "endpoint, id, created_at, due_at, type, session, game, version, lapses"
            values = "?, ?, ?, ?, '', '', '', 1, 0"
            write(f"INSERT INTO tabletale_deliveries ({columns}) VALUES ({values})", row)
        asyncio.run(SqlOutbox(Queries(store)).drop_finished(before=5))
        left = store.database.query("SELECT id FROM tabletale_deliveries ORDER BY id")
    assert left == [("old and pending",), ("recent",)]
