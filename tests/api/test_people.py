"""People: their seats, their tables, their devices and their deletion."""

import json
from uuid import uuid4

import pytest

from tests.support.client import Party, bearer, http, join, ok, problem
from tests.support.people import Person, seated
from tests.support.stores import everything_stored, sql


@pytest.fixture(scope="module")
def key(server):
    return server.new_key()


def test_an_apps_user_keeps_their_seat_through_renumbering_and_a_restart(new_store, start_server):
    server = start_server(**new_store())
    key = server.new_key()
    a, b, c = (Person.of_app(server, key, id) for id in ("user A", "user B", "user C"))
    table = a.create(title="The harbour")
    b.join(table), c.join(table)
    a.send(table, "order_seats", order=[2, 1, 0])
    assert c.view(table)["you"]["seat"] == 0
    a.send(table, "order_seats", order=[2, 1, 0])
    a.send(table, "remove_seat", seat=1)
    server.stop(), server.start()

    assert problem(b.call("GET", table["url"])) == (404, "not_found")
    assert b.tables() == []
    c.send(table, "erase_me")
    assert [seat["name"] for seat in a.view(table)["seats"]] == ["user A", "Player 2"]
    [listed] = ok(http.get(f"{server.url}/v1/sessions", headers=bearer(key)))["items"]
    assert (listed["people"], listed["title"]) == (["user A", "user C"], "The harbour")


def test_one_apps_ids_mean_nothing_to_another(server, key):
    mine, theirs = Person.of_app(server, key, "7"), Person.of_app(server, server.new_key(), "7")
    table = mine.create()
    assert problem(theirs.call("GET", table["url"])) == (404, "not_found")
    assert theirs.join(table)["seat"] == 1
    listed = ok(http.get(f"{server.url}/v1/sessions", headers=bearer(key)))["items"]
    assert listed[-1]["people"] == ["7", None]


def test_two_users_of_one_app_may_send_the_same_idempotency_key(server, key):
    body, same = {"name": "Jo"}, {"Idempotency-Key": "1"}
    made = [
        ok(Person.of_app(server, key, id).call("POST", "/v1/games/fall/sessions", body, same))
        for id in "xy"
    ]
    assert made[0]["id"] != made[1]["id"]


def test_joining_again_gives_the_same_seat_also_after_the_start(server, other_node):
    table, ana, ben, _ = seated(server)
    assert ben.on(other_node).join(table)["seat"] == 1
    ana.send(table, "start")
    again = ben.join(table)
    view = ok(http.get(server.url + table["url"], headers=bearer(again["token"])))
    assert (view["you"]["seat"], len(view["seats"])) == (1, 3)


def test_my_tables_are_listed_latest_first_with_whose_move_it_is(server, other_node):
    first, ana, ben, _ = seated(server, title="First")
    second, solo = ana.create(title="Second"), ana.create("with-sword-heavy-in-hand")
    ana.send(first, "start")
    ben.on(other_node).send(first, "rename", name="Ana")

    tables = ana.tables()
    assert [each["id"] for each in tables] == [first["id"], solo["id"], second["id"]]
    assert (tables[0]["status"], tables[0]["names"]) == ("playing", ["Ana", "Ana (2)", "Cleo"])
    assert [each["title"] for each in ana.tables(your_move=False)] == ["Second"]
    assert len(ana.tables(status="lobby")) == 2
    page = ok(ana.call("GET", "/v1/me/sessions", limit=2))
    assert ana.tables(after=page["next"]) == tables[2:]
    assert problem(ana.call("GET", "/v1/me/sessions", stauts="lobby")) == (422, "invalid_shape")
    ana.send(first, "strike", version=1)
    assert (ana.tables()[0]["title"], ana.tables()[0]["names"][0]) == (None, "Player 1")


def test_my_stream_tells_of_new_changed_adopted_and_lost_tables(server, other_node):
    host, me = Person(server, "Ana"), Person(server, "Ben")
    older, table = Party(server), host.create()
    with me.on(other_node).stream() as items:

        def until(wanted):
            return next((id, item) for id, item in items if wanted(item))

        me.join(table)
        until(lambda item: item["seat"] == 1)
        ok(me.call("POST", "/v1/me/seats", {"token": older.players[2].token}))
        position, _ = until(lambda item: item["id"] == older.created["id"])
        host.send(table, "remove_seat", seat=1)
        assert until(lambda item: item["seat"] is None)[1]["names"] == []
    older.start()
    with me.stream(position) as items:
        assert next(item for _, item in items if item["seat"] == 2)["your_move"]


def test_a_seat_is_adopted_once_and_one_to_a_table(server):
    party, me, other = Party(server), Person(server, "Me"), Person(server, "Other")

    def adopt(person, token):
        return person.call("POST", "/v1/me/seats", {"token": token})

    assert ok(adopt(me, party.host.token)) == ok(adopt(me, party.host.token))
    assert me.view(party.created)["you"] == party.host.view()["you"]
    assert problem(adopt(other, party.host.token)) == (409, "seat_taken")
    assert problem(adopt(me, party.players[1].token)) == (409, "already_seated")
    assert problem(adopt(other, party.watcher().token)) == (404, "not_found")


