"""Makes the archive that every later release is tested against. An archive is never remade.

python -m tests.frozen.freeze tests/frozen/format-2.tar.xz
"""

import json
import subprocess
import sys
import tarfile
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from domain import games
from tests.support.client import Party, bearer, http, ok
from tests.support.servers import Postgres, Server, tabletale
from tests.support.stores import sql

RETRY = {"Idempotency-Key": "frozen"}
KEPT_LINE = {"type": "add_line", "topic": "stored for good"}


def freeze_game(server, scratch, slug, key, folder):
    """Exports one whole game, and leaves another part played in the database."""
    seats = games.load(slug).about.min_seats
    finished = Party(scratch, slug, seats).start()
    length = finished.play_out()["version"]
    finished.host.send("strike", version=1)
    (folder / f"{slug}.json").write_bytes(finished.host.get("/export").content)

    party = Party(server, slug, seats, bearer(key)).start()
    party.play_until(lambda view: view["version"] >= min(length // 3, 60))
    ok(party.host.post(KEPT_LINE, RETRY))
    # Paused, so that no timer has run out by the time it is opened.
    party.host.send("pause")
    events = [[event["hash"], event["data"]] for event in party.host.events()]
    return {"players": [player.joined for player in party], "events": events}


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
            closing(Server(database_url=f"sqlite:///{folder}/store.db")) as server,
            closing(Server(database_url=f"sqlite:///{temporary}/scratch.db")) as scratch,
        ):
            key = server.new_key()
            sessions = {
                slug: freeze_game(server, scratch, slug, key, folder) for slug in games.slugs()
            }
            (folder / "openapi.json").write_bytes(http.get(f"{server.url}/openapi.json").content)
        freeze_on_postgres(folder)
        sql(server, "PRAGMA wal_checkpoint(TRUNCATE)")
        (folder / "sessions.json").write_text(json.dumps({"key": key, "sessions": sessions}))
        with tarfile.open(archive, "x:xz") as tar:
            for file in sorted(folder.iterdir()):
                tar.add(file, file.name)


if __name__ == "__main__":
    freeze(sys.argv[1])
