from domain.games.you_were_never_really_here.leading import PromptTaken
from domain.games.you_were_never_really_here.lists import (
    ESCALATIONS,
    INTRODUCTIONS,
    PROMPTS,
    STORED_PROMPTS,
    Prompt,
    Revelation,
)
from domain.games.you_were_never_really_here.state import Phase, String, Tone, Unmasking, Web
from domain.games.you_were_never_really_here.weaving import (
    ClueAdded,
    ClueRemoved,
    StringCut,
    StringTied,
)
from projections.recap import as_html, as_json, as_markdown, recap_of
from projections.viewer import WATCHER
from services.conformance.table import Table

SLUG = "you-were-never-really-here"
A, B, C, D = range(4)


def strung():
    table = Table(SLUG, 3).play_until(lambda state: state.phase is Phase.FIRST_STRINGS)
    for seat, other in ((A, B), (B, C), (C, B)):
        table.send(seat, "tie_string", between=[seat, other])
    return table


def after_a_scene(cast=(A, B, C), between=(A, C)):
    table = strung()
    table.send(A, "take_prompt", prompt="omen")
    table.send(A, "frame_scene", cast=cast)
    table.send(A, "end_scene", between=between)
    return table


def counts(table):
    return [table.state.web.strings_of(seat) for seat in table.state.everyone]


def revealed(*pairs, rolls=()):
    """Four seats reach the Revelations with these strings."""
    table = Table(SLUG, 4).play_until(lambda state: state.cast)
    strings = {n: String(pair, Tone.POSITIVE, "a tie") for n, pair in enumerate(pairs)}
    table.arrange(phase=Phase.ESCALATIONS, crossed_off=tuple(Prompt), turn=D, web=Web(strings))
    table.script(*rolls).send(D, "add_clue")
    return table


def given_up():
    table = strung()
    table.send(B, "propose_ending")
    table.vote("yes")
    return table


SCRIPTED = [given_up]


def test_a_first_string_runs_from_its_own_seat_to_another():
    table = Table(SLUG, 3).play_until(lambda state: state.phase is Phase.FIRST_STRINGS)
    assert "from you" in table.refused(A, "tie_string", between=[B, C])
    assert "twice" in table.refused(A, "tie_string", between=[A, A])


def test_a_scene_needs_its_leader_and_someone_tied_to_them():
    table = strung()
    assert counts(table) == [1, 3, 2]
    table.send(A, "take_prompt")
    for cast in ([A, C], [B, C]):
        assert "to whom you are tied" in table.refused(A, "frame_scene", cast=cast)


def test_nothing_is_cut_until_there_is_a_clue():
    table = after_a_scene()
    assert counts(table) == [2, 3, 3]
    assert "there is a clue" in table.refused(B, "cut_string", string=2)
    table.send(B, "add_clue")
    table.send(C, "cut_string", string=2)
    assert counts(table) == [2, 2, 2]


def test_one_person_down_to_one_string_bars_both_removals():
    table = after_a_scene(between=(B, C))
    table.send(B, "add_clue")
    assert not table.offered(C) & {"cut_string", "remove_clue"}


def test_moves_touch_only_the_cast_though_anyone_makes_them():
    table = after_a_scene(cast=(A, B), between=(A, B))
    table.send(B, "add_clue")
    assert "present" in table.refused(C, "tie_string", between=[A, C])
    assert "cast" in table.refused(C, "cut_string", string=2)
    table.send(C, "remove_clue", clue=1)
    assert "crossed off" in table.refused(B, "take_prompt", prompt="omen")
    assert "another chapter" in table.refused(B, "take_prompt", prompt="ritual")


def test_a_crossed_off_prompt_is_rolled_again():
    table = strung().arrange(crossed_off=(Prompt.OMEN, Prompt.TALE))
    table.script(5, 2, 6).send(A, "take_prompt")
    assert table.state.prompt is Prompt.ARTEFACTS


