"""Postgres as hosts offer it: behind a pooler, in a schema, and in other encodings."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from api import wiring
from infra.migrations import STEPS
from services.errors import SetupError
from tests.operations.lived_in import AWKWARD_WORDS, caught_up_analytics
from tests.support.client import Party, ok
from tests.support.servers import tabletale
from tests.support.stores import sql

SCHEMAS = "SELECT DISTINCT schemaname FROM pg_tables WHERE tablename LIKE 'tabletale%' ORDER BY 1"


def play(server):
    party = Party(server).start()
    assert AWKWARD_WORDS in party.host.send("narrate", text=AWKWARD_WORDS)["events"][0]["text"]
    party.players[1].send("erase_me")
    party.agree("abandon", ask_everyone=True)
    export = ok(party.host.get("/export"))
    assert AWKWARD_WORDS in [each["text"] for event in export["events"] for each in event["words"]]
    assert ok(party.host.get("/audit"))["ok"]
    caught_up_analytics(server)
    return party


def on_path(url, path):
    return f"{url}?options=-csearch_path%3D{path}"


def test_pgbouncer_in_transaction_mode_carries_tables_side_by_side(pgbouncer, start_server):
    server = start_server(database_url=pgbouncer.new_database())
    with ThreadPoolExecutor(6) as tables:
        list(tables.map(play, [server] * 6))
    assert "ERROR" not in server.log.upper()
    assert sql(server, "SHOW idle_in_transaction_session_timeout") == [("0",)]


def test_a_direct_connection_still_prepares_its_statements(postgres):
    with wiring.open_store(postgres.new_database()) as store:
        prepared = "SELECT count(*) FROM pg_prepared_statements"
        assert max(store.database.query(prepared) for _ in range(40)) > [(0,)]


def test_a_role_that_owns_only_a_schema_keeps_all_its_tables_there(postgres, start_server):
    url, role = postgres.new_database(), f"role_{uuid4().hex}"
    sql(url, f"CREATE ROLE {role} LOGIN; CREATE SCHEMA AUTHORIZATION {role}")
    sql(url, "REVOKE ALL ON SCHEMA public FROM public")
    play(start_server(database_url=url.replace("postgres@", f"{role}@")))
    assert sql(url, SCHEMAS) == [(role,)]


@pytest.mark.parametrize("path", ['"App"', '"App",public'])
def test_a_new_store_goes_whole_into_the_first_schema_of_the_path(postgres, path):
    url = postgres.new_database()
    sql(url, 'CREATE SCHEMA "App"')
    with wiring.open_store(on_path(url, path)) as store:
        wiring.open_counters(store)
    assert sql(url, SCHEMAS) == [("App",)]


def test_a_store_is_found_when_a_schema_is_later_put_before_it(postgres):
    url = postgres.new_database()
    sql(url, "CREATE SCHEMA app")
    for each in (url, on_path(url, "app,public")):
        with wiring.open_store(each) as store:
            wiring.open_counters(store)
    assert sql(url, SCHEMAS) == [("public",)]


def test_a_store_that_release_1_split_between_two_schemas_opens(
    postgres, start_server, monkeypatch
):
    url = postgres.new_database()
    sql(url, "CREATE SCHEMA a")
    with monkeypatch.context() as release_1:
        release_1.setattr("infra.migrations.STEPS", STEPS[:1])
        with wiring.open_store(on_path(url, "a")) as store:
            wiring.open_counters(store)
    for table in ("events", "tracking"):
        sql(url, f"ALTER TABLE a.tabletale_{table} SET SCHEMA public")
    server = start_server(database_url=on_path(url, "a,public"))
    id = play(server).created["id"]
    assert sql(url, "SELECT DISTINCT originator_id FROM public.tabletale_events") == [(id,)]
    assert sql(url, "SELECT to_regclass('a.tabletale_tracking')") == [(None,)]


def test_a_path_with_no_schema_on_it_is_named(postgres):
    url = on_path(postgres.new_database(), "missing")
    with pytest.raises(SetupError, match=r"search_path \(missing\)"), wiring.open_store(url):
        pass


def test_a_database_made_in_the_c_locale_keeps_every_word(postgres, start_server):
    play(start_server(database_url=postgres.new_database("ENCODING SQL_ASCII TEMPLATE template0")))


def test_latin1_stops_the_start_in_one_line(postgres):
    url = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    done = tabletale("serve", database_url=url, port=0, patience=60)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "LATIN1" in line, "UTF8" in line) == (1, True, True)
