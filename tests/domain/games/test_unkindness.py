import pytest

from domain.core import replace
from domain.games.unkindness.lists import Condition, Power, Stat
from domain.games.unkindness.state import MOST_ROUNDS, Phase
from services.conformance.table import Table


def in_mischief(seats=3):
    """Seat 0 leads, and every raven's Power is Tools."""
    table = Table("unkindness", seats)
    for seat in range(seats):
        table.script(3).send(seat, "create_raven")
    return table.play_until(lambda state: state.phase is Phase.MISCHIEF)


def in_emotion(seats=3):
    table = in_mischief(seats)
    table.send(0, "end_mischief")
    table.send(0, "set_activity")
    return table


def alter(table, seat, **changes):
    ravens = table.state.ravens
    return table.arrange(ravens=ravens | {seat: replace(ravens[seat], **changes)})


def maturities(table):
    return [raven.maturity for raven in table.state.ravens.values()]


def fail(table, face=6):
    table.arrange(turn=0).script(face).send(0, "attempt", obstacle=1, stat="youth")
    table.send(1, "describe_result")


def kill(table, seat):
    alter(table, seat, failures=3, condition=Condition.ANGER).send(1, "propose_death", seat=seat)
    table.vote("yes")
    return table


def a_death():
    return kill(in_mischief(), 0)


def still_teens():
    table = in_mischief()
    table.send(1, "propose_ending")
    table.vote("yes")
    return table


SCRIPTED = [a_death, still_teens]


def test_a_roll_equal_to_the_stat_succeeds_and_the_roller_tells_it():
    table = in_mischief()
    table.script(4).send(0, "attempt", obstacle=1, stat="youth")
    table.refused(0, "reroll")
    table.refused(1, "describe_result")
    table.send(0, "describe_result")
    assert (table.state.ravens[0].failures, table.state.turn) == (0, 1)


def test_a_reroll_stands_and_the_obstacles_seat_tells_the_failure():
    table = in_mischief()
    table.script(3).send(0, "attempt", obstacle=2, stat="youth", power="tools")
    table.script(6).send(0, "reroll")
    table.refused(0, "reroll")
    assert table.state.ravens[0].failures == 1
    assert [seat for seat in range(3) if "describe_result" in table.offered(seat)] == [2]


def test_two_failures_bring_a_condition_and_three_a_risk_until_the_mischief_ends():
    table = in_mischief()
    fail(table)
    fail(table)
    table.refused(0, "end_mischief", verdict="sucks_now")
    table.send(0, "choose_condition", condition="jealousy")
    assert [table.state.ravens[0].rating(stat) for stat in Stat] == [3, 5]
    table.refused(1, "propose_death", seat=0)
    fail(table, 4)
    table.send(1, "propose_death", seat=0)
    table.vote({0: "no", 2: "yes"})
    assert table.state.ravens[0].is_at_risk
    table.send(0, "end_mischief")
    assert (table.state.ravens[0].failures, table.state.ravens[0].condition) == (0, "jealousy")


def test_conditions_do_not_stack():
    table = alter(in_mischief(), 0, failures=1, condition=Condition.ANGER)
    fail(table)
    assert (table.state.turn, table.state.conditions) == (1, 0)


def test_a_death_matures_the_living_and_its_seat_returns_after_the_mischief():
    table = kill(alter(alter(in_mischief(4), 1, maturity=4), 2, maturity=2), 0)
    assert (maturities(table), table.state.grown, table.state.result) == ([0, 5, 3, 1], (1,), None)
    for seat in (1, 2, 3, 1):
        table.send(seat, "pass_turn")
    table.send(0, "end_mischief")
    table.refused(0, "set_activity", activity="anting", place="A hill.")
    table.send(0, "create_raven")
    assert "set_activity" in table.offered(0)


def test_play_goes_on_when_every_raven_is_dead():
    table = in_mischief()
    for seat in range(3):
        kill(table, seat)
    assert table.state.turn is None
    assert table.play_out().state.result == "mated_for_life"


def test_the_pair_is_the_earliest_grown_then_the_most_mature():
    table = alter(in_mischief(5), 4, maturity=5).arrange(grown=(4,))
    alter(alter(table, 1, maturity=4), 3, maturity=5, condition=Condition.ANGER)
    fates = table.session.rules.fates(kill(table, 0).state)
    assert list(fates.values()) == ["teen", "grown", "teen", "mated", "mated"]


