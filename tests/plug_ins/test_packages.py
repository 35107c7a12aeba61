"""Games from other packages are served like our own, and a bad one harms no other."""

import shutil
import sys

import pytest

from domain import games
from tests.support.client import Party, bearer, http, join, ok, problem
from tests.support.packages import RELEASE_1_GAME, edited, lay_out, run, write_files
from tests.support.servers import ROOT, eventually, tabletale
from tests.support.stores import sql

# With -P the checkout, which is the working folder, does not come before PYTHONPATH.
PROGRAM = [sys.executable, "-P", "-m", "api.cli"]


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder on the path of every program that the test starts."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    return tmp_path / "site"


@pytest.fixture
def store(tmp_path):
    return {"database_url": f"sqlite:///{tmp_path}/log.db"}


def slugs_served(server):
    return {each["slug"] for each in ok(http.get(f"{server.url}/v1/games"))["items"]}


def as_a_package(site):
    lay_out(site, "tall_tales", "tall-tales", RELEASE_1_GAME)


def under_domain_games(site):
    others = shutil.ignore_patterns(*(slug.replace("-", "_") for slug in games.slugs()))
    shutil.copytree(ROOT / "domain", site / "domain", ignore=others)
    files = {"__init__.py": "", "game.py": RELEASE_1_GAME}
    write_files(site / "domain/games/tall_tales", files)


@pytest.mark.parametrize("place", [as_a_package, under_domain_games])
def test_the_game_from_the_manual_of_release_1_works_unchanged(place, site, store, start_server):
    place(site)
    checked = run(*PROGRAM, "check-game", "tall-tales", cwd=site)
    assert "Tall Tales passes" in checked
    assert "Warning in teaching.the_game_has_a_guide" in checked
    party = Party(start_server(program=PROGRAM, **store), "tall-tales", 2).start()
    assert party.play_out()["outcome"]["result"] in ("believed", "doubted")
    assert ok(party.host.get("/audit"))["rules"] == "ok"


def named(slug, *changes):
    return edited(RELEASE_1_GAME, ('"tall-tales"', f'"{slug}"'), *changes)


NO_SCHEMA = ("    lowest_roll: int", "    lowest_roll: complex")
CLASH = ("    results = Result", "    results = Result\n    mechanics = (dice, flow)")
BAD_GAMES = {
    "raises": ("raise RuntimeError('no licence')", "RuntimeError: no licence"),
    "exits": ("raise SystemExit(3)", "SystemExit"),
    "misspelt": ("def (", "SyntaxError"),
    "empty": ("", "no attribute 'GAME'"),
    "no-game": ("GAME = 7", "not an instance of `Game`"),
    "other-slug": (RELEASE_1_GAME, "its slug is 'tall-tales'"),
    "table": (named("table"), "is not `table`"),
    "fall": (named("fall"), "has the slug of a built-in game"),
    "no-samples": (named("no-samples", ("samples =", "lines =")), "it has no `samples`"),
    "no-schema": (named("no-schema", NO_SCHEMA), "complex"),
    "clashes": (
        named("clashes", CLASH, ("Boasted", "DiceRolled")),
        "domain.mechanics.dice.DiceRolled and bad_clashes.game.DiceRolled",
    ),
}


def test_bad_plug_ins_are_logged_and_left_out(site, store, start_server):
    as_a_package(site)
    for slug, (source, _) in BAD_GAMES.items():
        lay_out(site, f"bad_{slug.replace('-', '_')}", slug, source)
    for package in ("one_twin", "other_twin"):
        lay_out(site, package, "twins", named("twins"))

    server = start_server(**store)
    assert slugs_served(server) == {*games.slugs(), "tall-tales"}
    reasons = {slug: reason for slug, (_, reason) in BAD_GAMES.items()}
    reasons["twins"] = "one_twin.game:GAME and other_twin.game:GAME"
    for slug, reason in reasons.items():
        lines = [line for line in server.log.splitlines() if f"The game {slug} is left" in line]
        assert any(reason in line for line in lines), (slug, server.log)
    assert ok(http.get(f"{server.url}/v1/games/fall"))["title"] == "Fall"
    assert "'raises' could not be loaded" in http.get(f"{server.url}/v1/games/raises").text
    Party(server, "tall-tales", 2).start().play_out()
    ok(http.get(f"{server.url}/v1/analytics/games"))

    checked = tabletale("check-game", "raises")
    assert checked.returncode == 1
    assert "no licence" in checked.stderr
    assert "Traceback" not in checked.stderr
    assert tabletale("openapi", "-").returncode == 0


