"""Bots are good company for one person at a table of Fall."""

from domain.games.fall.calls import Call
from domain.games.fall.framing import ProposeCut, ProposeScene
from domain.games.it_wants_souls.state import Allegiance
from domain.table.narration import Narrate
from services.background.bots import next_move
from services.conformance.table import Table

PACE = 800


def with_two_bots(game="fall", seed=0):
    table = Table(game, 3, seed=seed)
    table.send(0, "seat_bot", seat=1), table.send(0, "seat_bot", seat=2)
    return table


def dealt(seed=0):
    return with_two_bots(seed=seed).play_until(lambda state: state.phase == "between_scenes")


def coming(table, typing_until=0):
    """The next move of a bot, and the seconds until it."""
    move = next_move(table.session, PACE, typing_until)
    return move and (move.command, (move.at - table.session.entries[-1].at) / 1000)


def let_bots_play(table, within):
    sent = []
    while (move := coming(table)) and move[1] <= within:
        sent.append(table.sandbox.do_due_work(PACE)[0].command)
    return sent


def in_a_scene(seed):
    table = dealt(seed)
    table.send(0, "propose_scene"), let_bots_play(table, 1)
    table.send(0, "frame_scene", cast=[0, 1, 2], text=None)
    return table


def test_a_move_that_only_a_bot_can_make_is_quick():
    assert coming(with_two_bots())[1] == 0.8


def test_a_move_that_a_person_could_make_is_left_to_them_while_they_type_or_until_waved_on():
    table = dealt()
    assert coming(table)[1] >= 30
    assert coming(table, table.session.entries[-1].at + 500_000)[1] == 500
    table.send(0, "wave_on")
    assert coming(table)[1] == 0.8


def test_after_a_no_nothing_is_proposed_again_until_something_has_happened():
    table = dealt()
    table.sandbox.do_due_work(PACE), let_bots_play(table, 1)
    table.vote({0: "no"})
    assert coming(table) is None
    table.send(0, "narrate")
    assert isinstance(coming(table)[0], ProposeScene)


def test_bots_speak_in_their_scenes_and_answer_only_what_has_happened():
    for seed in range(12):
        table = in_a_scene(seed)
        assert [type(each) for each in let_bots_play(table, 5)] == [Narrate, Narrate]
        command, seconds = coming(table)
        assert seconds >= 30
        assert not isinstance(command, ProposeCut)
        assert not isinstance(command, Call) or command.seat != 0


def test_bots_use_every_line_before_they_repeat_one():
    table, lines = in_a_scene(0), []
    while len(lines) < len(table.session.rules.samples["narrate.text"]):
        lines += [table.words(each.text) for each in let_bots_play(table, 5)]
        table.send(0, "narrate", text="And then?")
    lines = lines[: len(table.session.rules.samples["narrate.text"])]
    assert len(set(lines)) == len(lines)


def test_a_bots_timing_on_the_first_night_is_the_same_whoever_the_outsider_is():
    def first_night(outsider):
        table = with_two_bots("it-wants-souls").play_until(lambda state: state.phase == "arrival")
        table.arrange(allegiances={n: Allegiance(n, n == outsider) for n in range(3)})
        return next_move(table.session, PACE)

    assert first_night(0).at
    assert first_night(0) == first_night(1) == first_night(2)
