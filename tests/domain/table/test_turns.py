"""Whose move it is, and when it falls due."""

import gc
import weakref

import pytest

from domain.core.refusal import Illegal
from domain.core.sentences import milliseconds
from domain.table.pace import MarkOverdue, Nudge
from services.conformance.table import Table

HOUR = 3_600


def between_scenes(**pace):
    table = Table("fall", 3).play_until(lambda state: state.phase == "between_scenes")
    table.send(0, "set_pace", turn_seconds=HOUR, **pace)
    return table


def asked(table):
    return [seat for seat in table.state.everyone if table.view(seat)["your_move"]]


def seconds_left(table, seat):
    return (milliseconds(table.view(seat)["deadline"]) - table.sandbox.now) / 1000


def kinds(entries):
    return [type(entry.event).__name__ for entry in entries]


def test_where_anyone_may_go_one_seat_is_asked_and_only_it_is_told():
    table = between_scenes()
    seen = []
    for _ in range(3):
        [seat] = asked(table)
        seen.append(seat)
        assert table.view(seat)["waiting_on"] == [0, 1, 2]
        others = [table.view(other) for other in (*table.state.others(seat), None)]
        assert not any(view["deadline"] or view["your_move"] for view in others)
        table.send(seat, "narrate")
    assert sorted(seen) == [0, 1, 2]


def test_others_doings_do_not_move_a_deadline_and_a_pause_stops_it():
    table = between_scenes()
    [seat] = asked(table)
    table.wait(600)
    table.send(table.state.left_of(seat), "narrate")
    table.send(seat, "fast_forward")
    assert seconds_left(table, seat) == HOUR - 600
    table.send(0, "pause")
    assert (asked(table), table.sandbox.do_due_work()) == ([], [])
    table.wait(10 * HOUR)
    table.send(1, "resume")
    assert seconds_left(table, seat) == HOUR - 600


def test_a_reminder_falls_due_once_and_moves_nothing():
    table = between_scenes()
    with pytest.raises(Illegal):
        table.sandbox.send(None, MarkOverdue(tuple(asked(table))))
    assert kinds(table.sandbox.do_due_work()) == ["TurnOverdue"]
    assert table.sandbox.do_due_work() == []


@pytest.mark.parametrize("absence", ["overdue", "left"])
def test_a_games_vote_never_waits_on_the_absent(absence):
    table = between_scenes()
    table.send(0, "propose_scene"), table.vote({1: "yes"})
    if absence == "left":
        table.send(2, "leave")
    else:
        assert kinds(table.sandbox.do_due_work()) == ["TurnOverdue"]
    assert kinds(table.sandbox.do_due_work())[:2] == ["VoteCast", "BallotClosed"]


def test_a_nudge_is_taken_once_an_hour():
    table = between_scenes()
    first, second = table.state.others(*asked(table))
    table.send(first, "nudge")
    assert "once an hour" in table.refused(second, "nudge")
    table.wait(HOUR)
    assert "nudge" in [action["type"] for action in table.view(second)["actions"]]
    table.send(second, "nudge")


def test_a_games_timer_lasts_at_least_a_turn_at_a_slow_table():
    table = Table("break-room", 4)
    table.send(0, "set_pace", turn_seconds=HOUR)
    table.play_until(lambda state: state.timers)
    assert table.state.timers[0].milliseconds == HOUR * 1000


def test_a_replay_gives_the_move_and_the_deadline_that_a_seat_had():
    table, had = between_scenes(), {}
    for _ in zip(range(40), table.states(), strict=False):
        had[table.session.version] = table.view(1) | {"actions": []}
    table.send(0, "pause")
    assert {version: table.view(1, at=version) for version in had} == had


def test_a_dropped_session_is_freed_without_the_collector():
    gc.disable()
    try:
        table = between_scenes()
        table.view(0)
        session = weakref.ref(table.session)
        del table
        assert session() is None
    finally:
        gc.enable()


def test_the_only_seat_that_is_asked_has_nobody_to_nudge():
    table = between_scenes()
    [seat] = asked(table)
    assert "someone else" in table.refused(seat, "nudge")
    assert table.session.decide_as_logged(seat, Nudge(), table.sandbox.now).steps
    table.send(table.state.left_of(seat), "nudge")


@pytest.mark.parametrize("staying", range(3))
def test_stand_ins_finish_a_game_that_secretly_needs_a_seat_that_was_left(staying):
    table = Table("it-wants-souls", 3)
    table.send(0, "set_pace", turn_seconds=HOUR, on_overdue="bot")
    for seat in table.state.others(staying):
        table.send(seat, "leave")
    for _ in range(200):
        table.sandbox.do_due_work()
    assert table.state.result