def test_a_device_code_works_once_and_signing_out_holds_on_every_node(server, other_node):
    me = Person(server, "Ana")
    table, code = me.create(), ok(me.call("POST", "/v1/me/devices"))["code"]

    def redeem(headers=None):
        body = {"code": code.lower(), "device": "Phone"}
        return http.post(f"{other_node.url}/v1/people", json=body, headers=headers)

    retry = {"Idempotency-Key": str(uuid4())}
    signed_in = ok(redeem(retry))
    assert ok(redeem(retry)) == signed_in
    assert (signed_in["id"], signed_in["name"]) == (me.signed_in["id"], "Ana")
    assert problem(redeem()) == (404, "not_found")
    phone = Person(other_node, "Ana", bearer(signed_in["token"]))
    assert phone.view(table)["you"]["host"]

    [_, listed] = ok(me.call("GET", "/v1/me/devices"))["items"]
    assert (listed["name"], listed["current"]) == ("Phone", False)
    assert me.call("DELETE", f"/v1/me/devices/{listed['id']}").status_code == 204
    assert problem(phone.call("GET", table["url"])) == (401, "unauthorized")
    assert problem(redeem()) == (404, "not_found")


def test_a_device_code_expires(server):
    me = Person(server, "Ana")
    code = ok(me.call("POST", "/v1/me/devices"))["code"]
    sql(server, "UPDATE tabletale_device_codes SET expires_at = expires_at - 600000")
    assert problem(http.post(f"{server.url}/v1/people", json={"code": code}))[0] == 404


def test_the_cookie_counts_only_beside_our_header_and_from_our_own_origin(server):
    me = Person(server, "Ana")
    cookie = me.call("POST", "/v1/me/cookie").headers["set-cookie"]
    http.cookies.clear()
    assert {"httponly", "samesite=strict"} <= set(cookie.lower().split("; "))

    def status(**headers):
        sent = {"Cookie": cookie.partition(";")[0]} | {
            k.replace("_", "-"): v for k, v in headers.items()
        }
        reply = http.get(f"{server.url}/v1/me", headers=sent)
        http.cookies.clear()
        return reply.status_code

    assert status(Tabletale_Cookie="1", Sec_Fetch_Site="same-origin") == 200
    assert status() == status(Tabletale_Cookie="1", Sec_Fetch_Site="same-site") == 401


def test_someone_new_in_a_seat_cannot_erase_or_amend_what_came_before(server):
    table, ana, ben, _ = seated(server)
    ana.send(table, "start")
    sheet = {"name": "Mara", "desire": "a boat", "clubs_hearts": 4, "spades_diamonds": 4}
    version = ben.send(table, "create_character", **sheet)["version"]
    code = ana.send(table, "reissue_seat", seat=1, new_player=True)
    assert problem(ben.call("GET", table["url"]))[0] == 404
    invited = ok(http.get(f"{server.url}/v1/invitations/{code['join_code']}"))
    assert (invited["seat"], invited["seat_name"]) == (1, "Ben")

    dev = Person(server, "Dev")
    dev.join(code)
    assert problem(http.get(f"{server.url}/v1/invitations/{code['join_code']}"))[1] == "code_used"
    assert problem(dev.post(table, "amend", version=version, text="a ship"))[0] == 409
    dev.send(table, "erase_me")
    assert ana.view(table)["state"]["characters"]["1"]["name"] == "Mara"
    assert ben.call("DELETE", "/v1/me").status_code == 204
    after = ana.view(table)
    assert "Mara" not in json.dumps(after)
    assert not after["seats"][1]["away"]


def test_the_same_player_keeps_a_reissued_seat_until_another_person_claims_it(server, other_node):
    table, ana, ben, _ = seated(server)
    ben.on(other_node).send(table, "set_rating", rating="G")
    ok(join(server, ana.send(table, "reissue_seat", seat=1)["join_code"], "Ben"))
    ben.on(other_node).send(table, "set_rating", rating="R")
    Person(server, "Ben again").join(ana.send(table, "reissue_seat", seat=1))
    assert problem(ben.on(other_node).post(table, "set_rating", rating="G"))[0] == 404
    assert ben.tables() == []


def test_deleting_oneself_reaches_every_table_and_token(server, other_node):
    name = f"Zoë {uuid4().hex}"
    playing, ana, me, _ = seated(server, names=("Ana", name, "Cleo"))
    token = me.join(playing)["token"]
    ana.send(playing, "start")
    me.send(playing, "add_setting", text=f"{name} was here")
    handed_on, alone = me.create(title=f"{name}’s table"), me.create()
    ana.join(handed_on), me.send(handed_on, "leave")
    assert name.encode() in everything_stored(server)

    assert me.on(other_node).call("DELETE", "/v1/me").status_code == 204
    assert name.encode() not in everything_stored(server)
    assert problem(me.call("GET", "/v1/me"))[0] == 401
    for url, secret in ((playing["url"], token), (alone["url"], alone["token"])):
        assert problem(http.get(server.url + url, headers=bearer(secret)))[0] == 401
    assert ana.view(playing)["seats"][1]["away"]
    assert not sql(server, f"SELECT * FROM tabletale_ties WHERE person = '{me.signed_in['id']}'")


