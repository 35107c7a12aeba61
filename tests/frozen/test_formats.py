"""What each release stored and promised still holds. An archive is never remade."""

import copy
import json
from contextlib import closing

import jwt
import msgspec
import pytest

from api.openapi import document
from domain import games
from services.audit import audit
from services.log.export_file import read_export
from tests.frozen.archives import ARCHIVES
from tests.frozen.breaking import breaking_changes
from tests.frozen.freeze import KEPT_LINE, RETRY
from tests.support.client import Party, bearer, http, ok
from tests.support.people import Person
from tests.support.servers import Server, eventually

frozen_games = pytest.mark.parametrize("slug", ARCHIVES[0].stored["sessions"])
PLAYED_ON = 16
"""One game in so many is played to its end over HTTP, and all in a thorough run."""


@pytest.fixture(scope="module", params=ARCHIVES, ids=lambda archive: archive.name)
def archive(request):
    return request.param


@pytest.fixture(scope="module")
def server(new_store, archive):
    store = new_store()
    archive.restore(store["database_url"])
    with closing(Server(**store)) as running:
        yield running


def holds(now, then):
    """Whether all that was there still is. Fields may have been added."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@frozen_games
def test_an_old_export_verifies(archive, slug):
    report = audit(read_export(archive[f"{slug}.json"]))
    assert (report.ok, report.rules) == (True, "ok"), report


@frozen_games
def test_a_stored_session_opens_whole_goes_on_to_its_end_and_verifies(
    server, archive, slug, thorough
):
    stored = archive.stored["sessions"][slug]
    party = Party.seated(server, stored["players"])
    assert holds(
        [[event["hash"], event["data"]] for event in party.host.events()], stored["events"]
    )
    assert ok(party.host.post(KEPT_LINE, RETRY))["version"] == len(stored["events"]) - 1
    party.host.send("resume")
    if thorough or list(archive.stored["sessions"]).index(slug) % PLAYED_ON == 0:
        party.play_out()
    elif party.players[1:]:
        party.agree("abandon", ask_everyone=True)
    else:
        party.host.send("abandon")
    report = ok(party.host.get("/audit"))
    assert (report["ok"], report["rules"]) == (True, "ok")


def test_a_stored_seat_is_in_its_persons_list(server, archive):
    me = Person(server, "Ana", archive.stored.get("person"))
    for session in archive.stored["sessions"].values():
        ok(me.call("POST", "/v1/me/seats", {"token": session["players"][0]["token"]}))
    assert {each["game"] for each in me.tables(limit=100)} == set(archive.stored["sessions"])


def test_stored_signing_keys_and_webhooks_are_still_there(server, archive):
    if "receipt" not in archive.stored:
        pytest.skip("the first format had neither")
    signed_by = jwt.get_unverified_header(archive.stored["receipt"])["kid"]
    keys = ok(http.get(f"{server.url}/.well-known/jwks.json"))["keys"]
    assert signed_by in [key["kid"] for key in keys]
    assert ok(http.get(f"{server.url}/v1/webhooks", headers=archive.stored["hooked"]))["items"]


def test_a_stored_key_still_lists_its_sessions(server, archive):
    listed = ok(http.get(f"{server.url}/v1/sessions", headers=bearer(archive.stored["key"])))
    assert {each["game"] for each in listed["items"]} == set(archive.stored["sessions"])


def test_the_stored_analytics_still_count_every_session(server, archive):
    for slug in archive.stored["sessions"]:
        url = f"{server.url}/v1/analytics/games/{slug}"
        assert eventually(lambda url=url: ok(http.get(url))["started"]) == 1


def test_no_change_to_the_api_breaks_a_client(archive):
    current = json.loads(msgspec.json.encode(document(games.slugs())))
    assert breaking_changes(json.loads(archive["openapi.json"]), current) == []


@pytest.mark.parametrize(
    ("change", "breaks"),
    [
        (lambda paths, schemas: paths.pop("/v1/join"), True),
        (lambda paths, schemas: paths["/v1/games"]["get"]["parameters"].pop(), True),
        (lambda paths, schemas: paths["/v1/games"]["get"].update(security=[{"token": []}]), True),
        (lambda paths, schemas: schemas["FallView"]["properties"].pop("board"), True),
        (lambda paths, schemas: schemas["FallCommand"]["oneOf"].pop(), True),
        (lambda paths, schemas: schemas["FallPlayCard"]["required"].append("text"), True),
        (lambda paths, schemas: schemas["Narrate"]["properties"]["text"].update(maxLength=9), True),
        (lambda paths, schemas: schemas["Suit"]["enum"].pop(), True),
        (
            lambda paths, schemas: schemas["Problem"]["properties"]["code"].update(type="integer"),
            True,
        ),
        (lambda paths, schemas: schemas["FallRockBottomHit"]["properties"].pop("seat"), True),
        (lambda paths, schemas: schemas["FallView"]["properties"].update(mood={}), False),
        (lambda paths, schemas: schemas["FallPlayCard"]["properties"].update(aside={}), False),
        (
            lambda paths, schemas: schemas["Narrate"]["properties"]["text"].update(maxLength=10**6),
            False,
        ),
    ],
)
def test_the_check_tells_a_break_from_an_addition(change, breaks):
    old = json.loads(msgspec.json.encode(document(["fall"])))
    new = copy.deepcopy(old)
    change(new["paths"], new["components"]["schemas"])
    assert bool(breaking_changes(old, new)) is breaks
