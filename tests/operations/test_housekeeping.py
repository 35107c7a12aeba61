"""`tabletale prune`, and what `tabletale rebuild` restores besides analytics."""

from uuid import uuid4

from click.testing import CliRunner

from api.cli.main import main
from services import system
from tests.support.client import Party, bearer, ok, problem
from tests.support.servers import eventually
from tests.support.stores import everything_stored, sql

DAY = 24 * 60 * 60 * 1000


def run(server, *arguments):
    url = server.settings["database_url"]
    return CliRunner().invoke(main, [*map(str, arguments), "--database-url", url])


def test_prune_abandons_idle_tables_and_later_erases_their_words(
    new_store, start_server, monkeypatch
):
    server, mark = start_server(**new_store()), uuid4().hex
    lobby, idle, ended = Party(server, title=mark), Party(server).start(), Party(server).start()
    for party in (idle, ended):
        party.host.send("narrate", text=mark)
        party.host.send("add_line", topic=mark)
    ended.agree("abandon", ask_everyone=True)
    cutoff = system.now()
    eventually(lambda: system.now() > cutoff)
    active = Party(server).start()

    def prune(days_later, *more):
        monkeypatch.setattr(system, "now", lambda: cutoff + days_later * DAY)
        done = run(server, "prune", "--idle-days", 30, "--erase-after-days", 20, *more)
        assert done.exit_code == 0, done.output
        return {tuple(line.split()) for line in done.stdout.splitlines()[:-1]}

    def did(action, *parties):
        return {(action, party.created["id"]) for party in parties}

    assert prune(19) == set()
    planned = prune(30, "--dry-run")
    assert planned == did("abandon", lobby, idle) | did("erase", ended)
    assert (lobby.host.view()["status"], mark in str(ended.host.events())) == ("lobby", True)
    assert prune(30) == planned
    assert prune(30) == set()
    statuses = [party.host.view()["status"] for party in (lobby, idle, active)]
    assert statuses == ["ended", "ended", "playing"]
    assert problem(idle.host.get("/export")) == (409, "log_closed")
    assert mark in str(idle.host.events())

    assert prune(50) == did("erase", lobby, idle) | did("abandon", active)
    assert mark.encode() not in everything_stored(server)
    for party in (lobby, idle, ended):
        assert mark not in party.host.get().text + party.host.get("/recap").text
    audit = ok(ended.host.get("/audit"))
    assert (audit["ok"], audit["rules"]) == (True, "ok")
    assert ended.host.refused("expire_words")[0] == 422


def test_prune_does_nothing_unasked():
    done = CliRunner().invoke(main, ["prune"])
    assert (done.exit_code, "--idle-days" in done.output) == (2, True)


def test_prune_names_a_store_that_is_not_there(tmp_path):
    url = f"sqlite:///{tmp_path}/typo.db"
    done = CliRunner().invoke(main, ["prune", "--idle-days", "1", "--database-url", url])
    assert (done.exit_code, "no SQLite store" in done.output, [*tmp_path.iterdir()]) == (
        1,
        True,
        [],
    )


def test_rebuild_restores_the_heads_from_the_log(new_store, start_server):
    server, heads = start_server(**new_store()), "SELECT * FROM tabletale_heads ORDER BY session"
    key = bearer(run(server, "keys", "create", "app").stdout.strip())
    Party(server, headers=key).dealt()
    Party(server, headers=key)
    Party(server)
    before = sql(server, heads)
    assert len(before) == 2
    sql(server, f"DELETE FROM tabletale_heads WHERE session = '{before[0][0]}'")
    sql(server, "UPDATE tabletale_heads SET status = 'wrong', app = NULL, position = 0")
    assert run(server, "rebuild").exit_code == 0
    assert sql(server, heads) == before
