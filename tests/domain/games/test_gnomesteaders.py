from math import sqrt

import pytest

from domain.core import replace
from domain.games.gnomesteaders.lists import Season
from domain.games.gnomesteaders.state import Phase
from services.conformance.table import Table


def founded(seats=3):
    """Seat 0 is a spring Warrior."""
    table = Table("gnomesteaders", seats)
    table.send(0, "create_character", occupation="warrior", season="spring")
    return table.play_until(lambda state: state.chapter == 1)


def roll(table, seat, season, die):
    if table.arrange(turn=seat).state.problem is None:
        table.send(seat, "pose_problem", kind="nature")
    table.script(die).send(seat, "face_problem", season=season)


def take_turn(table, seat, season, die):
    roll(table, seat, season, die)
    table.send(seat, "tell_aftermath")


def stressed(*seasons):
    table = founded(2)
    gnome = replace(table.state.gnomes[0], stresses=tuple(map(Season, seasons)))
    return table.arrange(gnomes={**table.state.gnomes, 0: gnome})


def interlude(*seasons):
    table = stressed(*seasons)
    for _ in range(4):
        take_turn(table, 1, "winter", 6)
    return table


def test_a_failure_stresses_the_season_and_passes_the_problem_on():
    table = founded()
    take_turn(table, 0, "winter", 2)
    assert table.state.gnomes[0].stresses == ("winter",)
    assert table.offered(1) == {"face_problem", "narrate"}
    take_turn(table, 1, "fall", 5)
    assert (table.state.events_done, table.state.events_a_chapter) == (1, 6)
    assert "pose_problem" in table.offered(2)
    table.arrange(turn=0).send(0, "pose_problem")
    assert "not stressed" in table.refused(0, "face_problem", season="winter")


def test_an_occupation_adds_one_once_a_chapter():
    table = founded(2)
    roll(table, 0, "winter", 6)
    assert "boost_roll" not in table.offered(0)
    table.send(0, "tell_aftermath")
    roll(table, 0, "winter", 3)
    table.send(0, "boost_roll")
    table.send(0, "tell_aftermath")
    state = table.state
    assert (state.events_done, state.gnomes[0].stresses, state.saving_boosts) == (2, (), 1)
    roll(table, 0, "winter", 4)
    assert "once a chapter" in table.refused(0, "boost_roll")
    table.send(0, "tell_aftermath")
    take_turn(table, 0, "winter", 4)
    roll(table, 0, "winter", 3)
    assert (table.state.chapter, "boost_roll" in table.offered(0)) == (2, True)


def test_a_gnomes_own_season_takes_two_failures():
    table = founded()
    for die in (1, 6, 3):
        assert not table.state.gnomes[0].stresses
        take_turn(table, 0, "spring", die)
    gnome = table.state.gnomes[0]
    assert (gnome.stresses, gnome.has_stumbled) == (("spring",), False)


def test_recovery_may_need_help_or_make_things_worse():
    table = interlude("winter", "summer")
    table.script(3).send(0, "work_through", season="winter", companion=1)
    assert table.offered(0) == {"narrate"}
    table.send(1, "give_help", seat=0)
    table.script(1).send(0, "work_through", season="summer", companion=1)
    table.send(0, "take_stress", season="spring")
    state = table.state
    assert (state.chapter, state.turn, state.gnomes[0].stresses) == (2, 0, ("summer", "spring"))


def test_four_stresses_roll_without_a_season_and_gain_no_more():
    table = stressed(*Season)
    take_turn(table, 0, None, 1)
    assert (table.state.stress_gained, table.state.turn) == (0, 1)
    table = interlude(*Season)
    table.script(1).send(0, "work_through", season="fall", companion=1)
    table.script(4).send(0, "work_through", season="winter", companion=1)
    table.send(0, "skip_recovery")
    assert (table.state.chapter, table.state.gnomes[0].unstressed) == (2, ["winter"])


def test_occupations_are_all_different():
    table = Table("gnomesteaders", 2)
    table.send(0, "create_character", occupation="sage")
    assert "Another gnome" in table.refused(1, "create_character", occupation="sage")


@pytest.mark.parametrize(
    ("stays", "result"),
    [((True, True), "all_stayed"), ((True, False), "some_left"), ((False, False), "all_left")],
)
def test_farewells_run_from_the_last_seat_to_the_first(stays, result):
    table = founded(2).play_until(lambda state: state.phase is Phase.FAREWELLS)
    assert "say_farewell" not in table.offered(0)
    for seat in (1, 0):
        table.send(seat, "say_farewell", stays=stays[seat])
    assert table.state.result == result


def test_a_stress_lifts_five_times_in_six():
    table, trials, exact = interlude("winter", "fall"), 400, 5 / 6
    ready, lifted = table.state, 0
    for _ in range(trials):
        table.arrange(gnomes=ready.gnomes, tries=ready.tries, recoveries={})
        table.send(0, "work_through", season="winter", companion=1)
        if "give_help" in table.offered(1):
            table.send(1, "give_help")
        lifted += "winter" not in table.state.gnomes[0].stresses
    assert lifted / trials == pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / trials))


def test_the_board_shows_an_open_problem_to_whoever_inherits_it():
    table = founded()
    table.send(0, "pose_problem", kind="nature", text="A mole is in the cellar.")
    take_turn(table, 0, "winter", 2)
    assert "A mole is in the cellar." in str(table.view(1)["board"])


@pytest.mark.parametrize("seats", range(2, 6))
def test_invariants(seats):
    table = Table("gnomesteaders", seats, seed=seats)
    for state in table.states():
        assert sum(problem.solver is None for problem in state.problems) <= 1
        assert all(len(set(each.stresses)) == len(each.stresses) for each in state.gnomes.values())
    assert sum(problem.solver is not None for problem in table.state.problems) == 6 * seats
