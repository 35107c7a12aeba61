from math import sqrt

import pytest

from domain.core import replace
from domain.core.prose import digests_in
from domain.core.refusal import Illegal
from domain.games.dead_planet.board import report
from domain.games.dead_planet.game import GAME
from domain.games.dead_planet.lists import Action, Degree, Fate, Phase, Symptom
from domain.games.dead_planet.offers import MOST_CLOCKS, MOST_INJURIES, MOST_SETBACKS, MOST_WAITING
from domain.games.dead_planet.state import MOST_ACTIONS
from services.conformance.table import Table

POINTS = {"athletics": 2, "medicine": 1, "botany": 2, "dance": 2}


def falling(seats=4, short=0):
    table = Table("dead-planet", seats)
    for seat in range(seats):
        table.send(seat, "create_character", points=POINTS)
    for seat in range(seats - 1):
        table.send(seat, "set_bonds")
    table.script(short).send(seats - 1, "set_bonds")
    return table


def landed(seats=4, **first_survivor):
    """Seat 0 is dead. The keywords change seat 1's sheet."""
    table = falling(seats)
    table.send(0, "speak", doomed=True)
    crew = table.state.crew
    return table.arrange(crew={**crew, 1: replace(crew[1], **first_survivor)})


def act(table, *faces, action="athletics", helpers=(), **framing):
    table.send(1, "declare_action")
    table.send(0, "frame_action", action=action, **framing)
    for helper in helpers:
        table.send(helper, "join_action")
    table.script(*faces).send(1, "roll_action")
    return table.state.degrees[-1]


def impose(table, kind, **fields):
    table.send(0, "impose", **{"kind": kind, "seat": None, **fields})
    return table.state.pending[-1].id


def start_clock(table, segments, fill, direction="fill", **outcomes):
    table.send(0, "start_clock", segments=segments, fill=fill, **outcomes)
    return {"clock": "clock_1", "direction": direction}


def agreed(outcome):
    table = landed()
    table.send(2, "propose_ending", outcome=outcome)
    table.vote("yes")
    return table


def lost_with_a_consequence_waiting():
    table = landed(stress=7, has_broken=True, symptom=Symptom.PARANOIA)
    death = impose(table, "death", seat=1, more=True)
    impose(table, "injury", seat=1)
    table.script(4).send(1, "resist", consequence=death, action="medicine")
    return table


def all_killed():
    table = landed(seats=3)
    for seat in (1, 2):
        table.send(seat, "accept", consequences=[impose(table, "death", seat=seat)])
    return table


SCRIPTED = [
    all_killed,
    lambda: agreed("went_home"),
    lambda: agreed("stranded"),
    lost_with_a_consequence_waiting,
]


@pytest.mark.parametrize(
    "points", [{"dance": 2}, {**POINTS, "combat": 1}, {"dance": 3, "botany": 2, "combat": 2}]
)
def test_a_character_has_seven_points_and_at_most_two_in_an_action(points):
    assert "exactly 7" in Table("dead-planet", 3).refused(0, "create_character", points=points)


def test_one_crewmate_may_be_loved_and_loathed_but_never_oneself():
    table = Table("dead-planet", 3).play_until(lambda state: state.phase is Phase.BONDS)
    assert "set_bonds" not in table.offered(1)
    assert "another" in table.refused(0, "set_bonds", loathes=0, loves=1)
    table.send(0, "set_bonds", loathes=1, loves=1)
    assert table.state.turn == 1


def test_a_straw_is_known_only_to_its_holder():
    one, other = falling(short=0), falling(short=1)
    for viewer in (2, 3, None):
        assert one.known_to(viewer) == other.known_to(viewer)
    assert "is short" in one.told(0)
    assert "is short" not in other.told(0)


def test_only_doom_is_spoken_out_of_turn_and_it_kills_the_short_straw():
    table = falling(short=3)
    table.send(0, "speak", doomed=False)
    assert "Out of turn" in table.refused(2, "speak", doomed=False)
    table.send(2, "speak", doomed=True)
    assert table.state.crew[3].fate is Fate.CRASHED
    assert not table.offered(3) & {"declare_action", "rest", "propose_project"}
    assert not table.offered(0) & {"impose", "start_clock", "reveal_cause"}


@pytest.mark.parametrize(
    ("action", "factors", "faces", "segments", "owed"),
    [
        ("athletics", {"factors_for": 1}, (6, 6, 2), 4, False),
        ("athletics", {}, (6, 5), 2, False),
        ("athletics", {}, (1, 4), 1, True),
        ("medicine", {"factors_against": 2}, (6, 3), 0, True),
        ("combat", {}, (6, 6), 2, False),
    ],
)
def test_a_pool_moves_a_clock_by_its_result(action, factors, faces, segments, owed):
    table = landed()
    act(table, *faces, action=action, stake=start_clock(table, 8, 0, when_full="Air"), **factors)
    assert table.state.clocks["clock_1"].value == segments
    assert table.state.consequence_owed is owed