def test_the_last_prompt_needs_no_die():
    (taken,) = strung().arrange(crossed_off=INTRODUCTIONS[1:]).send(A, "take_prompt")
    assert taken.prompt is Prompt.MEETINGS


def test_the_lead_rotates_through_sixteen_scenes_with_a_move_each():
    table = Table(SLUG, 4).play_until(lambda state: state.ghost)
    played = [entry.event for entry in table.session.entries]
    taken = [each for each in played if isinstance(each, PromptTaken)]
    assert [each.seat for each in taken] == [A, B, C, D] * 4
    assert {each.prompt for each in taken[:6]} == set(INTRODUCTIONS)
    assert {each.prompt for each in taken[6:]} == set(ESCALATIONS)
    moves = (StringTied, StringCut, ClueAdded, ClueRemoved)
    assert sum(isinstance(each, moves) for each in played) == 4 + 64


def test_a_tie_goes_to_the_fewest_partners():
    table = revealed(*[(A, B)] * 4, *[(B, C)] * 3, *[(B, D), (C, D)] * 2)
    assert counts(table) == [4, 9, 5, 4]
    assert table.state.ghost == Unmasking(A, strings=4, margin=0, partners=1, by_lot=False)


def test_a_dead_heat_goes_to_the_lowest_roll():
    table = revealed((A, B), (B, C), (C, D), rolls=(3, 3, 5, 2))
    assert (table.state.ghost.seat, table.state.ghost.by_lot) == (D, True)


def test_the_living_answer_in_order_then_the_ghost_and_the_web_is_cleared():
    table = revealed((A, B), (B, C), (C, D), (B, D))
    table.refused(B, "answer_prompt", question="release")
    for question, seat in zip(Revelation, (B, D, B, A, A, A), strict=True):
        table.refused(B if seat == A else A, "answer_prompt", question=question)
        table.send(seat, "answer_prompt", question=question)
    assert table.state.web == Web()
    assert "propose_ending" not in table.offered(B)
    assert table.session.rules.measures(table.state).strings == {A: 1, B: 3, C: 2, D: 2}


def test_giving_up_leaves_everyone_haunted():
    assert given_up().state.result == "haunted_forever"


def test_nobody_is_ever_without_a_string():
    table = strung()
    for state in table.states():
        assert sum(counts(table)) == 2 * len(state.web.strings)
        assert state.cleared_web or min(counts(table)) >= 1


def test_a_string_has_no_direction_in_any_form_of_the_recap():
    table = Table(SLUG, 3).play_out()
    recap, words = recap_of(table.session, WATCHER), table.sandbox.words
    page = as_html(recap, words)
    diagram = page.partition('<svg class="web"')[2].partition("</svg>")[0]
    assert "<path" in diagram
    assert "<polygon" not in diagram
    assert "→" not in page + as_markdown(recap, words)
    assert b'"mutual":true' in as_json(recap, words).replace(b" ", b"")


def test_a_prompt_is_told_in_plain_words_and_stored_as_it_always_was():
    table = Table("you-were-never-really-here", 3).play_until(lambda state: state.crossed_off)
    (prompt,) = table.state.crossed_off
    assert table.state.answers[0].question == STORED_PROMPTS[prompt]
    assert STORED_PROMPTS[prompt] not in table.told()
    assert table.told().count(PROMPTS[prompt]) == 2


def test_the_board_numbers_a_scene_from_its_prompt_to_the_last_move_after_it():
    def title(table):
        return next(iter(table.session.rules.board(table.state, A))).title

    assert title(strung()) == "Introductions, scene 1 of 16"
    table = after_a_scene()
    table.send(B, "add_clue")
    assert title(table) == "Introductions, scene 1 of 16"
    table.send(C, "add_clue")
    assert title(table) == "Introductions, scene 2 of 16"
    table.play_until(lambda state: state.scene)
    assert title(table) == "Introductions, scene 2 of 16"
    assert "Scene 1 ends." in table.told()
