import pytest

from domain.core.refusal import Illegal
from domain.games.post_match_interview.state import MOST_FOLLOW_UPS
from services.conformance.table import Table

SLUG = "post-match-interview"


def started(seats=3, last_question="Four?", oddity="zombies"):
    table = Table(SLUG, seats)
    table.send(0, "create_athlete")
    table.send(1, "roll_weirdness", oddity=oddity)
    for seat in range(1, seats):
        questions = ["One?", "Two?", "Three?", last_question if seat == 1 else "Four?"]
        table.send(seat, "create_reporter", name=f"R{seat}", outlet="Bugle", questions=questions)
    table.send(0, "start_interview")
    return table


def ask(table, seat):
    table.send(0, "call_on_reporter", reporter=seat)
    table.send(seat, "ask_question")
    return table


def answer_all(table, seats):
    for seat in seats:
        ask(table, seat).send(0, "answer_question")
    return table


def measures(table):
    return table.session.rules.measures(table.state)


def out_of_time():
    table = answer_all(started(4), [1, 2, 3, 1])
    table.wait(890)
    ask(table, 2).wait(11)
    table.refused(0, "answer_question")
    table.send(3, "sign_off")
    return table


SCRIPTED = [out_of_time]


def test_the_interview_stops_when_every_question_has_had_its_reply():
    table = answer_all(started(), [1, 2, 1, 2, 1, 2, 1])
    table.wait(600)
    ask(table, 2).send(0, "pass_question")
    table.refused(0, "sign_off")
    table.send(1, "sign_off")
    figures = measures(table)
    assert table.state.result == "out_of_questions"
    assert (figures.answered, figures.passed, figures.seconds_used) == (7, 1, 600)


def test_the_timer_leaves_an_open_question_unanswered():
    table = out_of_time()
    figures = measures(table)
    assert table.state.result == "out_of_time"
    assert (figures.answered, figures.unanswered, figures.unasked, figures.seconds_used) == (
        4,
        1,
        7,
        900,
    )


def test_the_same_reporter_goes_again_only_by_a_follow_up_which_is_free():
    table = ask(started(), 1)
    assert "different" in table.refused(0, "answer_question", next_reporter=1)
    table.refused(0, "answer_question", next_reporter=2, follow_up=True)
    table.send(0, "answer_question", follow_up=True)
    table.send(1, "ask_question", text="Really?")
    table.send(0, "pass_question")
    assert table.state.reporters[1].left == 3
    assert "different" in table.refused(0, "call_on_reporter", reporter=1)


def test_the_last_reporter_with_questions_may_be_called_twice_running():
    table = answer_all(started(4), [1, 2] * 4 + [3, 3])
    assert table.state.reporters[3].left == 2


@pytest.mark.parametrize("withdrawn", [False, True])
def test_a_follow_up_on_the_last_question_holds_off_the_stop(withdrawn):
    table = ask(answer_all(started(), [1, 2, 1, 2, 1, 2, 1]), 2)
    table.send(0, "answer_question", follow_up=True)
    assert table.state.stopped is None
    if withdrawn:
        table.send(0, "withdraw_call")
    else:
        table.send(2, "ask_question")
        table.send(0, "answer_question")
    assert table.state.stopped == "out_of_questions"


def test_questions_go_in_order_and_only_the_first_names_the_outlet():
    table = answer_all(started(), [1, 2, 1])
    table.send(0, "call_on_reporter", reporter=2)
    table.send(2, "ask_question", text="And the moose?")
    for line in ("R1, Bugle: One?", "R1: Two?", "R2: And the moose?"):
        assert line in table.told()
    assert (measures(table).reworded, table.state.reporters[2].left) == (1, 2)


def test_an_eight_is_the_spectators_for_the_roller_alone():
    table = Table(SLUG, 3)
    table.script(8).send(1, "roll_weirdness")
    assert "spectators" in table.told(1)
    assert "spectators" not in table.told(2)
    assert "d10" not in table.told(2)


def test_unasked_questions_and_the_oddity_are_the_reporters_own():
    one, other = ask(started(), 1), ask(started(last_question="Moose?", oddity="magic"), 1)
    for viewer in (0, 2, None):
        assert one.known_to(viewer) == other.known_to(viewer)
    assert "Moose?" in str(other.view(1))


def test_the_athlete_may_be_any_seat_that_exists():
    assert "create_athlete" in Table(SLUG, 3, athlete_seat=2).offered(2)
    with pytest.raises(Illegal):
        Table(SLUG, 3, athlete_seat=3)


def test_the_interview_goes_on_when_the_follow_ups_run_out():
    table = ask(started(), 1)
    table.send(0, "answer_question", follow_up=True)
    table.send(1, "ask_question")
    first, follow_up = table.state.exchanges
    table.arrange(exchanges=(first, *[follow_up] * MOST_FOLLOW_UPS))
    table.refused(0, "answer_question", follow_up=True)
    assert table.play_out().state.result == "out_of_questions"


@pytest.mark.parametrize("seats", [3, 10])
def test_invariants(seats):
    for state in Table(SLUG, seats, seed=seats).states():
        assert all(each.reply for each in state.exchanges[:-1])
        assert not state.open_question or state.timers
        for seat, reporter in state.reporters.items():
            asked = [each for each in state.exchanges if each.reporter == seat and each.number]
            assert len(asked) + reporter.left == 4


def test_a_slow_table_gets_two_turns_for_each_prepared_question():
    table = Table("post-match-interview", 3).play_until(lambda state: state.is_ready)
    table.send(0, "set_pace", turn_seconds=3600)
    table.send(0, "start_interview")
    assert table.state.timers[0].milliseconds == 16 * 3_600_000