def test_a_group_takes_its_best_result_and_its_leader_the_stress():
    table = landed()
    crew = table.state.crew
    table.arrange(crew={**crew, 3: replace(crew[3], points={Action.ATHLETICS: 1})})
    assert act(table, 2, 3, 5, 1, 1, helpers=(2, 3)) is Degree.MIXED
    assert table.state.consequence_owed
    assert [table.state.crew[seat].stress for seat in (1, 2, 3)] == [2, 0, 0]


def test_sixes_in_different_pools_are_not_a_great_success():
    assert act(landed(), 6, 1, 6, 1, helpers=(2,)) is Degree.SUCCESS


def test_a_lone_failure_costs_no_stress_but_holds_play_for_the_dead():
    table = landed()
    act(table, 1, 1)
    assert table.state.crew[1].stress == 0
    assert not table.offered(2) & {"declare_action", "rest"}


def test_declaring_afresh_drops_the_framing_and_the_helpers():
    table = landed()
    table.send(1, "declare_action")
    table.send(0, "frame_action")
    table.send(2, "join_action")
    table.send(1, "declare_action")
    assert (table.state.attempt.framing, table.state.attempt.helpers) == (None, ())


@pytest.mark.parametrize(("face", "injuries", "stress"), [(3, 1, 0), (5, 0, 2), (6, 0, 0)])
def test_resisting(face, injuries, stress):
    table = landed()
    injury = impose(table, "injury", seat=1)
    assert not table.offered(2) & {"accept", "resist"}
    table.script(face).send(1, "resist", consequence=injury, action="medicine")
    assert (len(table.state.crew[1].injuries), table.state.crew[1].stress) == (injuries, stress)
    assert table.state.is_settled


def test_resisting_death_at_seven_stress_brings_a_symptom():
    table = landed(stress=7)
    death = impose(table, "death", seat=1)
    table.script(4).send(1, "resist", consequence=death, action="medicine")
    assert (table.state.crew[1].is_alive, table.state.crew[1].stress) == (True, 0)
    assert "impose" not in table.offered(0)
    table.send(1, "choose_symptom", symptom="delusions")
    assert table.state.is_settled


def test_a_second_breaking_loses_the_character_and_their_consequences_lapse():
    table = lost_with_a_consequence_waiting()
    assert table.state.crew[1].fate is Fate.LOST
    assert table.state.is_settled
    assert "impose" in table.offered(1)


def test_the_living_answer_once_the_last_consequence_is_named():
    table = landed()
    first = impose(table, "lost_supplies", more=True)
    assert "accept" not in table.offered(2)
    second = impose(table, "stress", seat=2, amount=3)
    assert "impose" not in table.offered(0)
    table.send(2, "accept", consequences=[first, second])
    assert (len(table.state.setbacks), table.state.crew[2].stress) == (1, 3)


def test_the_dead_cannot_be_harmed():
    assert landed().refused(0, "impose", kind="death", seat=0) == "Only the living can be harmed."


def test_a_project_stops_at_its_last_segment_and_closes():
    table = landed()
    table.send(1, "propose_project", purpose="We breathe")
    table.send(0, "start_project_clock", segments=6, fill=5)
    act(table, 6, 1, stake={"clock": "clock_1", "direction": "fill"})
    assert table.state.clocks["clock_1"].value == 6
    assert table.words(table.state.prospects["clock_1"].outcome) == "We breathe"
    assert not table.state.open_clocks


def test_a_clock_stays_open_at_an_end_with_no_outcome():
    table = landed()
    act(table, 6, 6, stake=start_clock(table, 4, 1, "empty", when_full="It wakes"))
    assert table.state.clocks["clock_1"].value == 0
    assert table.state.open_clocks


def test_a_move_lapses_once_its_clock_has_closed():
    table = landed()
    start_clock(table, 4, 4, when_empty="Thirst")
    moves = [impose(table, "clock", clock="clock_1", amount=by, more=by < 0) for by in (-5, 1)]
    table.send(3, "accept", consequences=moves)
    assert table.state.clocks["clock_1"].value == 0
    assert GAME.measures(table.state).clocks_finished == 1


@pytest.mark.parametrize(
    "clock",
    [
        {"fill": 2},
        {"fill": 4, "when_full": "x"},
        {"fill": 0, "when_empty": "x"},
        {"fill": 5, "when_empty": "x"},
    ],
)
def test_a_clock_needs_an_outcome_and_room_to_run(clock):
    assert "outcome" in landed().refused(0, "start_clock", segments=4, **clock)


