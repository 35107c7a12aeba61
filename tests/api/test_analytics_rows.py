"""Rows, groups and filters over HTTP, against sessions whose every figure the test knows."""

import csv
import io
import json
from collections import Counter
from contextlib import closing
from datetime import date

import pyarrow.parquet
import pytest

from tests.support.client import NAMES, Party, bearer, http, ok, problem
from tests.support.servers import Server, eventually
from tests.support.stores import sql

GAME = "broken-swords"
OWN_QUESTION = "What did the lighthouse keeper owe you?"


class Study:
    """A server with five finished games, one abandoned and one in play. A key opened two."""

    def __init__(self, server):
        self.server, self.key, self.other_key = server, server.new_key(), server.new_key()
        dice = {"death_check": "dice"}
        setups = [(2, {}, self.key), (2, dice, self.key), (3, dice, self.other_key)]
        setups += [(3, {"time_scale": 2.0}, None), (2, {}, None)]
        self.ended = {}
        for seats, options, key in setups:
            party = Party(server, GAME, seats, key and bearer(key), options=options).start()
            self.ended[party.created["id"]] = party.play_out()["outcome"]
        Party(server, GAME, 2, options=dice).start().host.send("abandon")
        Party(server, GAME, 4, options=dice).start()
        eventually(lambda: self.document()["opened"] == 7 and self.document()["sessions"] == 6)

    def get(self, path=GAME, key=None, **query):
        url = f"{self.server.url}/v1/analytics/games/{path}".rstrip("/")
        return http.get(url, params=query, headers=key and bearer(key))

    def document(self, key=None, **query):
        return ok(self.get(key=key, **query))

    def rows(self, key=None, **query):
        return ok(self.get(f"{GAME}/sessions", key, **query))["items"]


@pytest.fixture(scope="module")
def study(new_store):
    with closing(Server(**new_store())) as server:
        yield Study(server)


def test_a_row_holds_what_the_table_was_shown(study):
    rows = study.rows()
    assert [(row["seats"], row["option.death_check"]) for row in rows] == [
        *[(2, "total"), (2, "dice"), (3, "dice"), (3, "total"), (2, "total"), (2, "dice")]
    ]
    for row, outcome in zip(rows, study.ended.values(), strict=False):
        assert row["result"] == outcome["result"]
        assert row["measure.scars"] == outcome["measures"]["scars"]
        assert row["measure.rolls.1"] == outcome["measures"]["rolls"]["1"]
        assert date.fromisoformat(row["day"])
    assert [rows[-1][each] for each in ("result", "commands", "measure.scars")] == [
        *("abandoned", None, None)
    ]
    assert all(row.keys() == rows[0].keys() for row in rows)


def test_only_the_key_that_opened_a_session_learns_its_id(study):
    ids = list(study.ended)
    assert [row["session"] for row in study.rows()] == [None] * 6
    assert [row["session"] for row in study.rows(study.key)] == [*ids[:2], *[None] * 4]
    assert [row["session"] for row in study.rows(study.other_key, mine="true")] == ids[2:3]
    assert problem(study.get(mine="true")) == (403, "key_needed")


def test_the_three_formats_hold_the_same_typed_rows(study):
    rows = study.rows(study.key)
    text = study.get(f"{GAME}/sessions", study.key, format="csv").text
    as_text = [{k: "" if v is None else str(v) for k, v in row.items()} for row in rows]
    assert list(csv.DictReader(io.StringIO(text))) == as_text

    def parquet(**query):
        reply = study.get(f"{GAME}/sessions", study.key, format="parquet", **query)
        return pyarrow.parquet.read_table(io.BytesIO(reply.content))

    table, empty = parquet(), parquet(seats=6)
    assert table.to_pylist() == [row | {"day": date.fromisoformat(row["day"])} for row in rows]
    assert (empty.num_rows, empty.schema) == (0, table.schema)
    assert str(table.schema.field("measure.scars").type) == "int64"


def test_pages_join_up(study):
    found, after = [], 0
    while after is not None:
        page = ok(study.get(f"{GAME}/sessions", limit=3, after=after))
        found, after = [*found, page["items"]], page["next"]
    assert found == [study.rows()[:3], study.rows()[3:]]