@pytest.mark.parametrize(("caws", "maturity"), [(2, 1), (3, 0)])
def test_a_chorus_is_more_than_half(caws, maturity):
    table = in_emotion(5)
    table.send(0, "rave")
    table.vote({seat: "caw" if seat <= caws else "silence" for seat in range(1, 5)})
    assert table.state.ravens[0].maturity == maturity
    assert ("borrow_power" in table.offered(0)) == (not maturity)


def test_votes_on_a_rave_are_sealed():
    twins = [in_emotion(), in_emotion()]
    for table, choice in zip(twins, ("caw", "silence"), strict=True):
        table.send(0, "rave")
        table.vote({1: choice})
    for viewer in (0, 2, None):
        assert twins[0].known_to(viewer) == twins[1].known_to(viewer)


def test_a_borrowed_power_is_new_is_spent_by_naming_it_and_lapses():
    table = in_emotion()
    table.send(0, "rave")
    table.vote("caw")
    assert "already" in table.refused(0, "borrow_power", power="tools")
    table.send(0, "borrow_power", power="wolves")
    table.play_until(lambda state: state.phase is Phase.MISCHIEF)
    assert (table.state.leader, table.state.ravens[0].borrowed) == (1, "wolves")
    alter(table, 1, borrowed=Power.PORTENT).script(1).send(1, "attempt", power="portent")
    assert table.state.ravens[1].borrowed is None
    table.send(1, "keep_roll")
    table.send(1, "describe_result")
    table.send(1, "end_mischief")
    assert table.state.ravens[0].borrowed is None


@pytest.mark.parametrize(("hearing", "after"), [("affirming", [0, 0, 1]), ("mocking", [1, 0, 0])])
def test_the_suitor_judges_the_caw(hearing, after):
    table = in_emotion()
    table.send(0, "romance", to=2)
    table.refused(0, "judge_caw", hearing=hearing)
    table.send(2, "caw")
    table.send(0, "judge_caw", hearing=hearing)
    assert maturities(table) == after


def test_a_lesson_can_grow_both_ravens_up():
    table = in_emotion()
    table.refused(0, "rant", to=1)
    alter(alter(table, 0, maturity=4, condition=Condition.ANGER), 1, maturity=4)
    table.send(0, "rant", to=1)
    table.send(0, "end_rant", outcome="lesson")
    assert (maturities(table), table.state.result) == ([5, 5, 0], "mated_for_life")


def test_maturity_five_is_enough_only_once_the_condition_clears():
    table = alter(in_emotion(), 0, maturity=5, condition=Condition.ANGER)
    table.send(0, "rant", to=1)
    assert table.state.grown == ()
    table.send(0, "end_rant", outcome="frustrated")
    assert (maturities(table), table.state.grown) == ([5, 0, 0], (0,))


@pytest.mark.parametrize("seats", range(3, 7))
def test_invariants(seats):
    before = {}
    for state in Table("unkindness", seats, seed=seats).states():
        for raven in state.ravens.values():
            assert sum(map(raven.rating, Stat)) == 8
            assert raven.maturity >= before.get(raven.name, 0)
            before[raven.name] = raven.maturity
        if state.phase is Phase.MISCHIEF:
            assert len(state.obstacles) == seats - 1


def test_a_power_lifts_the_odds_to_eight_in_nine():
    table, trials, exact = in_mischief(), 500, 8 / 9
    for _ in range(trials):
        table.arrange(trial=None)
        alter(table, 0, failures=0).send(0, "attempt", power="tools")
        table.send(0, "keep_roll" if table.state.trial.succeeds else "reroll")
    made = 1 - table.state.rolls_failed / trials
    assert made == pytest.approx(exact, abs=4 * (exact * (1 - exact) / trials) ** 0.5)


def test_a_gang_that_outlasts_the_last_round_stays_teenage():
    table = in_emotion()
    table.arrange(capers=table.state.capers * MOST_ROUNDS).play_out()
    assert (table.state.result, len(table.state.capers)) == ("still_teens", MOST_ROUNDS)
