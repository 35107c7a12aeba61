from collections import Counter
from math import sqrt

import pytest

from domain.core.prose import digests_in
from domain.games.a_machine_larger_than_you.lists import Action, Gear, Proficiency
from domain.games.a_machine_larger_than_you.offers import (
    MOST_CHALLENGES,
    MOST_EVIDENCE,
    MOST_ROUNDS_BY_HAND,
)
from domain.games.a_machine_larger_than_you.state import gear_of, hope_of
from services.conformance.table import Table

SLUG = "a-machine-larger-than-you"
SHEET = {
    "position": "personnel",
    "unmatched": "command",
    "talented": "dialogue",
    "others": ["shoot", "intel"],
}
ACTIONS = {
    "unmatched": "command",
    "talented": "dialogue",
    "all_right": "threaten",
    "bad": "stealth",
}
AGAINST_ROCK = {"W": "paper", "T": "rock", "L": "scissors"}
TYRANNY_UP, TYRANNY_DOWN = ({"type": "tyranny", "change": change} for change in (1, -1))


def at_work(seats=3):
    table = Table(SLUG, seats)
    for seat in range(1, seats):
        table.send(seat, "create_officer", **SHEET)
    table.send(0, "frame_scene")
    return table


def resisting(seats=3):
    table = at_work(seats)
    table.send(0, "disclose_evidence")
    return table


def challenge(table, rating, throws="", **fields):
    table.send(0, "set_challenge", seat=1, action=ACTIONS[rating], **fields)
    for throw in throws:
        table.send(0, "throw", hand="rock")
        table.send(1, "throw", hand=AGAINST_ROCK[throw])
    return table


def threat(fate=None):
    return {"type": "gear", "seat": 1, "bond": 0, "gear": "threat", "fate": fate}


def hope(change, seat=1):
    return {"type": "hope", "seat": seat, "change": change}


def readings(table):
    """Seat 1's Hope, and its first Bond's Terror and Threat."""
    return [
        table.state.clocks[name].value
        for name in (hope_of(1), *(gear_of(1, 0, gear) for gear in Gear))
    ]


def visit(table):
    table.send(0, "cut_scene")
    table.send(1, "state_want", visit=0)
    table.send(0, "frame_scene", seat=1)


def all_broken():
    table = resisting()
    table.send(
        0, "adjust", steps=[threat()] * 4 + [threat("taken")] + [hope(-1)] * 6 + [hope(-1, 2)] * 7
    )
    table.send(0, "end_game")
    return table


SCRIPTED = [all_broken]


@pytest.mark.parametrize(("seats", "tyranny"), [(3, 12), (6, 18)])
def test_tyranny_starts_by_the_number_of_officers(seats, tyranny):
    assert Table(SLUG, seats).state.tyranny.value == tyranny


@pytest.mark.parametrize(
    "wrong",
    [
        {"talented": "command"},
        {"unmatched": "shoot"},
        {"others": ["threaten", "shoot"]},
        {"others": ["shoot", "shoot"]},
    ],
)
def test_an_officers_actions_follow_the_position(wrong):
    assert "two different actions" in Table(SLUG, 3).refused(1, "create_officer", **SHEET | wrong)


def test_a_relationship_has_four_words_at_most():
    bonds = [{"name": "Ada", "relationship": "one two three four five", "enjoys": "tea"}] * 3
    assert "4 words" in Table(SLUG, 3).refused(1, "create_officer", **SHEET, bonds=bonds)


def test_nothing_turns_before_the_evidence():
    assert at_work().offered(0) == {"disclose_evidence", "narrate"}


@pytest.mark.parametrize(
    ("rating", "throws", "verdict", "flourish"),
    [
        ("all_right", "WTLWW", "success_at_cost", True),
        ("talented", "WTLWW", "success", True),
        ("unmatched", "WTLW", "success_at_cost", False),
        ("bad", "WTLWWW", "success_at_cost", True),
        ("all_right", "WWW", "success", False),
        ("all_right", "WTWLL", "failure", False),
        ("talented", "LWWW", "success", True),
        ("talented", "LLL", "failure", False),
        ("unmatched", "TTT", "success", False),
    ],
)
def test_a_challenge_is_counted_by_rating(rating, throws, verdict, flourish):
    (resolved,) = challenge(resisting(), rating, throws).state.challenges
    assert (resolved.verdict, resolved.flourishes) == (verdict, flourish)


def test_a_bad_action_needs_one_more_win():
    assert challenge(resisting(), "bad", "WTLWW").state.challenge.score == "3 of 4 wins and 1 loss"


def test_a_challenge_needs_three_wins_or_more():
    assert "from 3" in resisting().refused(0, "set_challenge", wins=2)


def test_a_throw_is_sealed_until_both_are_in():
    twins = [challenge(resisting(), "bad") for _ in range(2)]
    for table, hand in zip(twins, ("rock", "paper"), strict=True):
        table.send(1, "throw", hand=hand)
        assert "throw" not in table.offered(1)
    for viewer in (0, 2, None):
        assert twins[0].known_to(viewer) == twins[1].known_to(viewer)
    assert twins[0].known_to(1) != twins[1].known_to(1)


def test_an_automatic_throw_is_drawn_after_the_other_side_has_thrown():
    table = challenge(resisting(), "all_right")
    assert len(table.send(0, "throw", hand="auto")) == 1
    for _ in range(3):
        table.script("rock").send(1, "throw", hand="paper")
    assert table.state.challenges[0].verdict == "success"
    assert "throw" in challenge(table, "all_right").offered(0)


