"""Backing up and restoring, with the very commands that the manual gives."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.operations.lived_in import LivedIn
from tests.support.servers import PATIENCE_SECONDS, ROOT, postgres_programs


def run_documented(title, folder, **variables):
    page = (ROOT / "docs/databases.md").read_text("utf-8")
    (script,) = re.findall(rf"^```sh\n# {title}\b(?:.*?)\n(.*?)^```", page, re.S | re.M)
    folders = filter(None, [Path(sys.executable).parent, postgres_programs(), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-euc", script],
        cwd=folder,
        env=os.environ | {"PATH": os.pathsep.join(map(str, folders)), **variables},
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.returncode == 0, done.stderr


def test_postgres_is_backed_up_while_serving_and_restored(postgres, start_server, tmp_path):
    old, new = postgres.new_database(), postgres.new_database()
    contents = LivedIn(start_server(database_url=old))
    run_documented("Back up Postgres", tmp_path, TABLETALE_DATABASE_URL=old)
    contents.playing.host.send("erase_me")
    run_documented("Restore Postgres", tmp_path, TABLETALE_DATABASE_URL=new)
    contents.check_on(start_server(database_url=new))


def test_sqlite_is_backed_up_while_serving_and_restored_over_a_crash(start_server, tmp_path):
    store = f"{tmp_path}/log.db"
    server = start_server(database_url=f"sqlite:///{store}")
    contents = LivedIn(server)
    run_documented("Back up SQLite", tmp_path, STORE=store)
    contents.playing.host.send("erase_me")
    server.kill()
    run_documented("Restore SQLite", tmp_path, STORE=store)
    server.start()
    contents.check_on(server)
