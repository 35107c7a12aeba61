import sqlite3
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest

from api import wiring
from tests.frozen.archives import ARCHIVES
from tests.operations.lived_in import LivedIn
from tests.support.client import Party
from tests.support.servers import Server, eventually, free_port, tabletale
from tests.support.stores import sql


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('a store #1')}/log.db"
    with closing(Server(database_url=url)) as server:
        contents = LivedIn(server)
        # What is still in the write-ahead log must be copied too.
        server.kill()
    return SimpleNamespace(url=url, contents=contents)


def refusal(done):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def events_in(url):
    with psycopg.connect(url) as connection:
        return connection.execute("SELECT count(*) FROM tabletale_events").fetchone()[0]


def test_everything_goes_on_working_in_postgres(source, postgres, start_server):
    target = postgres.new_database()
    done = tabletale("copy-store", source.url, target)
    assert done.returncode == 0, done.stderr
    assert f"{events_in(target)}  tabletale_events" in done.stdout
    source.contents.check_on(start_server(database_url=target))
    assert "already holds" in refusal(tabletale("copy-store", "--from", source.url, "--to", target))


def test_work_that_was_due_is_done_after_the_move(tmp_path, postgres, start_server):
    old = start_server(database_url=f"sqlite:///{tmp_path}/log.db", bot_pace_ms=600_000)
    party, target = Party(old, seats=1), postgres.new_database()
    party.host.send("add_bot")
    party.host.send("add_bot")
    party.start()
    old.stop()
    sql(old, "UPDATE tabletale_heads SET due_at = 1 WHERE due_at IS NOT NULL")
    assert old.run("copy-store", target).returncode == 0
    host = party.host.on(start_server(database_url=target))
    eventually(lambda: host.view()["waiting_on"] == [0])


def test_the_copy_is_of_one_instant(tmp_path, postgres, start_server):
    old = start_server(database_url=f"sqlite:///{tmp_path}/log.db")
    host, target = Party(old).start().host, postgres.new_database()
    before = host.view()["version"]
    copied = wiring.copy_store(
        f"{tmp_path}/log.db", target, lambda *_: host.send("narrate", text="Too late.")
    )
    assert host.view()["version"] > before == copied["tabletale_events"] == events_in(target)
    with psycopg.connect(target) as connection:
        assert ("Too late.",) not in connection.execute("SELECT text FROM tabletale_words")


def test_a_copy_that_reads_back_differently_leaves_nothing(source, postgres):
    target = postgres.new_database()
    with wiring.open_store(target) as store:
        store.database.write(
            """CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql
               AS $$ BEGIN NEW.text = upper(NEW.text); RETURN NEW; END $$"""
        )
        store.database.write(
            "CREATE TRIGGER shout BEFORE INSERT ON tabletale_words"
            " FOR EACH ROW EXECUTE FUNCTION shout()"
        )
    assert "did not read back" in refusal(tabletale("copy-store", source.url, target))
    assert events_in(target) == 0


@pytest.mark.parametrize(
    ("stores", "said"),
    [
        (["{folder}/missing.db", "{empty}"], "no SQLite store"),
        (["{folder}/notes.txt", "{empty}"], "not a database"),
        (["{folder}/newer.db", "{empty}"], "Upgrade Tabletale"),
        (["{closed}", "{source}"], "copied from sqlite"),
        (["{source}", "{closed}"], "Cannot reach Postgres"),
    ],
)
def test_a_wrong_store_gets_one_clear_line(source, postgres, tmp_path, stores, said):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer:
        newer.execute("CREATE TABLE tabletale_schema AS SELECT 999 AS version")
    places = {
        "folder": tmp_path,
        "source": source.url,
        "empty": postgres.new_database(),
        "closed": f"postgresql://me:hunter2@127.0.0.1:{free_port()}/x",
    }
    line = refusal(tabletale("copy-store", *(each.format(**places) for each in stores)))
    assert said in line
    assert "hunter2" not in line
    assert not (tmp_path / "missing.db").exists()


@pytest.mark.parametrize("arguments", [[], ["--from", "a"], ["a", "b", "--to", "c"]])
def test_it_needs_one_target(arguments):
    done = tabletale("copy-store", *arguments)
    assert (done.returncode, "one TARGET" in done.stderr) == (2, True)


def test_a_store_of_release_1_is_copied_and_left_as_it_was(postgres, tmp_path):
    old, target = tmp_path / "old.db", postgres.new_database()
    ARCHIVES[0].restore(f"sqlite:///{old}")
    done = tabletale("copy-store", str(old), target)
    assert done.returncode == 0, done.stderr
    assert old.read_bytes() == ARCHIVES[0]["store.db"]
    stored = ARCHIVES[0].stored["sessions"]["fall"]
    with closing(Server(database_url=target)) as server:
        assert len(Party.seated(server, stored["players"]).host.events()) == len(stored["events"])
