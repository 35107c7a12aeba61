from math import sqrt

import pytest

from domain.core import Kind, replace
from domain.core.prose import digests_in
from domain.games.hammer_of_the_earth.game import GAME, Measures
from domain.games.hammer_of_the_earth.lists import Opportunity, Trait
from domain.games.hammer_of_the_earth.obstacles import Reroll
from domain.games.hammer_of_the_earth.offers import MOST_OBSTACLES
from domain.games.hammer_of_the_earth.state import HOURS, Fate, Phase, Price
from services.conformance.table import Table

SLUG = "hammer-of-the-earth"


def planning(outriders=3, seed=0):
    """Every Outrider is a Stoker, and the d10 shows 9, 9, 3 and 1."""
    table = Table(SLUG, outriders + 1, seed=seed)
    for seat in range(1, outriders):
        table.send(seat, "create_outrider", faction="stokers")
    table.script(9, 9, 3, 1).send(outriders, "create_outrider", faction="stokers")
    return table


def riding(outriders=3, *, hours=None, body=0, seed=0):
    """The last seat answers for the plan, and everyone has `body` marks on Body."""
    table = planning(outriders, seed)
    table.send(0, "choose_opportunity", opportunity="mine")
    table.send(outriders, "volunteer")
    state = table.state
    if hours is not None:
        state = replace(state, clocks={HOURS: replace(state.clocks[HOURS], value=hours)})
    for seat in state.players:
        state = state.marking(seat, {Trait.BODY: body})
    return table.arrange(clocks=state.clocks, outriders=state.outriders)


def rolled(table, *faces, seat=1, trait="body"):
    table.send(0, "pose_obstacle")
    table.script(*faces).send(seat, "face_obstacle", trait=trait)
    return table


def died(table, seat, last_face=6):
    rolled(table, 1, seat=seat, trait="spirit")
    for price, face in (("option", 1), ("option", 1), ("life", last_face)):
        table.script(face).send(seat, "reroll", price=price)
    return table


def resting(**position):
    table = rolled(riding(**position), 6, trait="mind")
    table.send(1, "propose_rest")
    table.vote("yes")
    return table


def bid(table, seat, hours):
    marks = {"mind": 0} if seat == 1 else {}
    table.send(seat, "bid_rest", hours=hours, marks={**marks, "body": hours})
    return table


def ended(table):
    table.send(0, "end_game")
    return table


def all_lost():
    return ended(died(died(riding(2), 1), 2))


def too_late():
    table = rolled(riding(hours=1, body=1), 1, 1)
    table.send(1, "accept_roll")
    return ended(table)


def responsibility(table):
    return [table.state.outriders[seat].responsibility for seat in table.state.players]


SCRIPTED = [all_lost, too_late]


def test_a_repeated_opportunity_is_rolled_again_and_only_those_divined_can_be_chosen():
    table = planning()
    assert table.state.divined == (Opportunity.MINE, Opportunity.RIVAL_TRAIN, Opportunity.CAVE)
    assert "divined" in table.refused(0, "choose_opportunity", opportunity="grove")


def test_the_lot_makes_one_outrider_responsible_and_shuts_out_volunteers():
    table = planning()
    table.send(0, "choose_opportunity")
    table.script(2).send(0, "roll_responsibility")
    assert responsibility(table) == [0, 3, 0]
    assert "One Outrider" in table.refused(1, "volunteer")


@pytest.mark.parametrize(("outriders", "hours"), [(2, 8), (3, 12), (4, 16)])
def test_each_outrider_brings_four_hours(outriders, hours):
    assert riding(outriders).state.hours == hours


def test_an_obstacle_is_faced_by_the_outrider_named_with_a_trait_of_their_own():
    table = riding()
    table.send(0, "pose_obstacle", facing=2)
    assert "named" in table.refused(1, "face_obstacle", trait="mind")
    assert "own faction" in table.refused(2, "face_obstacle", trait="naturia")
    table.script(4).send(2, "face_obstacle", trait="potentia")
    assert table.state.outriders[2].marks[Trait.POTENTIA] == 1


