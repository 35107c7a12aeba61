"""Generated requests against a real server, with real tokens, under all of schemathesis's checks.

The usual run takes Fall, the shared routes and a seeded sample of the other games. `--thorough`
takes every game.
"""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from domain import games
from tests.support.client import Party, bearer
from tests.support.people import Person
from tests.support.receivers import LOOPBACK, Browser, Receiver
from tests.support.servers import Server

HOOKS = Path(__file__).with_name("schemathesis_hooks.py")
CONFIG = """
[checks.positive_data_acceptance]
# Its own list, and 412: a well-formed If-Match may be out of date.
expected-statuses = ["2xx", "3xx", "401", "403", "404", "409", "412", "429"]
"""


def pytest_generate_tests(metafunc):
    if "slug" in metafunc.fixturenames:
        others = [slug for slug in games.slugs() if slug != "fall"]
        is_thorough = metafunc.config.getoption("--thorough")
        metafunc.parametrize("slug", others if is_thorough else Random(0).sample(others, 1))


def run(server, slug, folder, *, examples, only=None):
    key, seats = server.new_key(), games.load(slug).about.min_seats
    playing, ended = (Party(server, slug, seats, bearer(key)).start() for _ in range(2))
    ended.play_out()
    if seats > 1:
        ended.agree("publish")
    else:
        ended.host.send("publish")
    known = {
        "key": key,
        "receiver": server.receiver.url,
        "push_keys": Browser(server.receiver.url).subscription["keys"],
        "people": [Person(server, name).signed_in["token"] for name in ("Stays", "Is deleted")],
        "game": slug,
        "link": ended.host.view()["published"].rpartition("/")[2],
        "tokens": {party.created["id"]: party.host.token for party in (playing, ended)},
        "codes": [playing.created["watch_code"], playing.created["join_code"]],
    }
    command = [
        *(
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            f"{server.url}/v1/games/{slug}/openapi.json",
        ),
        *("--checks", "all", "--seed", "1", "--max-examples", str(examples), "--no-color"),
        # These are only against a hang. Left alone, it would fail any reply over ten seconds.
        *("--request-timeout", "120", "--max-response-time", "120"),
        *("--suppress-health-check", "all", "--generation-database", "none"),
        *(("--include-tag", only) if only else ()),
    ]
    (folder / "schemathesis.toml").write_text(CONFIG)
    hooks = {"SCHEMATHESIS_HOOKS": str(HOOKS), "KNOWN": json.dumps(known)}
    done = subprocess.run(
        command, env=os.environ | hooks, cwd=folder, capture_output=True, text=True, timeout=1800
    )
    assert done.returncode == 0, done.stdout[-30_000:] + done.stderr[-2_000:]
    assert "Stateful" in done.stdout


@pytest.fixture(scope="module")
def server(postgres, redis):
    settings = {"database_url": postgres.new_database(), "redis_url": redis.url}
    with (
        closing(Receiver()) as receiver,
        closing(Server(**settings, webhook_allow=LOOPBACK)) as running,
    ):
        running.receiver = receiver
        yield running


def test_fall_and_the_shared_routes(server, tmp_path, thorough):
    run(server, "fall", tmp_path, examples=50 if thorough else 8)


def test_a_games_own_routes(server, slug, tmp_path, thorough):
    run(server, slug, tmp_path, examples=15 if thorough else 5, only=slug)
