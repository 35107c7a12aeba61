import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Party, http
from tests.support.servers import free_port, tabletale
from tests.support.stores import sql


def one_clear_line(done):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_the_demo_finishes_with_a_recap_and_an_audit(new_store):
    done = tabletale("demo", **new_store())
    assert done.returncode == 0, done.stderr
    for part in ("draws the", "Recap", "Peter Malmberg", "Audit passed"):
        assert part in done.stdout


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"database_url": "mysql://x"}, "database URL"),
        ({"database_url": "postgresql://me:hunter2@[bad"}, "malformed"),
        ({"database_url": "postgresql://me:hunter2@127.0.0.1:{closed}/x"}, "Cannot reach Postgres"),
        ({"database_url": "sqlite:///{folder}"}, "Cannot open SQLite"),
        ({"database_url": "sqlite:///{folder}/notes.txt"}, "not a database"),
        ({"redis_url": "127.0.0.1"}, "Redis URL"),
        ({"redis_url": "redis://:hunter2@127.0.0.1:{closed}"}, "Cannot reach Redis"),
        ({"port": "eighty"}, "TABLETALE_PORT"),
        ({"port": "{taken}"}, "Cannot listen"),
        ({"workers": "2"}, "one worker"),
    ],
)
def test_a_wrong_setting_gets_one_clear_line(tmp_path, settings, said):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        places = {"closed": free_port(), "taken": taken.getsockname()[1], "folder": tmp_path}
        settings = {"database_url": "sqlite:///{folder}/log.db", **settings}
        line = one_clear_line(
            tabletale("serve", **{k: v.format(**places) for k, v in settings.items()})
        )
    assert said in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["demo", "fal"], "Did you mean fall?"),
        (["demo", "--seats", "9"], "3 to 4 seats"),
        (["serve", "--port", "-1"], "--port"),
        (["verify", "README.md", "--expect", "7"], "VERSION:HASH"),
        (["verify", "README.md", "--expect", "1:a", "--expect", "2:b"], "give one"),
        (["verify", "README.md", "--entropy", "a", "--entropy", "b"], "give one"),
        (["verify", "missing.json"], "No such file"),
        (["dance"], "No such command"),
    ],
)
def test_a_bad_argument_is_explained(arguments, said):
    done = tabletale(*arguments)
    assert (done.returncode, said in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_verify_names_the_first_bad_version(server, tmp_path):
    party, file = Party(server).dealt(), tmp_path / "export.json"
    party.agree("propose_ending")
    file.write_text(party.host.get("/export").text.replace('"Cleo"', '"Clio"'), encoding="utf-8")
    done = tabletale("verify", file)
    assert (done.returncode, "at version 3" in done.stdout) == (1, True)
    assert "not a Tabletale export" in one_clear_line(tabletale("verify", "README.md"))


def test_nodes_that_start_together_make_the_tables_once_and_refuse_a_newer_store(
    new_store, start_server
):
    store = new_store()
    with ThreadPoolExecutor(3) as pool:
        made = list(pool.map(lambda name: tabletale("keys", "create", name, **store), "abc"))
    assert [each.returncode for each in made] == [0, 0, 0], [each.stderr for each in made]
    server = start_server(**store)
    sql(server, "INSERT INTO tabletale_schema VALUES (999)")
    assert "Upgrade Tabletale" in one_clear_line(tabletale("serve", **store))


def test_workers_share_a_port_and_their_metrics(postgres, redis, start_server):
    server = start_server(database_url=postgres.new_database(), redis_url=redis.url, workers=2)
    Party(server).start()
    assert 'tabletale_commands_total{game="fall"} 4.0' in http.get(f"{server.url}/metrics").text
