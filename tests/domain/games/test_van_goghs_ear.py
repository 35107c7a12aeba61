from collections import Counter

import pytest

from domain.games.van_goghs_ear.lists import COLUMNS, Column, Setting
from domain.games.van_goghs_ear.state import Phase
from services.conformance.table import Table

SLUG = "van-goghs-ear"


def reach(phase, seats=4):
    return Table(SLUG, seats).play_until(lambda state: state.phase is phase)


def give(table, **fields):
    fields = fields if "regift" in fields else {"gift": "a hat", **fields}
    return table.send(table.state.turn, "give_gift", **fields)[0]


def pass_on(table, gift, **fields):
    return give(table, gift=None, regift=gift, **fields)


def reflected(*ahead):
    table = reach(Phase.REFLECTION, len(ahead))
    for seat, named in enumerate(ahead):
        table.send(seat, "reflect", ahead=named, greatest_sacrifice=0)
    return table


def test_gifts_go_round_to_the_left_and_back_to_the_right():
    table = reach(Phase.GIVING)
    assert "own turn" in table.refused(1, "give_gift", gift="a hat")
    given = [give(table) for _ in range(8)]
    assert [(each.seat, each.receiver) for each in given] == [
        (0, 1),
        (1, 2),
        (2, 3),
        (3, 0),
        (0, 3),
        (3, 2),
        (2, 1),
        (1, 0),
    ]
    assert table.state.phase is Phase.REFLECTION


def test_a_card_is_read_by_its_rank_and_each_column_is_drawn_once():
    table = reach(Phase.CHARACTERS)
    table.script("2C", "2H", "9S", "3D").send(0, "draw_inspiration", columns=list(Column))
    assert list(table.state.ideas[0].values()) == [
        "artist",
        "penniless",
        "art",
        "a physical attribute",
    ]
    assert "draw_inspiration" not in table.offered(0)


def test_every_list_runs_from_ace_to_king():
    assert {len(entries) for entries in (Setting, *COLUMNS.values())} == {13}


def test_one_no_refuses_a_setting():
    table = Table(SLUG, 3)
    table.script("6H").send(2, "draw_setting")
    assert "Titanic" in table.state.setting_idea
    assert "draw_setting" not in table.offered(0)
    table.send(0, "propose_setting", setting="prom")
    table.vote({1: "yes", 2: "no"})
    assert table.state.backdrop is None
    assert "propose_setting" in table.offered(1)


@pytest.mark.parametrize(("seats", "connections"), [(2, 1), (3, 3), (5, 5)])
def test_each_pair_of_neighbours_has_one_connection(seats, connections):
    assert len(reach(Phase.GIVING, seats).state.connections) == connections


def test_a_gift_passed_on_is_no_longer_yours_to_ruin():
    table = reach(Phase.GIVING)
    give(table)
    pass_on(table, 0)
    while table.state.turn != 1:
        give(table)
    assert table.state.gifts[0].hands == (0, 1, 2)
    assert "that you hold" in table.refused(1, "give_gift", gift="a hat", ruins=[0])


def test_nothing_is_ruined_twice_or_passed_on_in_ruins():
    table = reach(Phase.GIVING, 2)
    give(table)
    assert "cannot be ruined" in table.refused(1, "give_gift", gift=None, regift=0, ruins=[0])
    give(table, ruins=[0], ruins_possession=True)
    give(table)
    assert "already ruined" in table.refused(1, "give_gift", gift="a hat", ruins_possession=True)
    assert "unspoilt" in table.refused(1, "give_gift", gift="a hat", ruins=[0])
    table.refused(1, "give_gift", gift=None, regift=0)
    assert pass_on(table, 2).receiver == 0


@pytest.mark.parametrize(
    ("ahead", "result"),
    [
        ((1, 1, 2, None), "nobody_ahead"),
        ((0, 0, 0, None), "someone_ahead"),
        ((None, None), "nobody_ahead"),
    ],
)
def test_coming_out_ahead_takes_more_than_half_the_table(ahead, result):
    assert reflected(*ahead).state.result == result


@pytest.mark.parametrize("seats", range(2, 6))
def test_everyone_gives_twice_and_receives_twice(seats):
    state = Table(SLUG, seats, seed=seats).play_out().state
    twice = dict.fromkeys(range(seats), 2)
    assert Counter(seat for gift in state.gifts for seat in gift.hands[:-1]) == twice
    assert Counter(seat for gift in state.gifts for seat in gift.hands[1:]) == twice
    assert len(state.decks["main"].held) <= 1 + 4 * seats