def test_what_was_stored_outlives_its_game(site, store, start_server, tmp_path):
    as_a_package(site)
    server = start_server(**store, bot_pace_ms=600_000)
    app = bearer(server.new_key())
    finished = Party(server, "tall-tales", 2, headers=app).start()
    finished.play_out()
    (tmp_path / "export.json").write_bytes(finished.host.get("/export").content)
    waiting = Party(server, "tall-tales", 1, headers=app)
    waiting.host.send("add_bot")
    waiting.start()
    server.stop()

    shutil.move(site, tmp_path / "away")
    sql(server, "UPDATE tabletale_heads SET due_at = 1 WHERE due_at IS NOT NULL")
    server.settings["bot_pace_ms"] = 1
    server.start()
    for answer in (
        waiting.host.get(),
        waiting.host.get("/events"),
        waiting.host.post({"type": "pause"}),
        finished.host.get("/recap"),
        join(server, waiting.created["watch_code"]),
    ):
        assert problem(answer) == (404, "not_found")
        assert "'tall-tales' is not installed" in answer.json()["detail"]

    other = Party(server, seats=1, headers=app)
    other.host.send("add_bot")
    other.host.send("add_bot")
    version = other.host.send("start")["events"][-1]["version"]
    eventually(lambda: other.host.view()["version"] > version)
    assert len(ok(http.get(f"{server.url}/v1/sessions", headers=app))["items"]) == 3
    assert "tall-tales" not in str(ok(http.get(f"{server.url}/v1/analytics/games")))
    assert "'tall-tales' is not installed" in server.run("verify", tmp_path / "export.json").stdout
    assert "'tall-tales' is not installed" in server.run("rebuild").stderr
    assert "Traceback" not in server.log

    server.stop()
    shutil.move(tmp_path / "away", site)
    sql(server, "UPDATE tabletale_heads SET due_at = 1 WHERE due_at IS NOT NULL")
    server.start()
    eventually(lambda: waiting.host.view()["waiting_on"] == [0])
    assert server.run("rebuild").returncode == 0
    assert ok(http.get(f"{server.url}/v1/analytics/games/tall-tales"))["finished"] == 1


def test_tabletale_games_chooses_what_is_served(site, store, start_server):
    as_a_package(site)
    server = start_server(**store)
    earlier = Party(server, "pyrewaltz", 2)
    server.stop()
    server.settings["games"] = "tall-tales, fall"
    server.start()

    assert slugs_served(server) == {"fall", "tall-tales"}
    for answer in (
        http.get(f"{server.url}/v1/games/pyrewaltz"),
        http.get(f"{server.url}/v1/games/pyrewaltz/openapi.json"),
        http.get(f"{server.url}/v1/analytics/games/pyrewaltz"),
        http.post(f"{server.url}/v1/games/pyrewaltz/sessions", json={"name": "Ana"}),
        earlier.host.get(),
        earlier.host.post({"type": "start"}),
        join(server, earlier.created["watch_code"]),
    ):
        assert problem(answer) == (404, "not_found")
        assert "'pyrewaltz' is not served" in answer.json()["detail"]
    paths = str(list(ok(http.get(f"{server.url}/openapi.json"))["paths"]))
    assert "tall-tales" in paths
    assert "pyrewaltz" not in paths


def test_tabletale_games_refuses_a_game_that_is_not_installed(store):
    done = tabletale("serve", games="fall,flal", port=0, patience=60, **store)
    assert done.returncode == 1
    assert "TABLETALE_GAMES names a game that is not installed: 'flal'" in done.stderr
    assert "Traceback" not in done.stderr