def test_each_accepted_one_costs_an_hour_and_brings_responsibility():
    table = rolled(riding(body=2), 1, 1, 5)
    table.send(1, "accept_roll")
    rider = table.state.outriders[1]
    assert (table.state.hours, rider.responsibility, rider.marks[Trait.BODY]) == (10, 2, 3)


def test_options_reroll_only_the_ones_and_a_clean_roll_settles_itself():
    table = rolled(riding(body=2), 1, 1, 5)
    table.script(1, 4).send(1, "reroll")
    table.script(6).send(1, "reroll")
    rider = table.state.outriders[1]
    assert table.state.legs[-1].attempt.faces == (6, 4, 5)
    assert (table.state.hours, rider.responsibility) == (12, 0)
    assert (rider.marks[Trait.BODY], rider.options) == (3, 0)


def test_only_the_roller_pays_and_never_the_wrong_price():
    table = rolled(riding(), 1)
    assert "Only the roller" in table.refused(2, "reroll", price="option")
    assert "while you have one" in table.refused(1, "reroll", price="life")
    for _ in range(2):
        table.script(1).send(1, "reroll", price="option")
    assert "your Life after" in table.refused(1, "reroll", price="option")


def test_the_dead_neither_roll_nor_vote_nor_bid():
    table = died(riding(), 1)
    assert (table.state.living, table.state.hours) == ([2, 3], 12)
    assert "living" in table.refused(0, "pose_obstacle", facing=1)
    table.send(2, "propose_rest")
    assert table.state.ballots[0].waiting == (3,)
    table.vote("yes")
    assert table.offered(1) <= {"narrate"}


@pytest.mark.parametrize(
    ("bids", "hours", "borne"), [((4, 1, 0), 6, [3, 0, 3]), ((2, 2, 1), 8, [0, 0, 3])]
)
def test_a_rest_costs_the_top_bid_and_its_lead_is_responsibility(bids, hours, borne):
    table = resting(hours=10, body=4)
    for seat, each in enumerate(bids, start=1):
        bid(table, seat, each)
    assert (table.state.hours, responsibility(table)) == (hours, borne)
    left = [table.state.outriders[seat].marks[Trait.BODY] for seat in (1, 2, 3)]
    assert left == [4 - each for each in bids]
    assert "once after each" in table.refused(1, "propose_rest")


@pytest.mark.parametrize(
    ("hours", "marks", "why"),
    [
        (6, {"mind": 1, "body": 2}, "5 Hours left"),
        (2, {"mind": 2, "body": 0}, "more marks than it has"),
        (2, {"mind": 1, "body": 0}, "one mark for each Hour"),
        (1, {"mind": 1, "body": 1}, "one mark for each Hour"),
        (1, {"spirit": 1}, "marked traits"),
    ],
)
def test_a_bid_must_fit_the_hours_and_the_marks(hours, marks, why):
    assert why in resting(hours=5, body=2).refused(1, "bid_rest", hours=hours, marks=marks)


def test_a_lone_survivor_rests_unasked_and_leads_over_nothing():
    table = died(riding(2), 1)
    table.send(2, "propose_rest")
    table.send(2, "bid_rest", hours=2, marks={})
    assert (table.state.hours, responsibility(table)) == (6, [0, 5])


@pytest.mark.parametrize(("third", "phase"), [("no", Phase.ROLLING), ("yes", Phase.RESTING)])
def test_a_rest_needs_more_than_half_of_the_living(third, phase):
    table = rolled(riding(4), 6)
    table.send(1, "propose_rest")
    assert table.offered(0) <= {"narrate"}
    table.vote({2: "yes", 3: third, 4: "no"})
    assert table.state.phase is phase


def test_a_bid_is_hidden_even_from_the_navigator_until_all_are_in():
    short, long = (bid(resting(body=4), 2, hours) for hours in (0, 3))
    for viewer in (0, 1, 3, None):
        assert short.known_to(viewer) == long.known_to(viewer)
    assert short.known_to(2) != long.known_to(2)
    assert "bid 3, and clears 3 from Body" in bid(bid(long, 1, 0), 3, 0).told()


