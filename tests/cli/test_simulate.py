import json
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from api.cli.main import main
from domain.core import Kind
from services.analytics.simulation import Trial
from tests.support.servers import tabletale

GAME = "dead-planet"


def simulate(*arguments, charset="utf-8"):
    return CliRunner(charset).invoke(main, ["simulate", *arguments], catch_exceptions=False)


def test_a_seed_gives_the_same_document_on_any_number_of_cores():
    def run(seed, workers):
        flags = ("--sessions", 7, "--seats", 4, "--seed", seed, "--workers", workers, "--json")
        return tabletale("simulate", GAME, *flags).stdout

    document = run(1, 1)
    assert run(1, 3) == document != run(2, 1)
    trial = Trial(GAME, 4, {}, "1")
    played = (trial.sandbox(n).play_out(Kind.GAME, Kind.EXTRA) for n in range(7))
    figures = json.loads(document)
    assert Counter(figures["outcomes"]) == Counter(each.now.game.result for each in played)
    assert (figures["by_seats"], figures["by_players"]) == ({"4": 7}, {"people": 0, "bots": 7})


@pytest.mark.parametrize(("charset", "bar"), [("utf-8", "████"), ("ascii", "####")])
def test_the_tables_show_the_document(charset, bar):
    flags = (GAME, "--sessions", "3", "--workers", "1", "--seed", "[bold]")
    document = json.loads(simulate(*flags, "--json").stdout)
    printed = simulate(*flags, charset=charset).stdout
    rows = [line.split() for line in printed.splitlines()]
    for result, count in document["outcomes"].items():
        assert [result, str(count)] in [row[:2] for row in rows]
    assert all(each["name"] in printed for each in document["measures"])
    assert bar in printed
    assert "seed [bold]" in printed


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["fal"], "Did you mean fall?"),
        (["fall", "--sessions", "0"], "--sessions"),
        (["fall", "--seats", "99"], "Fall is for"),
        (["fall", "--seed", "\udcff"], "printable"),
        (["fall", "--options", "{"], "not JSON"),
        (["fall", "--options", '"\udcff"'], "not JSON"),
        (["fall", "--options", '{"a":' * 100_000], "not JSON"),
        (["fall", "--options", "[]"], "Expected `object`"),
        (["fall", "--options", '{"speed": 2}'], "time_scale"),
        (["fall", "--options", '{"time_scale": 0}'], "time_scale"),
        (["fall", "--vary", "seats=3,9"], "seats can be 3, 4"),
        (["fall", "--vary", "seats=3,3"], "different values"),
        (["fall", "--vary", "seats=3,4", "--seats", "3"], "another flag"),
        (["fall", "--vary", "seats=3,4", "--vary", "time_scale=1,2"], "one thing"),
        (["fall", "--vary", "sheet_questions=a,b"], "can vary seats, time_scale"),
        (["break-room", "--vary", "coin_ending=true,maybe"], "cannot be 'maybe'"),
        (["hero-dog-saves-town", "--vary", "dog_seat=0,9"], "The dog"),
        (["fall", "--by", "scenes"], "Did you mean measure.scenes?"),
        (["fall", "--out", "rows.xlsx"], ".parquet"),
        (["fall", "--out", "no/such/rows.csv"], "no folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_flags_get_advice(arguments, advice):
    result = simulate(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr


def document_of(*arguments):
    return json.loads(simulate(*arguments, "--workers", "1", "--json").stdout)


@pytest.mark.parametrize(
    ("game", "vary", "alone", "keys"),
    [
        ("broken-swords", "seats=3, 2", ["--seats", "3"], [2, 3]),
        (
            "broken-swords",
            "option.death_check=dice,total",
            ["--options", '{"death_check": "total"}'],
            ["dice", "total"],
        ),
        (
            "object-kilo",
            "aggravation_seats=[0],[1]",
            ["--options", '{"aggravation_seats": [1]}'],
            ["[0]", "[1]"],
        ),
    ],
)
def test_each_setting_is_played_on_the_same_seeds(tmp_path, game, vary, alone, keys):
    def run(*flags):
        document = document_of(game, "--sessions", "5", "--out", str(tmp_path / "r.json"), *flags)
        return document, json.loads((tmp_path / "r.json").read_text())["items"]

    (varied, rows), (single, own_rows) = run("--vary", vary), run(*alone)
    assert [group["key"] for group in varied["groups"]] == keys
    assert varied["groups"][1]["outcomes"] == single["outcomes"]
    assert [row for row in rows if row[varied["by"]] == keys[1]] == own_rows


def test_the_document_holds_what_repeats_it():
    flags = ("--seed", "x", "--policy", "purposeful", "--options", '{"death_check": "dice"}')
    first = document_of("broken-swords", "--sessions", "3", "--vary", "seats=2,3", *flags)
    record = first["simulation"]
    vary = f"{record['vary']['name']}={','.join(map(str, record['vary']['values']))}"
    again = [f"--{name}={record[name]}" for name in ("sessions", "seed", "policy")]
    again += ["--options", json.dumps(record["options"]), "--vary", vary]
    assert document_of(record["game"], *again) == first


def test_parquet_without_pyarrow_is_refused_before_any_game(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    result = simulate("fall", "--out", str(tmp_path / "rows.parquet"))
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "`parquet` extra" in result.stderr
