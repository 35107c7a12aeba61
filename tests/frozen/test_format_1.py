"""What the first release stored and promised still holds. The archive is never remade."""

import copy
import json
import subprocess
import tarfile
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from api.openapi import document
from domain import games
from services.audit import audit
from services.log.export_file import read_export
from tests.frozen.breaking import breaking_changes
from tests.frozen.freeze import KEPT_LINE, RETRY
from tests.support.client import Party, bearer, http, ok
from tests.support.servers import Server, eventually

with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
    FILES = {member.name: archive.extractfile(member).read() for member in archive}
STORED = json.loads(FILES["sessions.json"])

frozen_games = pytest.mark.parametrize("slug", STORED["sessions"])


@pytest.fixture(scope="module")
def server(new_store, request):
    store = new_store()
    url = store["database_url"]
    if url.startswith("sqlite"):
        Path(url.removeprefix("sqlite:///")).write_bytes(FILES["store.db"])
    else:
        restore = [request.getfixturevalue("postgres").programs / "pg_restore", f"--dbname={url}"]
        subprocess.run(restore, input=FILES["postgres.dump"], check=True)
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
def test_an_old_export_verifies(slug):
    report = audit(read_export(FILES[f"{slug}.json"]))
    assert (report.ok, report.rules) == (True, "ok"), report


@frozen_games
def test_a_stored_session_opens_whole_goes_on_to_its_end_and_verifies(server, slug):
    stored = STORED["sessions"][slug]
    party = Party.seated(server, stored["players"])
    assert holds(
        [[event["hash"], event["data"]] for event in party.host.events()], stored["events"]
    )
    assert ok(party.host.post(KEPT_LINE, RETRY))["version"] == len(stored["events"]) - 1
    party.host.send("resume")
    party.play_out()
    assert ok(party.host.get("/audit"))["ok"]


def test_a_stored_key_still_lists_its_sessions(server):
    listed = ok(http.get(f"{server.url}/v1/sessions", headers=bearer(STORED["key"])))
    assert {each["game"] for each in listed["items"]} == set(STORED["sessions"])


def test_the_stored_analytics_still_count_every_session(server):
    for slug in STORED["sessions"]:
        url = f"{server.url}/v1/analytics/games/{slug}"
        assert eventually(lambda url=url: ok(http.get(url))["started"]) == 1


def test_no_change_to_the_api_breaks_a_client():
    current = json.loads(msgspec.json.encode(document(games.slugs())))
    assert breaking_changes(json.loads(FILES["openapi.json"]), current) == []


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
