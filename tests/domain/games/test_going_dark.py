from collections import Counter
from math import sqrt

import pytest

from domain.games.going_dark.lists import Location, Objective, Opposition, Question
from domain.games.going_dark.offers import MOST_MOVES
from domain.games.going_dark.state import Grade, Mission, Modifier
from projections.recap import as_markdown, recap_of
from projections.viewer import WATCHER
from services.conformance.table import Table

SHEET = {"combat": 1, "observation": 0, "technical": 1, "interpersonal": -1}


def in_scene(equipment="smoke_grenade", seats=4):
    table = Table("going-dark", seats)
    for seat in range(1, seats):
        table.send(seat, "create_agent", equipment=equipment, **SHEET)
    table.send(1, "design_agency")
    table.send(0, "set_mission")
    table.send(0, "frame_scene")
    return table


def roll(table, faces, move, attribute, seat=1, **fields):
    return table.script(*faces).send(seat, "make_move", move=move, attribute=attribute, **fields)[1]


def health(table, seat=1):
    return [track.value for track in table.state.health(seat)]


def answer_all(table, met, spared):
    for question, yes in zip(Question, (met, spared, None, None), strict=True):
        table.send(1, "answer_debrief", question=question, yes=yes, text="It is in the file.")


@pytest.mark.parametrize(
    ("faces", "attribute", "total", "result"),
    [
        ((4, 5), "combat", 10, "success"),
        ((4, 4), "combat", 9, "partial"),
        ((4, 4), "interpersonal", 7, "partial"),
        ((3, 4), "interpersonal", 6, "miss"),
    ],
)
def test_a_move_is_graded_at_seven_and_ten(faces, attribute, total, result):
    move = roll(in_scene(), faces, "engage", attribute)
    assert (move.total, move.result) == (total, result)


def test_attributes_take_the_printed_spread():
    assert "+1, +1, 0" in Table("going-dark", 2).refused(
        1, "create_agent", **SHEET | {"observation": 1}
    )


def test_the_mission_waits_for_the_team_and_is_rolled_on_three_dice():
    table = Table("going-dark", 2)
    table.refused(0, "design_agency", specializations=["security", "security"])
    table.send(0, "design_agency")
    table.refused(0, "set_mission")
    table.send(1, "create_agent")
    table.script(3, 2, 6).send(0, "set_mission")
    assert table.state.mission == Mission(Objective.BOMB, Location.YACHT, Opposition.CYBERCRIMINAL)
    assert "design_agency" not in table.offered(0)
    assert "make_move" not in table.offered(1)


@pytest.mark.parametrize(
    ("move", "attribute"), [("engage", "technical"), ("apply_training", "combat")]
)
def test_a_move_keeps_to_its_attributes(move, attribute):
    assert "is rolled with" in in_scene().refused(1, "make_move", move=move, attribute=attribute)


@pytest.mark.parametrize(
    ("gear", "move", "attribute", "total"),
    [
        ("lockpick", "apply_training", "technical", 7),
        ("computer", "evasion", "technical", 7),
        ("snake_cam", "evasion", "observation", 6),
    ],
)
def test_gear_adds_one_when_claimed(gear, move, attribute, total):
    table = in_scene(gear)
    assert roll(table, (2, 3), move, attribute, use_gear=True).total == total
    assert roll(table, (2, 3), move, attribute).total == total - 1


@pytest.mark.parametrize(
    ("gear", "attribute"),
    [
        ("lockpick", "technical"),
        ("computer", "combat"),
        ("snake_cam", "technical"),
        ("night_lens", "observation"),
    ],
)
def test_gear_that_cannot_fit_is_refused(gear, attribute):
    assert "Gear counts only" in in_scene(gear).refused(
        1, "make_move", move="evasion", attribute=attribute, use_gear=True
    )


def test_modifiers_from_different_agents_add_up_and_are_used_once():
    table = in_scene()
    roll(table, (3, 3), "aid", "combat", seat=2, target=1)
    roll(table, (6, 6), "interfere", "combat", seat=3, target=1)
    assert roll(table, (5, 5), "evasion", "observation").total == 9
    assert roll(table, (5, 5), "evasion", "observation").total == 10