@pytest.mark.parametrize(("hours", "left"), [(2, 1), (8, 0)])
def test_rest_clears_a_stress_an_hour(hours, left):
    table = landed(stress=3)
    table.send(1, "rest", hours=hours)
    assert (table.state.crew[1].stress, table.state.hours_rested) == (left, hours)


def test_the_cause_is_revealed_once():
    table = landed()
    table.send(0, "reveal_cause")
    assert "once" in table.refused(0, "reveal_cause", text="Something else")


def test_the_last_death_ends_the_game():
    table = all_killed()
    assert table.state.result == "all_lost"
    assert GAME.fates(table.state) == {0: Fate.CRASHED, 1: Fate.KILLED, 2: Fate.KILLED}


@pytest.mark.parametrize("outcome", ["went_home", "stranded"])
def test_the_table_may_agree_on_an_ending(outcome):
    assert agreed(outcome).state.result == outcome


@pytest.mark.parametrize("seed", range(4))
def test_the_dead_stay_dead_and_the_living_stay_under_eight_stress(seed):
    living = set(range(4))
    for state in Table("dead-planet", 4, seed=seed).states():
        if state.phase is Phase.SURFACE:
            assert set(state.living) <= living
            living = set(state.living)
            assert len(living) < 4
            assert all(0 <= state.crew[seat].stress <= 7 for seat in living)


def test_two_dice_give_each_result_at_its_exact_odds():
    table, trials = landed(), 900
    table.send(1, "declare_action")
    table.send(0, "frame_action", action="athletics")
    attempt = table.state.attempt
    for _ in range(trials):
        table.arrange(attempt=attempt, consequence_owed=False).send(1, "roll_action")
    for degree, ways in zip(Degree, (9, 16, 10, 1), strict=True):
        exact, seen = ways / 36, table.state.degrees.count(degree) / trials
        assert abs(seen - exact) < 4 * sqrt(exact * (1 - exact) / trials)


def test_the_dead_cannot_name_consequences_for_ever():
    table = landed()
    for _ in range(MOST_WAITING - 1):
        impose(table, "lost_supplies", more=True)
    assert "At most" in table.refused(0, "impose", kind="lost_supplies", seat=None, more=True)
    impose(table, "lost_supplies")
    assert "accept" in table.offered(1)


def test_a_mission_at_every_limit_can_still_end():
    table = landed()
    table.send(1, "accept", consequences=[impose(table, "lost_supplies")])
    start_clock(table, 4, 0, when_full="Air")
    state = table.state
    hurt = replace(state.crew[1], injuries=(state.setbacks[0].text,) * MOST_INJURIES)
    table.arrange(
        crew={**state.crew, 1: hurt},
        degrees=(Degree.MIXED,) * MOST_ACTIONS,
        setbacks=state.setbacks * MOST_SETBACKS,
        clocks={f"clock_{n + 1}": state.clocks["clock_1"] for n in range(MOST_CLOCKS)},
    )
    offered = table.offered(0) | table.offered(1)
    assert not offered & {"declare_action", "start_clock", "propose_project"}
    table.refused(0, "impose", kind="lost_supplies", seat=None)
    assert "at most" in table.refused(0, "impose", kind="injury", seat=1)
    assert table.play_out().state.result in ("went_home", "stranded")


def test_the_keepsake_does_not_repeat_the_story():
    table = landed()
    table.send(0, "reveal_cause")
    state = table.state
    told = digests_in([state.cause, state.crew])
    keepsake = list(table.session.rules.keepsake(state))
    assert told
    assert keepsake
    assert set(told).isdisjoint(digests_in(keepsake))


def test_resisting_shows_ones_own_dice_and_a_failure_says_what_was_needed():
    table = landed()
    id = impose(table, "injury", seat=1)
    resist = next(each for each in table.view(1)["actions"] if each["type"] == "resist")
    choice = resist["schema"]["properties"]["action"]
    hints = dict(zip(choice["enum"], choice["x-hints"], strict=True))
    assert (hints["athletics"], hints["medicine"]) == ("2 dice", "1 die")
    assert hints["combat"].startswith("no dice")
    table.script(3).send(1, "resist", consequence=id, action="medicine")
    assert "A roll of 3 on one die fails, since it needed 4 or more." in table.told()


def test_a_clock_that_starts_at_an_end_is_refused_at_its_fill():
    with pytest.raises(Illegal, match="fill at least one") as refusal:
        landed().send(0, "start_clock", segments=2, fill=0, when_empty="Dark.", when_full="Light.")
    assert refusal.value.field == "fill"


def test_nobody_has_survived_before_the_end():
    [crew, *_] = report(landed().state)
    assert "alive so far" in [row.value for row in crew.rows]