def test_defiance_must_move_a_gear_or_tyranny_before_the_cut():
    table = challenge(resisting(), "all_right", "WWW", defiant=True)
    table.send(0, "adjust", steps=[hope(1)])
    assert "must move" in table.refused(0, "cut_scene")
    table.send(0, "adjust", steps=[threat()])
    assert "cut_scene" in table.offered(0)


def test_a_gear_that_runs_out_goes_back_to_six_and_costs_hope():
    table = resisting()
    table.refused(0, "adjust", steps=[threat()] * 5)
    table.refused(0, "adjust", steps=[threat("harmed")])
    assert readings(table) == [7, 6, 5]
    table.send(0, "adjust", steps=[threat()] * 4 + [threat("harmed"), threat()])
    assert readings(table) == [6, 6, 5]


def test_a_lost_bond_is_neither_turned_nor_visited():
    table, losing = resisting(), [threat()] * 4 + [threat("fled")]
    table.send(0, "cut_scene")
    table.send(1, "state_want", visit=0)
    table.refused(0, "adjust", steps=[*losing, threat()])
    table.send(0, "adjust", steps=losing)
    assert table.state.wants == {}
    assert "still here" in table.refused(1, "state_want", visit=0)


def test_a_visit_restores_hope_and_gears_up_to_six():
    table = resisting()
    table.send(0, "adjust", steps=[threat()] * 2)
    visit(table)
    assert readings(table) == [8, 6, 4]


def test_a_challenge_comes_between_two_visits():
    table = resisting()
    visit(table)
    challenge(table, "bad", "LL")
    visit(table)
    table.send(0, "cut_scene")
    assert "faced a Challenge" in table.refused(1, "state_want", visit=1)


def test_excess_is_lost_and_a_tyranny_that_cannot_fall_has_not_moved():
    table = resisting()
    table.send(0, "adjust", steps=[hope(1)] * 20)
    table.send(0, "adjust", steps=[TYRANNY_DOWN] * 20)
    assert (readings(table)[0], table.state.tyranny.value) == (20, 1)
    challenge(table, "unmatched", "WWW", defiant=True).send(0, "adjust", steps=[TYRANNY_DOWN])
    assert table.state.gears_owed


def test_an_officer_without_hope_only_narrates():
    table = resisting()
    table.refused(0, "adjust", steps=[hope(-1)] * 7 + [hope(1)])
    table.send(0, "adjust", steps=[hope(-1)] * 7)
    table.send(0, "cut_scene")
    assert table.offered(1) == {"narrate"}
    table.refused(0, "adjust", steps=[threat()])


def test_the_last_officer_to_break_ends_it():
    assert all_broken().state.result == "all_broken"


def test_tyranny_at_twenty_breaks_everyone_and_drops_later_steps():
    table = resisting(6)
    table.send(0, "adjust", steps=[TYRANNY_UP, TYRANNY_UP, TYRANNY_DOWN, hope(1)])
    assert (table.state.tyranny.value, table.state.unbroken, readings(table)[0]) == (20, [], 7)
    table.refused(0, "end_game", result="jammed")
    table.send(0, "end_game")
    assert (table.state.result, table.state.peak_tyranny) == ("tyranny_complete", 20)


@pytest.mark.parametrize("seed", range(3))
def test_invariants(seed):
    for state in Table(SLUG, 4, seed=seed).states():
        assert all(each.least <= each.value <= each.size for each in state.clocks.values())
        assert all(each.losses <= 2 for each in state.challenges)
    for officer in state.officers.values():
        ratings = Counter(map(officer.proficiency, Action))
        assert [ratings[each] for each in Proficiency] == [1, 1, 3, 6]


@pytest.mark.parametrize(
    ("rating", "exact"),
    [("unmatched", 16 / 27), ("talented", 1 / 2), ("all_right", 5 / 16), ("bad", 3 / 16)],
)
def test_the_odds_of_three_wins(rating, exact):
    table, trials = resisting(), 150
    for _ in range(trials):
        challenge(table, rating)
        table.send(0, "throw", hand="auto")
        table.send(1, "throw", hand="auto")
    succeeded = sum(each.verdict != "failure" for each in table.state.challenges)
    assert abs(succeeded / trials - exact) < 4 * sqrt(exact * (1 - exact) / trials)


def test_endless_ties_are_left_to_chance():
    table = challenge(resisting(), "all_right", "T" * MOST_ROUNDS_BY_HAND)
    assert "left to chance" in table.refused(1, "throw", hand="rock")
    for seat in (0, 1):
        table.send(seat, "throw", hand="auto")
    assert table.state.challenges[0].verdict


def test_a_story_with_no_room_left_can_still_end():
    table = challenge(resisting(), "all_right", "WWW")
    state = table.state
    table.arrange(
        challenges=state.challenges * MOST_CHALLENGES, evidence=state.evidence * MOST_EVIDENCE
    )
    assert table.offered(0) == {"adjust", "cut_scene", "end_game", "narrate"}


def test_the_keepsake_does_not_repeat_the_story():
    table = resisting()
    state = table.state
    told = digests_in(state.evidence)
    keepsake = list(table.session.rules.keepsake(state))
    assert told
    assert keepsake
    assert set(told).isdisjoint(digests_in(keepsake))