def test_no_hours_is_survivable_and_fewer_is_not():
    table = rolled(riding(hours=1), 1)
    table.send(1, "accept_roll")
    assert (table.state.hours, table.state.phase) == (0, Phase.ROLLING)
    assert too_late().state.result == "out_of_time"


def test_a_last_death_that_overruns_the_hours_is_out_of_time():
    assert all_lost().state.result == "outriders_lost"
    assert ended(died(died(riding(2, hours=0), 1), 2, last_face=1)).state.result == "out_of_time"


def test_the_fuel_is_not_home_before_an_obstacle():
    assert "after an obstacle" in riding().refused(0, "deliver_fuel")


def test_all_who_tie_for_responsibility_are_held_to_account_dead_or_alive():
    table = rolled(riding(body=1), 1, 1)
    table.send(1, "accept_roll")
    died(table, 1, last_face=1).send(0, "deliver_fuel")
    assert ended(table).state.result == "fuel_delivered"
    assert GAME.fates(table.state) == {
        1: Fate.DIED_ACCOUNTABLE,
        2: Fate.LIVED,
        3: Fate.LIVED_ACCOUNTABLE,
    }
    assert GAME.measures(table.state) == Measures(2, 3, 0, 9, 2, 1, 2)


@pytest.mark.parametrize("seed", range(6))
def test_hours_only_fall_responsibility_only_rises_and_one_thing_is_open(seed):
    table = riding(2 + seed % 3, body=3, seed=seed)
    before = table.state
    for state in table.states():
        assert state.hours <= before.hours
        for seat, rider in state.outriders.items():
            assert rider.responsibility >= before.outriders[seat].responsibility
            assert rider.alive or not rider.options
            assert min(rider.marks.values()) >= 0
        assert bool(state.obstacle) + len(state.ballots) + (state.phase is Phase.RESTING) <= 1
        before = state


def test_a_die_loses_an_hour_one_time_in_six():
    dice = lost = 0
    for seed in range(60):
        table = riding(2, body=5, seed=seed)
        for seat in (1, 2):
            if rolled(table, seat=seat).state.attempt:
                table.send(seat, "accept_roll")
        dice, lost = dice + 12, lost + 8 - table.state.hours
    assert lost / dice == pytest.approx(1 / 6, abs=4 * sqrt(5 / 36 / dice))


def test_after_the_last_obstacle_allowed_the_fuel_can_still_come_home():
    table = rolled(riding(), 6)
    table.arrange(legs=table.state.legs * MOST_OBSTACLES)
    assert table.offered(0) == {"deliver_fuel", "narrate"}


def test_bots_rest_and_sometimes_run_out_of_time():
    tables = [Table(SLUG, 3, seed=seed) for seed in range(20)]
    for table in tables:
        table.sandbox.play_out(Kind.GAME, Kind.EXTRA)
    assert {"fuel_delivered", "out_of_time"} <= {table.state.result for table in tables}
    assert sum(GAME.measures(table.state).hours_lost_to_rest > 0 for table in tables) > 10


def test_the_keepsake_does_not_repeat_the_story():
    table = too_late()
    state = table.state
    told = digests_in(state.legs)
    keepsake = list(table.session.rules.keepsake(state))
    assert told
    assert keepsake
    assert set(told).isdisjoint(digests_in(keepsake))


def test_a_purposeful_outrider_gives_a_life_only_to_save_the_city():
    dying = Reroll(Price.LIFE)
    assert GAME.merit(rolled(riding(hours=1), 1).state, 1, dying) == 0
    assert GAME.merit(rolled(riding(hours=0), 1).state, 1, dying) > 1


def test_the_delay_that_would_kill_the_city_says_so():
    def warning(hours):
        actions = rolled(riding(hours=hours), 1).view(1)["actions"]
        return next(each["description"] for each in actions if each["type"] == "accept_roll")

    assert "The city will die" in warning(0)
    assert "The city will die" not in warning(1)