def test_a_deleted_persons_device_is_in_no_file_and_no_sample(server):
    label = f"Zoe’s phone {uuid4().hex}"
    made = ok(http.post(f"{server.url}/v1/people", json={"name": "Zoe", "device": label}))
    sql(server, "ANALYZE tabletale_devices")
    assert http.delete(f"{server.url}/v1/me", headers=bearer(made["token"])).status_code == 204
    assert label.encode() not in everything_stored(server)
    if server.settings["database_url"].startswith("postgres"):
        sampled = sql(server, "SELECT attname FROM pg_stats WHERE tablename = 'tabletale_devices'")
        assert ("person",) in sampled
        assert ("label",) not in sampled


def test_nothing_that_others_can_read_names_a_person(server):
    me = Person(server, "Ana")
    table = me.create("with-sword-heavy-in-hand")
    me.send(table, "start"), me.send(table, "x_card"), me.send(table, "abandon")
    for path in ("", "/events", "/recap", "/export"):
        assert me.signed_in["id"] not in ok_text(me.call("GET", table["url"] + path))
    assert ok(me.call("GET", table["url"] + "/audit"))["rules"] == "ok"


def ok_text(response):
    assert response.is_success, response.text
    return response.text


def test_who_sent_a_signal_makes_no_difference_to_what_is_stored_of_people(server):
    table, ana, ben, cleo = seated(server, pace={"turn_seconds": 3600})
    ana.send(table, "start")

    def stored():
        names = ("ties", "devices")
        standing = f"SELECT seats, asked FROM tabletale_standings WHERE session = '{table['id']}'"
        return [sql(server, f"SELECT * FROM tabletale_{name}") for name in names], sql(
            server, standing
        )

    before = stored()
    ben.send(table, "fast_forward")
    assert stored() == before
    assert len({person.tables()[0]["updated_at"] for person in (ana, ben, cleo)}) == 1


def test_making_people_and_guessing_codes_are_limited(new_store, start_server):
    server = start_server(**new_store(), rate_limits="on")

    def statuses(body, times):
        return [http.post(f"{server.url}/v1/people", json=body).status_code for _ in range(times)]

    assert statuses({"name": "Ana"}, 31)[-2:] == [201, 429]
    assert statuses({"code": "AAAAA-AAAAA"}, 19)[-1] == 404
    guesses = [http.get(f"{server.url}/v1/invitations/AAAAA").status_code for _ in range(2)]
    assert guesses == [404, 429]


def test_a_lost_seat_stays_lost_while_it_is_reissued_again(server):
    table, ana, ben, _ = seated(server)
    ben.view(table)
    Person(server, "Dee").join(ana.send(table, "reissue_seat", seat=1))
    ana.send(table, "reissue_seat", seat=1)
    assert problem(ben.call("GET", table["url"])) == (404, "not_found")
    assert problem(ben.post(table, "erase_me")) == (404, "not_found")


def test_a_retried_leave_gets_its_reply_and_nothing_else_does(server):
    table, _, ben, _ = seated(server)

    def send(type, key):
        return ben.call(
            "POST", f"{table['url']}/commands", {"type": type}, {"Idempotency-Key": key}
        )

    assert ok(send("leave", "1")) == ok(send("leave", "1"))
    assert problem(send("erase_me", "2")) == (404, "not_found")


def test_a_retried_rename_does_not_undo_a_later_one(server):
    me = Person(server, "Ana")

    def rename(name, key):
        return me.call("POST", "/v1/me", {"name": name}, {"Idempotency-Key": key})

    ok(rename("One", "1")), ok(rename("Two", "2"))
    assert ok(rename("One", "1"))["name"] == "Two"
    assert problem(rename("Three", "1"))[1] == "key_reused"


def test_an_apps_id_comes_back_as_it_was_sent(server, key):
    assert ok(Person.of_app(server, key, "Иван".encode()).call("GET", "/v1/me"))["id"] == "Иван"
    garbled = Person.of_app(server, key, "Zoë".encode("latin-1")).call("GET", "/v1/me")
    assert (garbled.status_code, "UTF-8" in garbled.json()["detail"]) == (422, True)


def test_a_devices_name_cannot_reverse_the_text_around_it(server):
    made = ok(http.post(f"{server.url}/v1/people", json={"name": "Ana", "device": "\u202ePhone"}))
    [device] = ok(http.get(f"{server.url}/v1/me/devices", headers=bearer(made["token"])))["items"]
    assert device["name"] == "Phone"
