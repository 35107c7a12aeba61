from math import sqrt

import pytest

from domain.core import Prose, replace
from domain.games.agony_of_elves.state import MOST_FACTS, MOST_FEELINGS, Phase
from services.conformance.table import Table


def company(*roles, **options):
    """The roles sit from seat 1, and a Keeper after them. All are introduced."""
    table = Table("agony-of-elves", len(roles) + 2, **options)
    table.send(len(roles) + 1, "create_character", role="keeper", stats={"resilience": 4})
    for seat, role in enumerate(roles, start=1):
        table.send(seat, "create_character", role=role)
    return table.play_until(lambda state: state.phase is Phase.QUEST)


def miss(table, seat, **change):
    table.script(1).send(seat, "roll_test", stat="strength")
    table.send(0, "propose_change", works=True, change=change)


def grieve(table, seat, times):
    for _ in range(times):
        table.script(1).send(0, "test_grief", seat=seat)


def everyone_lost():
    table = company("scout")
    miss(table, 2, kind="death")
    table.send(2, "accept_change")
    grieve(table, 1, 2)
    table.script(5).send(0, "test_grief", seat=1)
    assert table.state.result is None
    table.send(1, "play_downfall")
    return table


def road_runs_out():
    table = company()
    for _ in range(6):
        table.send(0, "next_scene")
    return table


SCRIPTED = [everyone_lost, road_runs_out]


def test_a_die_plus_the_stat_must_reach_six():
    table = company("soldier", "mage")
    assert table.script(3).send(1, "roll_test", stat="strength")[-1].passed
    assert not table.script(5).send(0, "roll_test", seat=2, stat="strength")[-1].passed
    assert "(5 + 0 = 5, needing 6)" in table.told()
    assert table.offered(0) == {"propose_change", "narrate"}
    assert table.offered(1) == {"narrate"}


def test_a_player_rolls_only_for_their_own_elf():
    assert "your own elf" in company("mage").refused(1, "roll_test", seat=2)


@pytest.mark.parametrize(
    ("answer", "reason", "grief"), [("cancel_change", 3, 1), ("accept_change", 2, 0)]
)
def test_a_change_is_taken_or_bought_off_with_grief(answer, reason, grief):
    table = company("lector")
    miss(table, 1, kind="stat", stat="reason", value=2)
    table.send(1, answer)
    assert (table.state.elves[1].stats["reason"], table.state.grief(1).value) == (reason, grief)
    assert "It works all the same" in table.told()


@pytest.mark.parametrize("value", [-1, 3, 5])
def test_a_changed_stat_differs_and_stays_in_range(value):
    table = company("lector")
    table.script(1).send(1, "roll_test", stat="strength")
    change = {"kind": "stat", "stat": "reason", "value": value}
    assert "from 0 to 4" in table.refused(0, "propose_change", change=change)


def test_an_item_is_lost_only_once():
    table = company()
    miss(table, 1, kind="item")
    table.send(1, "accept_change")
    table.script(1).send(1, "roll_test", stat="strength")
    assert table.refused(0, "propose_change", change={"kind": "item"})


def test_all_are_lost_once_the_last_downfall_is_played():
    outcome = everyone_lost().outcome
    assert (outcome["result"], outcome["fates"]) == ("all_lost", {"1": "broken", "2": "dead"})
    assert outcome["measures"]["grief_from_tests"] == 3


def test_a_broken_elf_plays_on_but_gains_no_more_grief():
    table = company("scout")
    grieve(table, 1, 3)
    table.send(1, "play_downfall")
    assert "no more Grief" in table.refused(0, "test_grief", seat=1)
    miss(table, 1, kind="death")
    assert "unbroken" in table.refused(1, "cancel_change")
    table.send(1, "accept_change")
    assert table.state.fate(1) == "dead"


def test_a_downfall_or_desire_that_is_taken_is_rolled_again():
    table = Table("agony-of-elves", 4)
    table.script(1, 2).send(1, "create_character", role="keeper")
    table.script(1, 4, 2, 3).send(2, "create_character", role="mage")
    rolled = [(elf.downfall, elf.desire) for elf in table.state.elves.values()]
    assert rolled == [("coward", "prove_worth"), ("heretic", "win_love")]
    assert "that Desire" in table.refused(3, "create_character", desire="win_love")


def test_a_table_may_share_desires():
    table = Table("agony-of-elves", 3, shared_desires=True)
    for seat in (1, 2):
        table.send(seat, "create_character", desire="stay")
    assert {elf.desire for elf in table.state.elves.values()} == {"stay"}


def test_there_is_exactly_one_keeper():
    assert "one Keeper" in Table("agony-of-elves", 2).refused(1, "create_character", role="mage")
    table = Table("agony-of-elves", 3)
    table.send(1, "create_character", role="keeper")
    assert "one Keeper" in table.refused(2, "create_character", role="keeper")


def test_the_heart_is_out_of_reach_before_the_crypt_and_lost_after_the_last_scene():
    table = company()
    for _ in range(4):
        assert "recover_heart" not in table.offered(0)
        table.send(0, "next_scene")
    table.send(0, "recover_heart")
    assert table.outcome["measures"]["scene_reached"] == 5
    assert road_runs_out().state.result == "heart_lost"


def test_a_stat_of_three_passes_two_times_in_three():
    table, trials = company("soldier"), 600
    passes = sum(
        table.arrange(miss=None).send(1, "roll_test", stat="strength")[-1].passed
        for _ in range(trials)
    )
    assert passes / trials == pytest.approx(2 / 3, abs=4 * sqrt(2 / 9 / trials))


def test_a_full_sheet_takes_no_more_facts_or_feelings_but_the_miss_can_be_settled():
    table, note = company(), (Prose("weary"),)
    full = replace(table.state.elves[1], facts=note * MOST_FACTS, feelings=note * MOST_FEELINGS)
    table.arrange(elves={1: full}).script(1).send(1, "roll_test", stat="strength")
    for kind in ("fact", "feeling"):
        assert table.refused(0, "propose_change", change={"kind": kind, kind: "one more"})
    table.send(0, "propose_change", change={"kind": "item"})
    assert "accept_change" in table.offered(1)


@pytest.mark.parametrize("seed", range(4))
def test_invariants(seed):
    grief = {}
    for state in Table("agony-of-elves", 2 + seed, seed=seed).states():
        elves = state.elves.values()
        assert (
            len({elf.downfall for elf in elves}) == len({elf.item for elf in elves}) == len(elves)
        )
        for seat, elf in state.elves.items():
            assert seat in grief or sum(elf.stats.values()) == 4
            assert grief.get(seat, 0) <= state.grief(seat).value <= 3
            grief[seat] = state.grief(seat).value