@pytest.mark.parametrize(
    ("filters", "sessions", "opened"),
    [
        ({}, 6, 7),
        ({"option.death_check": "dice"}, 3, 4),
        ({"option.death_check": "dice", "seats": 2}, 2, 2),
        ({"option.time_scale": "2.0", "option.death_check": "total"}, 1, 1),
        ({"mine": "true"}, 2, 2),
        ({"since": "2020-02-03", "until": "2999-11-17"}, 6, 7),
        ({"until": "2020-01-01"}, 0, 0),
    ],
    ids=str,
)
def test_rows_groups_and_totals_agree(study, filters, sessions, opened):
    rows = study.rows(study.key, **filters)
    assert ok(study.get("", study.key, **filters))["sessions"] == len(rows) == sessions
    for by in ("seats", "players", "option.death_check", "measure.injuries"):
        document = study.document(study.key, by=by, **filters)
        assert (document["opened"], document["filters"].keys()) == (opened, filters.keys())
        assert Counter(document["outcomes"]) == Counter(row["result"] for row in rows)
        assert Counter((row[by], row["result"]) for row in rows) == {
            (group["key"], result): count
            for group in document["groups"]
            for result, count in group["outcomes"].items()
            if count
        }
        assert document["comparison"]["verdict"] == "too_few"


def test_a_mistyped_parameter_is_named_and_a_wrong_value_refused(study):
    typos = {"seat": 3, "option.deth_check": "dice"}
    document = study.document(players="people", **typos)
    assert (document["filters"], document["ignored"]) == ({"players": "people"}, list(typos))
    assert ",ignored,seat," in study.get(format="csv", **typos).text
    assert ok(study.get("", by="seats"))["ignored"] == ["by"]
    for path, query, advice in [
        (f"{GAME}/sessions", {"seat": 3}, "seats"),
        (GAME, {"option.death_check": "cards"}, "dice, total"),
        (GAME, {"option.time_scale": "fast"}, "option.time_scale"),
        (GAME, {"by": "measure.scar"}, "Did you mean measure.scars?"),
        (GAME, {"by": "day"}, "option.death_check"),
    ]:
        reply = study.get(path, **query)
        assert problem(reply) == (422, "invalid_shape")
        assert advice in reply.json()["detail"]


def test_an_option_that_holds_words_is_no_column_and_no_filter(study):
    party = Party(study.server, options={"sheet_questions": [OWN_QUESTION]})
    party.start().host.send("abandon")
    listed = eventually(lambda: (page := ok(study.get("fall/sessions")))["items"] and page)
    assert [name for name in listed["items"][0] if "option" in name] == ["option.time_scale"]
    stored = json.dumps(sql(study.server, "SELECT * FROM tabletale_analytics_rows"))
    assert not any(each in stored for each in ("lighthouse", "\\u27e6", *NAMES))
    asked = ok(study.get("fall", **{"option.sheet_questions": json.dumps([OWN_QUESTION])}))
    assert asked["ignored"] == ["option.sheet_questions"]


def test_an_agent_is_not_counted_as_a_person(study):
    Party(study.server, "lycantree", 1, agent=True).start().host.send("abandon")
    eventually(lambda: ok(study.get("lycantree"))["sessions"])
    assert ok(study.get("lycantree"))["by_players"] == {"people": 0, "bots": 0, "agents": 1}
    assert ok(study.get("lycantree", players="people"))["opened"] == 0


def test_a_rebuild_or_a_refill_gives_the_same_rows(study):
    rows, document = study.rows(study.key), study.document(by="measure.scars")
    assert study.server.run("rebuild").returncode == 0
    assert study.rows(study.key) == rows
    study.server.stop()
    sql(study.server, "DROP TABLE tabletale_analytics_rows")
    study.server.start()
    eventually(lambda: study.rows(study.key) == rows)
    assert study.document(by="measure.scars") == document
    editions = "SELECT count(DISTINCT edition) FROM tabletale_analytics"
    eventually(lambda: sql(study.server, editions) == [(1,)])
