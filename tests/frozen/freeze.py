"""Makes the archive that every later release is tested against. An archive is never remade.

python -m tests.frozen.freeze tests/frozen/format-3.tar.xz
"""

import json
import subprocess
import sys
import tarfile
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from domain import games
from tests.support.client import Party, Player, bearer, http, ok
from tests.support.people import Person
from tests.support.receivers import LOOPBACK
from tests.support.servers import Postgres, Server, tabletale
from tests.support.stores import sql

RETRY = {"Idempotency-Key": "frozen"}
KEPT_LINE = {"type": "add_line", "topic": "stored for good"}


def freeze_game(server, scratch, slug, key, folder):
    """Exports one whole game, and leaves another part played in the database."""
    seats = games.load(slug).about.min_seats
    committed = {"entropy_commitment": sha256(b"salt").hexdigest(), "reveal_seconds": 60}
    finished = Party(scratch, slug, seats, pace={"turn_seconds": 86_400}, **committed).start()
    finished.host.send("reveal_entropy", entropy="salt")
    length = finished.play_out()["version"]
    finished.host.send("rename", name="Robin")
    written = finished.host.send("add_epilogue", text="They never met again.")["version"]
    finished.host.send("amend", version=written, text="They met once more.")
    finished.agree("publish") if seats > 1 else finished.host.send("publish")
    finished.host.send("strike", version=1)
    (folder / f"{slug}.json").write_bytes(finished.host.get("/export").content)

    party = Party(server, slug, seats, bearer(key)).start()
    party.play_until(lambda view: view["version"] >= min(length // 3, 60))
    ok(party.host.post(KEPT_LINE, RETRY))
    # Paused, so that no timer has run out by the time it is opened.
    party.host.send("pause")
    events = [[event["hash"], event["data"]] for event in party.host.events()]
    return {"players": [player.joined for player in party], "events": events}


def freeze_people(server, sessions):
    """A person at every table, a receipt that the store's key signed, and an idle webhook."""
    person, hooked = Person(server, "Ana"), bearer(server.new_key("hooked"))
    hosts = [Player(server, each["players"][0]) for each in sessions.values()]
    for host in hosts:
        ok(person.call("POST", "/v1/me/seats", {"token": host.token}))
    ok(http.post(f"{server.url}/v1/webhooks", json={"url": "http://127.0.0.1:9/"}, headers=hooked))
    return {"person": person.headers, "hooked": hooked, **ok(hosts[0].get("/receipt"))}


def freeze_on_postgres(folder):
    """The same sessions, under the tables and functions that this release makes there."""
    with closing(Postgres()) as postgres:
        url = postgres.new_database()
        tabletale("copy-store", f"sqlite:///{folder}/store.db", url).check_returncode()
        tabletale("rebuild", database_url=url).check_returncode()
        dump = [postgres.programs / "pg_dump", "--format=custom", "--compress=0", url]
        (folder / "postgres.dump").write_bytes(subprocess.check_output(dump))


def freeze(archive):
    with TemporaryDirectory() as temporary:
        folder = Path(temporary) / "frozen"
        folder.mkdir()
        with (
            closing(
                Server(database_url=f"sqlite:///{folder}/store.db", webhook_allow=LOOPBACK)
            ) as server,
            closing(Server(database_url=f"sqlite:///{temporary}/scratch.db")) as scratch,
        ):
            key = server.new_key()
            sessions = {
                slug: freeze_game(server, scratch, slug, key, folder) for slug in games.slugs()
            }
            beside = freeze_people(server, sessions)
            (folder / "openapi.json").write_bytes(http.get(f"{server.url}/openapi.json").content)
        freeze_on_postgres(folder)
        sql(server, "PRAGMA wal_checkpoint(TRUNCATE)")
        (folder / "sessions.json").write_text(
            json.dumps({"key": key, "sessions": sessions, **beside})
        )
        with tarfile.open(archive, "x:xz") as tar:
            for file in sorted(folder.iterdir()):
                tar.add(file, file.name)


if __name__ == "__main__":
    freeze(sys.argv[1])
