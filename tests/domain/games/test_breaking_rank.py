from math import sqrt

import pytest

from domain.games.breaking_rank.state import LARGEST_POOL, Phase, Pool
from services.conformance.table import Table

GIFTS = [{"thing": thing, "giver": "my aunt"} for thing in ("map", "watch", "spell")]
AGENT = {"career": "agent", "skills": ["dodging", "disguises", "underworld"], "gifts": GIFTS}


def party():
    table = Table("breaking-rank", 3)
    for seat in (1, 2):
        table.send(seat, "create_character", **AGENT, fourth_skill="medicine")
    return table


def on_the_way_out():
    """Seat 1 has kept its skills, and seat 2 its gifts."""
    table = party()
    table.send(0, "reach_dossiers")
    table.send(1, "destroy_dossier", keep="skills")
    table.script(4).send(2, "destroy_dossier", keep="gifts")
    return table


def facing(table, needed=2):
    table.send(0, "pose_problem", needed=needed)
    return table


def given_up():
    table = facing(party())
    table.send(1, "declare_action")
    table.send(1, "withdraw_action")
    table.send(0, "drop_problem")
    table.send(2, "propose_ending")
    table.vote("yes")
    return table


SCRIPTED = [given_up]


@pytest.mark.parametrize(("faces", "solved"), [((5, 6, 2), True), ((4, 4, 6), False)])
def test_a_skill_adds_a_die_and_a_gift_widens_the_range(faces, solved):
    table = facing(party())
    table.send(1, "declare_action", skills=["dodging"], gifts=[0])
    table.script(*faces).send(0, "roll_action")
    assert (table.state.problem is None) == solved
    assert "3 dice, counting 5s and 6s" in table.told()


def test_allies_add_to_one_roll_and_the_range_stops_at_four():
    table = facing(party())
    table.send(1, "declare_action", skills=["dodging", "medicine"], gifts=[0, 1])
    assert "at least one" in table.refused(2, "assist")
    table.send(2, "assist", skills=["dodging"], gifts=[2])
    assert "once" in table.refused(2, "assist", gifts=[0])
    rolled = table.script(3, 3, 4, 1, 6).send(0, "roll_action")[-1]
    assert (rolled.pool, rolled.scored, rolled.in_group) == (Pool(5, 4), 2, True)


@pytest.mark.parametrize(
    ("seats", "pool"),
    [((2,), Pool(3, 5)), ((1,), Pool(4, 5)), ((1, 2), Pool(4, 4)), ((2, 1), Pool(5, 5))],
)
def test_what_the_leader_kept_sets_the_base(seats, pool):
    claims = {1: {"skills": ["dodging", "medicine"]}, 2: {"gifts": [0]}}
    table = facing(on_the_way_out())
    for seat, command in zip(seats, ("declare_action", "assist"), strict=False):
        table.send(seat, command, **claims[seat])
    assert table.send(0, "roll_action")[-1].pool == pool


def test_what_was_crossed_off_cannot_be_claimed():
    table = facing(on_the_way_out())
    assert "still have" in table.refused(1, "declare_action", gifts=[0])
    assert "still have" in table.refused(2, "declare_action", skills=["dodging"])


def test_struck_claims_do_not_count_and_a_hopeless_roll_is_refused():
    table = facing(party(), needed=3)
    table.send(1, "declare_action", skills=["dodging"], gifts=[0])
    assert "more successes" in table.refused(0, "roll_action", struck=[0])
    table.script(5, 5).send(0, "roll_action", struck=[0, 1], needed=2)
    assert table.state.problem.needed == 2


def test_only_a_small_party_takes_a_fourth_skill_and_from_another_career():
    small, large = Table("breaking-rank", 3), Table("breaking-rank", 4)
    assert "another career" in small.refused(
        1, "create_character", **AGENT, fourth_skill="infiltration"
    )
    assert "another career" in small.refused(1, "create_character", **AGENT, fourth_skill=None)
    assert "left out" in large.refused(1, "create_character", **AGENT, fourth_skill="medicine")


def test_the_escape_needs_a_problem_after_the_twist():
    table = on_the_way_out()
    assert table.state.twist == "captured"
    assert "escape" not in table.offered(0)
    assert "escape" not in facing(table).offered(0)
    table.send(0, "drop_problem")
    table.send(0, "escape")
    outcome = table.play_out().outcome
    assert (outcome["result"], outcome["fates"]) == (
        "escaped",
        {"1": "kept_skills", "2": "kept_gifts"},
    )


def test_the_table_may_give_up():
    outcome = given_up().outcome
    assert (outcome["result"], outcome["fates"]["1"]) == ("mission_failed", "undecided")


def test_three_dice_at_five_score_twice_seven_times_in_twenty_seven():
    table, trials, exact = facing(party()), 600, 7 / 27
    table.send(1, "declare_action", skills=["dodging"], gifts=[0])
    ready, solved = table.state, 0
    for _ in range(trials):
        table.arrange(problem=ready.problem, attempt=ready.attempt).send(0, "roll_action")
        solved += table.state.problem is None
    assert solved / trials == pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / trials))


def test_the_measures_keep_the_way_in_apart_from_the_way_out():
    table = facing(party(), needed=1)
    for faces in ((1, 1), (1, 6)):
        table.send(1, "declare_action")
        table.script(*faces).send(0, "roll_action")
    table.send(0, "reach_dossiers")
    table.send(1, "destroy_dossier", keep="gifts")
    table.script(2).send(2, "destroy_dossier", keep="skills")
    facing(table, needed=1).send(1, "declare_action")
    table.send(2, "assist", skills=["dodging", "medicine"])
    table.script(1, 1, 1, 1, 6).send(0, "roll_action")
    table.send(0, "escape")
    assert table.play_out().outcome["measures"] == {
        "problems": 2,
        "actions": 3,
        "group_share": 0.333,
        "success_rate_before_dossiers": 0.5,
        "success_rate_after_dossiers": 1,
        "mean_dice": 3,
        "twist": "clerk",
    }


@pytest.mark.parametrize("seed", range(4))
def test_invariants(seed):
    for state in Table("breaking-rank", 2 + seed, seed=seed).states():
        if state.attempt:
            assert 2 <= state.pool().dice <= LARGEST_POOL
            assert state.pool().lowest in (4, 5, 6)
        if state.phase in (Phase.WAY_OUT, Phase.EPILOGUES):
            for each in state.defectors.values():
                assert bool(each.usable_skills) != bool(each.usable_gifts)


@pytest.mark.parametrize(
    ("pool", "needed", "chance"),
    [(Pool(2, 6), 1, 11 / 36), (Pool(3, 4), 2, 1 / 2), (Pool(2, 4), 3, 0)],
)
def test_the_odds_shown_for_an_action(pool, needed, chance):
    assert pool.chance_of(needed) == pytest.approx(chance)
