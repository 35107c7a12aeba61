from math import sqrt

import pytest

from domain.games.event_planning_in_zero_g.state import MOST_REMOVALS_A_SEAT, Phase, Result, Role
from services.conformance.table import Table

SLUG = "event-planning-in-zero-g"


def staffed(specialists, *, planner=True):
    """Specialists sit from seat 0, and any Planner last."""
    table = Table(SLUG, specialists + planner)
    for seat, role in enumerate(list(Role)[1 : specialists + 1]):
        table.send(seat, "choose_role", role=role)
    if planner:
        table.send(specialists, "choose_role", role="party_planner")
    return table


def prepared(*faces):
    table = staffed(len(faces)).play_until(lambda state: state.phase is Phase.PREP)
    for seat, face in enumerate(faces):
        table.script(face).send(seat, "roll_prep")
    return table.play_until(lambda state: state.phase is Phase.CLOSING)


SCRIPTED = [lambda: prepared(6, 6).play_out()]


@pytest.mark.parametrize(("number", "plans"), [(1, "ABBCCZ"), (3, "BBABBC"), (6, "ZCCBBA")])
def test_the_distance_sets_the_plan(number, plans):
    table = staffed(6)
    for seat in range(6):
        table.send(seat, "pitch")
        table.script(seat + 1).send(6, "assign_number", number=number)
    assert "".join(table.state.plans.values()) == plans


@pytest.mark.parametrize(
    ("faces", "result", "problems"),
    [
        ((1, 2, 6), "happy_molting", 0),
        ((1,), "happy_molting", 0),
        ((6, 6, 6), "massive_failure", 1),
        ((4, 4, 1, 1), "drama", 2),
        ((3, 3, 3, 5), "drama", 1),
    ],
)
def test_matches_alone_decide_the_party(faces, result, problems):
    outcome = prepared(*faces).play_out().outcome
    assert (outcome["result"], outcome["measures"]["problems"]) == (result, problems)


def test_problems_are_told_lowest_first_and_only_by_those_in_them():
    table = prepared(5, 2, 5, 2, 5, 3)
    for group in ([1, 3], [0, 2, 4]):
        assert [seat for seat in range(7) if "narrate_ending" in table.offered(seat)] == group
        for seat in group:
            table.send(seat, "narrate_ending")
    assert (table.outcome["result"], table.outcome["fates"]["5"]) == ("drama", "triumphed")


def test_with_no_planner_all_get_plan_z_and_nothing_is_rolled():
    table = staffed(3, planner=False).play_out()
    assert (table.state.result, list(table.state.plans.values())) == ("massive_failure", ["Z"] * 3)
    assert "DiceRolled" not in {type(entry.event).__name__ for entry in table.session.entries}


def test_only_an_eighth_specialist_repeats_a_specialty():
    table = Table(SLUG, 8)
    for seat, role in enumerate(list(Role)[1:]):
        assert seat == 0 or "Another seat" in table.refused(seat, "choose_role", role="food")
        table.send(seat, "choose_role", role=role)
    table.send(7, "choose_role", role="food")
    assert len(table.state.specialists) == 8


def test_anyone_takes_out_a_detail_or_anything_else_without_a_vote():
    table = Table(SLUG, 2)
    table.send(0, "add_detail", text="space wasps")
    table.send(1, "remove_element", element=0)
    table.send(1, "remove_element", element="humans")
    listed = {each["title"]: each for each in table.view()["board"]}
    assert "A guide to the galaxy" not in listed
    assert [item["text"] for item in listed["Not in this game"]["items"]] == [
        "humans",
        "space wasps",
    ]


def test_three_specialists_avoid_a_match_five_times_in_nine():
    table = staffed(3).play_until(lambda state: state.phase is Phase.PREP)
    trials, exact, happy = 400, 5 / 9, 0
    for _ in range(trials):
        table.arrange(phase=Phase.PREP, preps={}, problems=())
        for seat in range(3):
            table.send(seat, "roll_prep")
        happy += table.state.verdict is Result.HAPPY_MOLTING
    assert happy / trials == pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / trials))


def test_a_seat_that_has_taken_out_its_share_can_still_remove_a_listed_detail():
    table = Table(SLUG, 2)
    table.send(1, "add_detail", text="space wasps")
    for _ in range(MOST_REMOVALS_A_SEAT):
        table.send(0, "remove_element", element="humans")
    assert "at most 50" in table.refused(0, "remove_element", element="spiders")
    table.send(0, "remove_element", element=0)
    table.send(1, "remove_element", element="spiders")
    assert table.state.details[0].is_removed


@pytest.mark.parametrize("seats", range(2, 9))
def test_invariants(seats):
    state = Table(SLUG, seats, seed=seats).play_out().state
    assert tuple(state.plans) == state.specialists
    assert sorted(state.preps) == ([] if state.planner is None else list(state.specialists))
    troubled = [seat for group in state.problems for seat in group]
    assert len(troubled) == len(set(troubled))
    assert len(state.problems) <= 3
