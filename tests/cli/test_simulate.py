import json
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
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_flags_get_advice(arguments, advice):
    result = simulate(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr
