from domain.games.what_our_bodies_tell_us.state import SEASONS, Phase
from services.conformance.table import Table

SLUG = "what-our-bodies-tell-us"
STROKE = {"points": [[10, 10], [20, 20]]}


def in_spring(seats=3):
    table = Table(SLUG, seats)
    for seat in range(seats):
        table.send(seat, "set_boundaries", off_limits=["face", "neck"])
    return table.play_until(lambda state: state.phase is Phase.SPRING)


def telling(seats=3):
    table = in_spring(seats)
    table.send(0, "begin_story", region="hands")
    return table


def draw(table, seat, strokes=1):
    table.send(seat, "draw", strokes=[STROKE] * strokes)


def cut_short():
    table = telling()
    table.send(1, "propose_ending")
    table.vote("yes")
    return table


SCRIPTED = [cut_short]


def test_three_seats_give_six_facts_and_tell_twelve_stories():
    state = in_spring().play_until(lambda state: state.result).state
    assert len(state.answers) == 6
    assert [(each.season, each.seat) for each in state.tattoos] == [
        (season, seat) for season in SEASONS for seat in range(3)
    ]
    assert state.result == "year_completed"


def test_facts_wait_for_every_boundary_and_come_in_pairs():
    table = Table(SLUG, 2)
    assert "never off limits" in table.refused(0, "set_boundaries", off_limits=["paper"])
    table.send(0, "set_boundaries")
    assert "add_facts" not in table.offered(0)
    table.send(1, "set_boundaries")
    assert "add_facts" not in table.offered(1)
    assert "exactly 2" in table.refused(0, "add_facts", facts=["It snows."])


def test_a_story_cannot_begin_on_a_closed_region():
    assert "off limits" in in_spring().refused(0, "begin_story", region="neck")


def test_a_tattoo_needs_a_second_hand():
    table = telling()
    draw(table, 0, 5)
    assert "another player" in table.refused(0, "finish_story")
    draw(table, 2)
    assert table.send(0, "finish_story")[0].artists == (0, 2)
    table.refused(0, "draw", canvas="spring:0", strokes=[STROKE])


def test_a_tattoo_needs_its_teller():
    table = telling()
    draw(table, 1)
    assert "finish_story" not in table.offered(0)


def test_nobody_can_be_made_to_draw():
    table = telling()
    draw(table, 0)
    table.send(1, "decline_drawing")
    assert "finish_story" not in table.offered(0)
    table.send(2, "decline_drawing")
    table.send(0, "finish_story")
    table.send(1, "begin_story")
    assert "decline_drawing" in table.offered(2)


def test_a_solo_year_takes_four_strokes():
    table = in_spring(1)
    for _ in SEASONS:
        table.send(0, "begin_story")
        draw(table, 0)
        table.send(0, "finish_story")
    assert table.state.result == "year_completed"


def test_closing_a_region_moves_its_tattoo_to_paper_for_good():
    table = telling()
    draw(table, 1, 2)
    table.send(0, "set_boundaries", off_limits=["hands"])
    table.send(0, "set_boundaries", off_limits=[])
    page = table.state.canvases["spring:0"]
    assert table.state.open_tattoo.region == "paper"
    assert len(page.strokes) == 2
    assert "paper" in page.title


def test_only_the_teller_narrates_an_open_story():
    table = telling()
    assert ["narrate" in table.offered(seat) for seat in range(3)] == [True, False, False]


def test_the_table_may_cut_the_year_short():
    assert cut_short().state.result == "year_cut_short"


def test_one_story_is_open_and_no_tattoo_is_off_limits():
    for state in Table(SLUG, 5, seed=2).states():
        assert all(each.finished for each in state.tattoos[:-1])
        assert not any(
            each.region in state.boundaries[each.seat].off_limits for each in state.tattoos
        )
