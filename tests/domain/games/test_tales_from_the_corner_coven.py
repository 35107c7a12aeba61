import pytest

from domain.games.tales_from_the_corner_coven.state import Phase
from services.conformance.table import Table

SLUG = "tales-from-the-corner-coven"
RESISTED, FAILED = (6, 1), (2, 6)


def by_day():
    return Table(SLUG, 4).play_until(lambda state: state.phase is Phase.CURIOSITY)


def tempt(table, lure, face):
    """Gives the tempter and the Cat."""
    tempter, cat = table.state.turn, table.state.target
    table.script(lure).send(tempter, "tempt")
    table.script(face).send(cat, "resist")
    return tempter, cat


def round_of(table, *rolls):
    """Temptations in which nobody rerolls."""
    pairs = []
    for lure, face in rolls:
        tempter, cat = tempt(table, lure, face)
        for command in table.offered(cat) & {"thwart", "give_in"}:
            table.send(cat, command)
        pairs.append((tempter, cat))
    return pairs


def gather(table, order=(3, 0, 1, 2)):
    for seat in order:
        table.send(seat, "present_item")
    return table


def at_midnight(first=RESISTED):
    """Seat 3 was tempted first by day, and is first again."""
    table = by_day()
    round_of(table, first, *[RESISTED] * 3)
    return gather(table)


def test_the_two_phases_pair_seats_in_opposite_directions():
    table = by_day()
    assert round_of(table, *[RESISTED] * 4) == [(0, 3), (1, 0), (2, 1), (3, 2)]
    gather(table, (2, 0, 3, 1))
    assert round_of(table, *[RESISTED] * 4) == [(1, 2), (3, 0), (2, 3), (0, 1)]


def test_a_tie_fails_and_the_power_can_save_the_item():
    table = by_day()
    tempt(table, 4, 4)
    table.script(3).send(3, "use_power")
    table.refused(1, "tempt")
    table.send(3, "thwart")
    assert (table.state.forgetful, table.state.reroll_open_to(3)) == ([], None)


def test_at_midnight_the_item_follows_the_power():
    table = at_midnight()
    tempt(table, 3, 5)
    table.refused(3, "use_item")
    table.script(3).send(3, "use_power")
    table.script(2).send(3, "use_item")
    measures = table.session.rules.measures(table.state)
    assert table.state.firm == [3]
    assert (measures.powers_used_at_midnight, measures.items_used, measures.rerolls_succeeded) == (
        1,
        1,
        1,
    )


def test_a_cat_with_neither_is_distracted_at_once():
    table = by_day()
    tempt(table, *FAILED)
    table.script(5).send(3, "use_power")
    round_of(table, *[RESISTED] * 3)
    tempt(gather(table), 2, 6)
    assert (table.state.firm, table.state.target) == ([], 0)
    assert "empty-pawed" in table.told()


def test_a_cat_that_forgot_its_item_still_has_its_power():
    table = at_midnight(FAILED)
    tempt(table, *FAILED)
    table.script(4).send(3, "use_power")
    assert table.state.temptation is None


def test_the_board_warns_against_rerolling_a_one():
    table = by_day()
    tempt(table, 1, 1)
    assert "wasted" in table.view(3)["board"][0]["text"]
    assert "use_power" in table.offered(3)


def test_only_the_first_cat_names_the_meeting_place():
    table = by_day()
    round_of(table, *[RESISTED] * 4)
    table.send(2, "present_item", host=1)
    assert "left out" in table.refused(0, "present_item", host=0)


@pytest.mark.parametrize(("firm", "result"), [(1, "enemy_triumphant"), (2, "enemy_banished")])
def test_two_cats_are_enough(firm, result):
    table = at_midnight()
    round_of(table, *[RESISTED] * firm, *[FAILED] * (4 - firm))
    for seat in range(4):
        table.send(seat, "narrate_ending")
    assert table.state.result == result


@pytest.mark.parametrize("seed", range(8))
def test_invariants(seed):
    state = Table(SLUG, 4, seed=seed).play_out().state
    assert len(state.settled) == 8
    for seat in range(4):
        day, night = (each for each in state.settled if each.seat == seat)
        assert len(day.rolls) <= 2
        assert len(night.rolls) <= 3
        assert len(day.rolls + night.rolls) <= 4
        assert day.is_resisted or "item" not in night.rerolls


def test_a_cat_with_both_rerolls_holds_firm_855_times_in_1296():
    table, trials, firm = at_midnight(), 400, 0
    exact = sum(1 - ((7 - lure) / 6) ** 3 for lure in range(1, 7)) / 6
    settled = table.state.settled
    for _ in range(trials):
        table.arrange(settled=settled, turn=2).send(2, "tempt")
        for command in ("resist", "use_power", "use_item"):
            if table.state.temptation:
                table.send(3, command)
        firm += len(table.state.firm)
    assert firm / trials == pytest.approx(exact, abs=4 * (exact * (1 - exact) / trials) ** 0.5)


def test_ideas_are_on_the_board_while_the_cats_are_made():
    assert "Blessed by Bast" in str(Table(SLUG, 4).view(0)["board"])
    assert "Blessed by Bast" not in str(by_day().view(0)["board"])
