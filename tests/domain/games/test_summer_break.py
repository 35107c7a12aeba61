import pytest

from domain.core import put, replace
from domain.games.summer_break.state import Danger
from services.conformance.table import Table

EIGHT_HP = ("walls", "elevated", "alarm", "electricity")
ARMED = ("elevated", "weapons", "electricity")


def kids(seats, feels=(1, 1, 1, 1)):
    """Each has Think 2, and the rest of their points in Do."""
    table = Table("summer-break", seats)
    for seat in range(seats):
        table.send(
            seat,
            "create_character",
            talents={"think": 2, "feel": feels[seat], "do": 4 - feels[seat]},
        )
    return table


def siege(danger, seats=2, traits=EIGHT_HP, **talents):
    """The order is seat order."""
    table = kids(seats, **talents)
    table.send(0, "propose_fort", traits=traits)
    table.script(list(Danger).index(danger) + 1, *range(6, 6 - seats, -1)).vote("yes")
    return table


def hp(table):
    return table.state.clocks["fort"].value, table.state.clocks["danger"].value


def worn(table, **left):
    for name, value in left.items():
        clocks = table.state.clocks
        table.arrange(clocks=put(clocks, name, replace(clocks[name], value=value)))
    return table


def turn(table, *faces, talent="do", **move):
    kid, narrator = table.state.defender, table.state.narrator
    if move.get("alarm"):
        table.send(kid, "kid_acts", talent=talent, **move)
        table.script(*faces).send(narrator, "danger_acts")
    else:
        table.send(narrator, "danger_acts")
        table.script(*faces).send(kid, "kid_acts", talent=talent, **move)
    return hp(table)


def test_four_kids_have_ten_points_and_the_samples_robot_drops_to_eight():
    assert "10 Fort Points" in kids(4).refused(0, "propose_fort", traits=(*ARMED, "alarm"))
    table = siege("robot", 4, ARMED)
    assert hp(table) == (6, 10)
    assert turn(table, 1, 2, talent="think", weapons=True) == (6, 8)
    assert "6 (2 + 2 for Think + 2 for weapons) beats the Robot’s 5 (1 + 4)" in table.told()


@pytest.mark.parametrize("traits", [(), ("walls", "walls")])
def test_a_fort_has_some_traits_and_none_twice(traits):
    assert "at least one" in kids(1).refused(0, "propose_fort", traits=traits)


@pytest.mark.parametrize(
    ("danger", "fort"), [("dragon", 3), ("beast", 4), ("robot", 3), ("shadow", 6)]
)
def test_a_special_adds_to_a_lost_contest(danger, fort):
    assert turn(siege(danger), 6, 3) == (fort, 8)


def test_a_tie_does_nothing_unless_it_fires_the_special():
    assert turn(siege("dragon"), 4, 3) == (8, 8)
    assert turn(siege("dragon"), 6, 5) == (5, 8)


def test_the_special_lands_before_the_kids_effect():
    table = worn(siege("dragon"), fort=3, danger=2)
    assert turn(table, 6, 6) == (0, 2)
    assert table.state.result == "childhood_lost"


def test_the_alarm_puts_the_kids_effect_first():
    table = worn(siege("dragon"), fort=3, danger=2)
    turn(table, 6, 6, alarm=True)
    table.send(0, "choose_effect", effect="damage")
    assert (hp(table), table.state.result) == ((3, 0), "innocence_kept")


def test_the_alarm_is_one_use_and_the_special_still_follows():
    table = siege("dragon")
    assert turn(table, 6, 6, alarm=True) == (5, 6)
    table.refused(1, "kid_acts", talent="do", alarm=True)


def test_the_clown_costs_one_for_each_total_of_five_or_less():
    table = siege("clown", 3, feels=(0, 2, 4))
    assert turn(table, 6, 5, 5, 4, 1) == (6, 9)


def test_the_aliens_second_attack_neither_chains_nor_rewards():
    assert turn(siege("alien"), 6, 1, 6, 1) == (4, 8)
    assert turn(siege("alien"), 6, 1, 1, 6) == (6, 8)


def test_electricity_is_lost_once_with_its_share_of_the_maximum():
    table = siege("robot")
    assert [turn(table, 6, 5), turn(table, 6, 5)] == [(5, 8), (4, 8)]
    assert table.state.clocks["fort"].size == 6


def test_sorrow_spares_its_own_roll_and_does_not_stack():
    table = siege("shadow")
    assert turn(table, 6, 6) == (8, 6)
    assert turn(table, 4, 3) == (8, 6)
    assert turn(table, 6, 6) == (6, 6)
    turn(table, 4, 3)
    assert turn(table, 4, 5) == (6, 6)


def test_a_repair_is_offered_for_a_damaged_fort_unless_weapons_were_used():
    table = worn(siege("beast", 4, ARMED), fort=2)
    assert turn(table, 1, 6, weapons=True) == (2, 8)
    turn(table, 1, 6)
    table.send(1, "choose_effect", effect="repair")
    assert hp(table) == (3, 8)
    assert (table.state.hits, table.state.repairs) == ({0: 1}, {1: 1})


@pytest.mark.parametrize("seed", range(12))
def test_invariants(seed):
    table, before = Table("summer-break", seed % 4 + 1, seed=seed), 10
    for state in table.states():
        if state.clocks:
            fort, danger = hp(table)
            assert 0 <= fort <= state.clocks["fort"].size
            assert 0 <= danger <= before
            assert fort or danger
            before = danger


def test_do_3_beats_a_danger_of_two_kids_21_times_in_36():
    table, turns, exact, wins = siege("shadow"), 400, 21 / 36, 0
    for _ in range(turns):
        wins += turn(worn(table, fort=8, danger=8).arrange(sorrowful=()))[1] == 6
    assert wins / turns == pytest.approx(exact, abs=4 * (exact * (1 - exact) / turns) ** 0.5)