def test_a_second_modifier_from_one_agent_replaces_the_first():
    table = in_scene()
    for move in ("aid", "aid", "interfere"):
        roll(table, (6, 6), move, "combat", seat=2, target=1)
    assert table.state.modifiers == (Modifier(2, 1, -2),)


def test_a_miss_or_a_non_player_target_changes_no_number():
    table = in_scene()
    roll(table, (2, 3), "aid", "combat", target=2)
    roll(table, (6, 6), "interfere", "combat", target="the guard")
    assert table.state.modifiers == ()


def test_plate_goes_before_vigor_and_the_dead_only_talk():
    table = in_scene("body_armour")
    table.send(0, "deal_harm", seat=1, amount=5)
    assert health(table) == [0, 2]
    table.send(0, "deal_harm", seat=1, amount=3)
    assert health(table) == [0, 0]
    assert table.offered(1) == {"narrate"}
    for target in (1, 2):
        table.refused(2, "make_move", move="aid", attribute="combat", target=target)


def test_the_last_death_starts_the_debrief_and_the_dead_may_have_succeeded():
    table = in_scene(seats=2)
    table.send(0, "deal_harm", seat=1, amount=6)
    assert "fallout" in table.refused(1, "answer_debrief", question="collateral", yes=False)
    answer_all(table, True, True)
    table.send(0, "close_debrief")
    assert table.state.result == "clean_success"


@pytest.mark.parametrize(
    ("met", "spared", "result"),
    [(True, True, "clean_success"), (True, False, "messy_success"), (False, True, "failure")],
)
def test_the_latest_answers_decide_the_outcome(met, spared, result):
    table = in_scene()
    table.send(0, "end_mission")
    table.refused(0, "close_debrief")
    answer_all(table, not met, not spared)
    answer_all(table, met, spared)
    table.send(0, "close_debrief")
    assert table.state.result == result


@pytest.mark.parametrize("seed", range(3))
def test_invariants(seed):
    before = {}
    for state in Table("going-dark", 5, seed=seed).states():
        for seat in state.agents:
            plate, vigor = (track.value for track in state.health(seat))
            assert vigor == 3 or plate == 0
            assert 0 <= plate + vigor <= before.get(seat, 7)
            before[seat] = plate + vigor
        assert len({(each.giver, each.target) for each in state.modifiers}) == len(state.modifiers)


def test_the_odds_of_a_move_at_plus_one():
    table, trials = in_scene(seats=2), 600
    results = Counter(roll(table, (), "engage", "combat").result for _ in range(trials))
    for grade, ways in {Grade.SUCCESS: 10, Grade.PARTIAL: 16, Grade.MISS: 10}.items():
        exact = ways / 36
        assert abs(results[grade] / trials - exact) < 4 * sqrt(exact * (1 - exact) / trials)


def test_the_recap_names_only_the_agency_that_was_kept():
    table = Table("going-dark", 2)
    for name in ("Draft Office", "Final Office"):
        table.send(1, "design_agency", name=name)
    recap = as_markdown(recap_of(table.session, WATCHER), table.sandbox.words)
    assert (recap.count("Draft Office"), recap.count("Final Office")) == (0, 1)


def test_a_mission_with_no_moves_left_can_still_end():
    table = in_scene()
    roll(table, (6, 6), "engage", "combat")
    table.arrange(moves=table.state.moves * MOST_MOVES)
    assert table.offered(1) == {"narrate"}
    assert "end_mission" in table.offered(0)


def test_the_odds_shown_for_a_move_count_pending_aid():
    table = in_scene()
    roll(table, (5, 5), "aid", "combat", seat=2, target=1)
    engage = next(each for each in table.view(1)["actions"] if each["label"] == "Engage")
    assert engage["schema"]["properties"]["attribute"]["x-hints"] == [
        "force at +2: 83%",
        "talk at 0: 58%",
    ]
