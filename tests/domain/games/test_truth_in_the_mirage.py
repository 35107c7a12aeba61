import pytest

from domain.core.refusal import Illegal
from domain.games.truth_in_the_mirage.state import MOST_PASSAGES, MOST_RETELLINGS, Phase
from services.conformance.table import Table

SLUG = "truth-in-the-mirage"


def journey(seats=4):
    return Table(SLUG, seats).play_until(lambda state: state.phase is Phase.JOURNEY)


def advance(table, **fields):
    table.send(0, "propose_advance", **fields)
    table.vote("yes")
    return table


def declare_hearts(table):
    return table.play_until(lambda state: state.phase is Phase.RETELLING)


def told():
    table = journey()
    for seat, text in ((2, "P1"), (3, "P2"), (0, "P3")):
        table.send(seat, "tell", text=text)
    return table


def retelling():
    table = told()
    table.send(1, "pass_turn")
    return declare_hearts(advance(table))


def retold():
    table = retelling()
    table.send(2, "retell", edit="alter", passage=2, text="P2 altered")
    table.send(3, "retell", edit="add", position=1, passage=None, text="P4")
    table.send(0, "retell", edit="remove", passage=4)
    table.send(1, "pass_turn")
    return table


def reading(table, parts):
    return [table.words(part.text) for part in parts]


@pytest.mark.parametrize(
    ("seats", "order", "opener"),
    [(4, [0, 1, 2, 3, 0, 1], 2), (2, [0, 1] * 3, 0), (6, [0, 1, 2, 3, 4, 5], 0)],
)
def test_six_gateway_answers_go_round_the_table(seats, order, opener):
    state = journey(seats).state
    assert ([answer.seat for answer in state.answers], state.turn) == (order, opener)


def test_the_journey_closes_only_after_everyone_has_had_a_turn():
    told().refused(0, "propose_advance")
    state = retelling().state
    assert (len(state.story), [heart.seat for heart in state.hearts]) == (3, [2, 3, 0, 1])


def test_a_round_of_passes_closes_nothing():
    table = journey(2)
    table.send(0, "pass_turn")
    table.send(1, "pass_turn")
    table.refused(0, "propose_advance")


def test_neither_a_suggestion_nor_a_refused_proposal_moves_the_turn():
    table = told()
    table.send(1, "pass_turn")
    table.send(0, "suggest")
    table.send(0, "propose_advance")
    table.refused(2, "tell", text="Meanwhile")
    table.vote({1: "yes", 2: "no", 3: "yes"})
    assert (table.state.phase, table.state.turn) == (Phase.JOURNEY, 2)


def test_edits_change_the_story_and_leave_the_first_version_readable():
    table = retold()
    assert reading(table, table.state.story) == ["P4", "P1", "P2 altered"]
    assert reading(table, table.state.versions[0]) == ["P1", "P2", "P3"]
    assert "P3" in str(table.view()["board"])
    assert sum(part.original for part in table.state.story) == 1


def test_an_alteration_may_only_move_a_passage_but_must_change_something():
    table = retelling()
    assert "new words" in table.refused(2, "retell", edit="alter", passage=1, position=1)
    assert "3 passages" in table.refused(2, "retell", edit="alter", passage=4, text="P5")
    table.send(2, "retell", edit="alter", passage=1, position=3)
    assert reading(table, table.state.story) == ["P2", "P3", "P1"]


def test_the_last_passage_cannot_be_removed():
    table = retelling()
    for seat in (2, 3):
        table.send(seat, "retell", edit="remove", passage=1)
    table.refused(0, "retell", edit="remove", passage=1)
    assert reading(table, table.state.story) == ["P3"]


def test_a_second_retelling_brings_new_hearts_and_the_final_details_follow_them():
    table = declare_hearts(advance(retold(), then="again"))
    table.send(2, "retell", edit="alter", passage=1, text="P4 altered")
    for seat in (3, 0, 1):
        table.send(seat, "pass_turn")
    advance(table, then="mirage").refused(0, "propose_advance")
    table.send(0, "paint_mirage")
    advance(table)
    details = [table.send(seat, "add_final_detail")[0] for seat in (2, 3, 0, 1)]
    state = table.state
    assert (state.result, len(state.hearts)) == ("mirage_seen", 8)
    assert [each.moral for each in details] == [heart.moral for heart in state.hearts[4:]]
    assert table.session.rules.measures(state).retellings == 2


def test_the_reader_alone_is_given_the_narration_and_must_be_at_the_table():
    table = Table(SLUG, 3, reader=1)
    assert ["read this aloud" in str(table.view(seat)) for seat in range(3)] == [False, True, False]
    with pytest.raises(Illegal):
        Table(SLUG, 3, reader=3)


def test_the_reader_is_given_the_closing_words_once_the_game_is_over():
    table = Table(SLUG, 2).play_out()
    assert ["the picture thins" in str(table.view(seat)) for seat in range(2)] == [True, False]


def test_a_full_journey_takes_no_more_passages_and_can_still_close():
    table = told()
    table.arrange(story=table.state.story[:1] * MOST_PASSAGES)
    assert "room" in table.refused(1, "tell", text="And then")
    table.send(1, "pass_turn")
    declare_hearts(advance(table)).refused(
        2, "retell", edit="add", passage=None, position=1, text="P4"
    )
    assert table.play_out().state.result == "mirage_seen"


def test_the_last_retelling_leads_to_a_mirage_that_can_close_when_full():
    table = retold()
    table.arrange(versions=table.state.versions * MOST_RETELLINGS)
    assert "must follow" in table.refused(0, "propose_advance", then="again")
    advance(table, then="mirage").send(0, "paint_mirage")
    table.arrange(mirage=table.state.mirage * MOST_PASSAGES).refused(0, "paint_mirage", text="Sand")
    assert advance(table).state.phase is Phase.FINAL_DETAILS
