from math import sqrt

import pytest

from domain.core.prose import digests_in
from domain.games.a_pleasant_evening.game import GAME, Measures
from domain.games.a_pleasant_evening.state import Mark
from domain.mechanics.dice import DiceRolled
from services.conformance.table import Table

SLUG = "a-pleasant-evening"


def tried(table, closeness, faces):
    host = table.state.turn
    table.script(*closeness).send(host, "introduce_event")
    table.script(*faces).send(host, "submit_plan")
    return table


def closed(table):
    table.send(table.state.turn, "close_hour")
    return table


def evening(marks):
    """Three seats play an hour for each sign, and leave the last one open."""
    table = Table(SLUG, 3)
    for number, sign in enumerate(marks):
        tried(closed(table) if number else table, (1, 1), [6 if sign == "+" else 1] * 3)
    return table


SCRIPTED = [lambda: closed(evening("++++--")), lambda: closed(evening("+--+-+"))]


def test_being_close_turns_a_four_into_a_success():
    table = tried(Table(SLUG, 3), (5, 2), (5, 4, 4))
    assert [effort.total for effort in table.state.hour.efforts] == [5, 5, 4]
    assert table.state.marks == (Mark.PLUS,)
    assert "4 + 1 for being close, needing 5" in table.told()


@pytest.mark.parametrize(("seats", "needed"), [(3, 2), (4, 3), (5, 3), (6, 4)])
def test_a_plan_needs_more_than_half_of_all_seats(seats, needed):
    table = Table(SLUG, seats)
    for successes in (needed - 1, needed):
        closed(tried(table, [4] * (seats - 1), [5] * successes + [4] * (seats - successes)))
    assert table.state.marks == (Mark.MINUS, Mark.PLUS)


def test_a_close_six_succeeds_and_the_host_gets_no_bonus():
    efforts = tried(Table(SLUG, 3), (6, 6), (4, 6, 3)).state.hour.efforts
    assert [(each.total, each.succeeds) for each in efforts] == [(4, False), (7, True), (4, False)]


def test_closeness_lasts_one_hour():
    table = closed(tried(Table(SLUG, 3), (6, 6), (4, 4, 4)))
    assert tried(table, (1, 1), (4, 4, 4)).state.marks == (Mark.PLUS, Mark.MINUS)


def test_hosting_goes_round_the_table():
    assert [hour.host for hour in Table(SLUG, 4).play_out().state.hours] == [0, 1, 2, 3, 0, 1]


def test_only_the_host_moves_the_hour_on_and_only_in_order():
    table = Table(SLUG, 3)
    assert "Host" in table.refused(1, "introduce_event", text="A kazoo.", leaning="revelry")
    assert "once the plan" in table.refused(0, "close_hour")


@pytest.mark.parametrize("seats", [(1, 2), (0, 1, 2, 3)])
def test_a_plan_has_a_role_for_each_seat_and_no_other(seats):
    table = Table(SLUG, 3)
    table.send(0, "introduce_event")
    assert "Everyone needs a job" in table.refused(
        0, "submit_plan", roles=dict.fromkeys(seats, "hush")
    )


@pytest.mark.parametrize(
    ("marks", "result"),
    [("+--+-+", "pleasant_evening"), ("++++--", "fell_asleep"), ("----++", "became_party")],
)
def test_the_marks_decide_the_evening_once_the_sixth_hour_closes(marks, result):
    table = evening(marks)
    assert table.state.result is None
    assert closed(table).state.result == result


def test_the_mark_that_loses_the_evening_is_its_one_turning_point():
    events = evening("-+----").events()
    (turn,) = [event for event in events if event["beat"] == "turning_point"]
    assert "one too many" in turn["text"]


def test_measures_count_the_hours_that_closeness_turned():
    table = closed(tried(Table(SLUG, 3), (5, 2), (5, 4, 4)))
    tried(table, (5, 6), (5, 5, 4))
    assert GAME.measures(table.state) == Measures(2, (Mark.PLUS, Mark.PLUS), (1, 2), 1)


@pytest.mark.parametrize("seats", range(3, 7))
def test_each_hour_rolls_twice_the_seats_less_one_and_keeps_its_mark(seats):
    table, marks = Table(SLUG, seats, seed=seats), ()
    for state in table.states():
        assert state.marks[: len(marks)] == marks
        marks = state.marks
    rolls = [entry for entry in table.session.entries if isinstance(entry.event, DiceRolled)]
    assert (len(marks), len(rolls)) == (6, 6 * (2 * seats - 1))


def test_plans_work_as_often_as_the_dice_say():
    host, guest = 1 / 3, 1 / 3 * 1 / 2 + 2 / 3 * 1 / 3
    one_guest, both_guests = 2 * guest * (1 - guest), guest**2
    exact = both_guests + host * one_guest
    games = [Table(SLUG, 3, seed=seed).play_out().state for seed in range(100)]
    hours = 6 * len(games)
    seen = sum(game.pluses for game in games) / hours
    assert seen == pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / hours))


def test_the_keepsake_does_not_repeat_the_story():
    table = Table(SLUG, 3).play_out()
    state = table.state
    told = digests_in(state.hours)
    keepsake = list(table.session.rules.keepsake(state))
    assert told
    assert keepsake
    assert set(told).isdisjoint(digests_in(keepsake))
