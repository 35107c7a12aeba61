from itertools import pairwise

import pytest

from domain.games.absolution_in_brass.lists import DISTAL, MEDIAL, PROXIMAL
from domain.games.absolution_in_brass.state import Phase
from services.conformance.table import Table

SLUG = "absolution-in-brass"


def until(table, phase):
    return table.play_until(lambda state: state.phase is phase)


def setting_out(seats):
    table = until(Table(SLUG, seats), Phase.FIRST_SHARD)
    table.send(1, "propose_start", shard="half_smile", wronged=0)
    table.vote("yes")
    return table


def in_camp(seats, censured):
    """Seat 0 is Wronged first. The last camp's hardships are all told."""
    table = setting_out(seats)
    for seat in censured:
        until(table, Phase.CENSURE).send(table.state.here.wronged, "censure", seat=seat)
        table.play_until(lambda state: not state.yet_to_camp)
    return table


def judged(*yeses):
    seats = len(yeses)
    table = in_camp(seats, [*range(1, seats), 0])
    table.send(0, "march_to_battle")
    for seat, wanted in enumerate(yeses):
        table.send(seat, "ask_forgiveness")
        others = table.state.others(seat)
        table.vote({other: "yes" if n < wanted else "no" for n, other in enumerate(others)})
    return table


def longer(answer="yes"):
    table = in_camp(3, [1, 2, 0])
    table.send(1, "propose_longer_march")
    assert "march_to_battle" not in table.offered(0)
    table.vote({0: "yes", 2: answer})
    return table


SCRIPTED = [longer, lambda: judged(0, 1, 1).play_out(), lambda: judged(2, 2, 2).play_out()]


@pytest.mark.parametrize("initial", ["", "AB", "7"])
def test_an_initial_is_one_letter(initial):
    assert "initial" in Table(SLUG, 3).refused(0, "create_character", initial=initial)


def test_the_start_is_proximal_and_needs_every_yes():
    table = until(Table(SLUG, 3), Phase.FIRST_SHARD)
    assert "Proximal" in table.refused(0, "propose_start", shard="silence")
    table.send(0, "propose_start")
    table.vote({1: "yes", 2: "no"})
    assert not table.state.crossings
    assert "propose_start" in table.offered(2)


def test_the_wronged_neither_confesses_nor_censures_early_or_themselves():
    table = until(setting_out(3), Phase.MEMORIES)
    table.refused(0, "confess", meant_it=True)
    table.send(2, "confess", meant_it=True)
    table.refused(2, "confess", meant_it=False)
    table.refused(0, "censure", seat=2)
    table.send(1, "confess", meant_it=False)
    table.refused(0, "censure", seat=0)
    table.send(0, "censure", seat=2)
    assert table.view()["waiting_on"] == [2]


def test_three_seats_in_a_ring_reach_the_battle_after_three_shards():
    table = in_camp(3, [1, 2, 0])
    for crossing, group in zip(table.state.crossings, (PROXIMAL, MEDIAL, DISTAL), strict=True):
        assert crossing.shard in group
    assert "march_to_battle" in table.offered(0) - table.offered(1)
    assert "choose_shard" not in table.offered(0)


def test_two_seats_cannot_censure_each_other_for_ever():
    table = until(in_camp(4, [1, 0]), Phase.CENSURE)
    assert "never been Wronged" in table.refused(0, "censure", seat=1)
    table.send(0, "censure", seat=2)
    assert table.state.here.censured == 2


def test_the_fifth_shard_is_the_last_and_sacrifices_add_up():
    table = in_camp(4, [1, 0, 2, 3, 0])
    assert len(table.state.sacrifices(0)) == 2
    assert "propose_longer_march" not in table.offered(1)
    assert "march_to_battle" in table.offered(0)


def test_an_agreed_longer_march_adds_one_new_shard():
    table = longer()
    table.refused(0, "march_to_battle")
    table.refused(0, "choose_shard", shard=table.state.here.shard)
    table.send(0, "choose_shard")
    assert len(until(table, Phase.BATTLE).state.crossings) == 4


def test_one_no_leaves_the_band_bound_for_battle():
    table = longer("no")
    table.refused(1, "propose_longer_march")
    assert "march_to_battle" in table.offered(0)


@pytest.mark.parametrize(
    ("yeses", "result", "freed"),
    [
        ((2, 1, 0), "some_freed", [0]),
        ((3, 2, 2, 2), "all_freed", [0, 1, 2, 3]),
        ((1, 1, 1, 0), "none_freed", []),
    ],
)
def test_two_yeses_mean_freedom(yeses, result, freed):
    outcome = judged(*yeses).play_out().outcome
    assert outcome["result"] == result
    assert [int(seat) for seat, fate in outcome["fates"].items() if fate == "freed"] == freed
    conduct = outcome["measures"]["conduct"].values()
    assert tuple(each["forgiveness_received"] for each in conduct) == yeses


def test_only_the_freed_remember_a_joy():
    table = judged(2, 1, 0)
    table.refused(1, "tell_fate", joy="June.")
    table.send(0, "tell_fate", joy="June.")
    assert "carries one joy into battle: June." in table.told()


@pytest.mark.parametrize("seed", range(6))
def test_the_censured_is_wronged_next_and_all_are_wronged_before_the_battle(seed):
    *_, state = Table(SLUG, 3 + seed % 2, seed=seed).states()
    assert not state.never_wronged
    assert all(each.capability and each.censured != each.wronged for each in state.crossings)
    assert all(last.censured == this.wronged for last, this in pairwise(state.crossings))
    assert len({each.shard for each in state.crossings}) == len(state.crossings)


def test_each_plea_is_answered_once_in_the_story():
    answers = [
        event["data"]["type"]
        for event in judged(0, 1, 2, 3).events(0, open=True)
        if event["data"]["type"] in ("BallotClosed", "PleaAnswered")
        and event["beat"] in ("story", "turning_point")
    ]
    assert answers == ["PleaAnswered", "BallotClosed", "BallotClosed", "PleaAnswered"]
