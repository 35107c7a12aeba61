from itertools import product
from math import sqrt
from statistics import fmean

import pytest

from domain.games.a_green_hour.state import HONORABLE, IMPIOUS, Phase
from services.conformance.table import Table

LOW = (1, 1)


def betrothed(honorable=(3, 6), impious=(1, 3)):
    """Seat 0 rolls these. Seat 1 starts at Honorable 3 and Impious 1."""
    table = Table("a-green-hour", 2)
    table.script(*honorable, *impious, 1).send(0, "create_scion")
    table.script(*LOW, *LOW, 1).send(1, "create_scion")
    return table


def reckon(table, honorable=LOW, impious=LOW, other=(*LOW, *LOW)):
    table.play_until(lambda state: len(state.finished) == 1 and state.phase is Phase.PART)
    table.script(*honorable, *impious, *other).send(1 - table.state.finished[0], "finish_part")
    return table


def stats(table):
    return table.state.stat(0, HONORABLE), table.state.stat(0, IMPIOUS)


def denied_early():
    table = reckon(betrothed(), (2, 5), (6, 1))
    table.send(0, "choose_fate", choice="deny")
    return table


def without_a_boon():
    return reckon(reckon(betrothed())).play_out()


SCRIPTED = [lambda: denied_early().play_out(), without_a_boon]


@pytest.mark.parametrize(
    ("honorable", "impious", "expected"),
    [((4, 6), (1, 2), (6, 1)), ((3, 6), (1, 3), (3, 3)), ((4, 4), (2, 2), (4, 2))],
)
def test_a_stat_leaves_three_only_when_both_dice_do(honorable, impious, expected):
    assert stats(betrothed(honorable, impious)) == expected


def test_a_denial_after_part_one_skips_the_rite():
    table = denied_early()
    assert (stats(table), table.state.boon_part, table.state.part) == ((8, 9), None, 3)
    assert table.play_out().state.result == "stayed_human"
    assert [each.prompt for each in table.state.answers] == ["disasters", "cursed_life", "land"]


@pytest.mark.parametrize("road", ["together", "apart"])
def test_they_flee_together_only_if_both_say_so(road):
    table = denied_early()
    table.send(0, "choose_road", road="together")
    assert "answer_prompt" not in table.offered(0)
    table.send(1, "choose_road", road=road)
    assert table.play_out().outcome["measures"]["road"] == road


def test_honorable_nine_earns_the_one_boon():
    table = reckon(reckon(betrothed((4, 5)), (4, 4)), (6, 6)).play_out()
    assert (table.state.result, table.state.boon_part) == ("returned_with_boon", 1)
    assert table.told().count("earns the pair a boon") == 1
    assert without_a_boon().state.result == "returned"


def test_a_denial_after_part_two_outweighs_a_boon():
    table = reckon(reckon(betrothed((4, 5)), (4, 4), (4, 1)), impious=(1, 2))
    assert "choose_fate" not in table.offered(1)
    table.send(0, "choose_fate", choice="deny")
    assert "choose_road" not in table.offered(0)
    assert table.play_out().state.result == "fugitive_god"


def test_the_boon_comes_first_and_one_who_accepts_is_asked_again():
    table = reckon(betrothed(), (6, 6), (6, 6))
    assert table.offered(0) == {"describe_boon", "narrate"}
    table.send(1, "describe_boon")
    table.send(0, "choose_fate", choice="accept")
    assert "in order" in table.refused(0, "answer_prompt", prompt="winter")
    assert reckon(table).state.wavering == (0,)
    assert table.state.denials_offered == 2


def test_the_odds_of_a_boon_after_part_one():
    pairs = list(product(range(1, 7), repeat=2))
    starts = [max(pair) if min(pair) > 3 else 3 for pair in pairs]
    one = fmean(start + max(pair) >= 9 for start in starts for pair in pairs)
    exact, trials = 1 - (1 - one) ** 2, 200
    tables = (Table("a-green-hour", 2, seed=seed) for seed in range(trials))
    reckoned = (
        table.play_until(lambda state: state.owes_boon or state.part > 1) for table in tables
    )
    share = fmean(table.state.boon_part == 1 for table in reckoned)
    assert share == pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / trials))


@pytest.mark.parametrize("seed", range(8))
def test_invariants(seed):
    last = {}
    for state in Table("a-green-hour", 2, seed=seed).states():
        for name, stat in state.clocks.items():
            if name in last:
                assert 0 <= stat.value - last[name] <= 6
            else:
                assert stat.value in (range(3, 7) if stat.label == HONORABLE else range(1, 4))
            last[name] = stat.value
        assert not (state.denied_after and state.part == 2)
