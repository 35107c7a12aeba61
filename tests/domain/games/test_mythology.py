from collections import Counter

import pytest

from domain.core import put, replace
from domain.games.mythology.pictures import picture
from domain.games.mythology.state import Phase, Showing
from domain.games.mythology.tarot import MAJORS, MINORS, is_court
from services.conformance.table import Table


def on_the_road(first_card, seats=3):
    table = Table("mythology", seats)
    table.play_until(lambda state: len(state.answers) == state.details_wanted - 1)
    table.script(first_card).send(seats - 1, "add_detail")
    return table


def trial(table, answer_card, next_card):
    """Poses the trial already drawn and answers it. `next_card` is the draw after that."""
    table.script(answer_card).send(table.state.turn, "pose_trial")
    table.script(next_card).send(table.state.turn, "answer_trial")


def pile_runs_out():
    table = on_the_road("4_of_swords")
    deck = table.state.decks["minors"]
    empty = replace(deck, pile=(), left=0, discards=deck.pile)
    table.arrange(decks=put(table.state.decks, "minors", empty))
    table.script("5_of_cups").send(0, "pose_trial")
    return table


SCRIPTED = [pile_runs_out]


def test_a_hero_takes_a_tag_from_each_of_two_cards_that_nobody_else_may_have():
    table = Table("mythology", 2)
    assert "different" in table.refused(0, "create_character", positive="Sun", negative="Sun")
    table.send(0, "create_character", positive="Fool", negative="Tower")
    assert "curious (the Fool) but violent (the Tower)" in table.told()
    assert "taken" in table.refused(1, "create_character", positive="Tower", negative="Sun")


@pytest.mark.parametrize(("seats", "order"), [(1, [0, 0]), (2, [0, 1, 0, 1]), (3, [0, 1, 2])])
def test_small_tables_add_two_details_each(seats, order):
    state = on_the_road("2_of_cups", seats).state
    assert [detail.seat for detail in state.answers] == order
    assert (state.phase, state.turn) == (Phase.TRIAL, 0)


def test_court_cards_are_detours_and_a_ten_defeats():
    table = on_the_road("queen_of_cups")
    assert table.offered(0) == {"tell_meeting", "narrate"}
    table.script("4_of_swords").send(0, "tell_meeting")
    table.script("knight_of_pentacles").send(0, "pose_trial")
    table.script("10_of_wands").send(1, "tell_meeting")
    assert "a ten a defeat" in table.refused(1, "answer_trial", reading="well")
    table.script("2_of_cups").send(1, "answer_trial")
    assert table.state.trials[0].showing is Showing.DEFEATED
    assert (table.state.turn, table.state.clocks["tens"].value) == (1, 1)
    for words in ("queen of cups, a friend", "trial of wits", "knight of pentacles, a foe"):
        assert words in table.told()


def test_a_match_names_one_of_the_heros_own_cards():
    table = on_the_road("2_of_cups")
    table.script("3_of_cups").send(0, "pose_trial")
    theirs, own = (table.state.heroes[seat].negative for seat in (0, 1))
    table.refused(1, "answer_trial", reading="matched", hero_card=theirs)
    table.refused(1, "answer_trial", reading="opportunity")
    table.send(1, "answer_trial", reading="matched", hero_card=own)
    assert table.state.trials[0].showing is Showing.MATCHED


def test_the_third_ace_starts_the_last_round_whatever_comes_after():
    table = on_the_road("ace_of_cups")
    trial(table, "ace_of_wands", "10_of_cups")
    trial(table, "10_of_wands", "2_of_cups")
    assert table.state.closing is None
    trial(table, "3_of_cups", "ace_of_swords")
    trial(table, "10_of_swords", "4_of_cups")
    trial(table, "5_of_cups", "6_of_cups")
    trial(table, "7_of_cups", table.state.decks["majors"].pile[0])
    table.send(0, "tell_epilogue")
    assert [each.hero for each in table.state.trials] == [1, 2, 0, 1, 2, 0]
    assert table.state.result == "closed_by_aces"


def test_a_close_on_the_first_seats_answer_makes_that_trial_the_last():
    table = on_the_road("10_of_cups", seats=2)
    trial(table, "10_of_wands", "2_of_cups")
    trial(table, "10_of_swords", table.state.decks["majors"].pile[0])
    assert (table.state.phase, table.state.closing) == (Phase.EPILOGUE, "closed_by_tens")


def test_a_reshuffle_leaves_out_the_open_trial():
    state = pile_runs_out().state
    assert (state.reshuffles, state.decks["minors"].left) == (1, 54)
    assert "4_of_swords" not in state.decks["minors"].pile


@pytest.mark.parametrize("seats", [1, 4, 10])
def test_every_card_is_somewhere_and_every_hero_answers_equally_often(seats):
    table = Table("mythology", seats, seed=seats)
    for state in table.states():
        places = {
            name: [*deck.pile, *deck.discards, *(held.card for held in deck.held)]
            for name, deck in state.decks.items()
        }
        if "minors" in places:
            heroes = [card for hero in state.heroes.values() for card in hero.arcana]
            assert sorted(places["majors"] + heroes) == sorted(MAJORS)
            assert sorted(places["minors"]) == sorted(MINORS)
    assert len(MAJORS) + len(MINORS) == 78
    assert not any(is_court(each.card) for each in state.trials)
    answered = Counter(each.hero for each in state.trials)
    assert len({answered[seat] for seat in range(seats)}) == 1


def test_a_solo_myth_lasts_as_long_as_the_deck_says():
    # Only the 40 number cards matter. The close comes with the third, fourth or fifth of the
    # eight aces and tens, and the k-th of those lies on average at 41k/9.
    kth = 3 * 1 / 7 + 4 * 12 / 35 + 5 * 18 / 35
    games = 60
    drawn = [
        2 * len(Table("mythology", 1, seed=seed).play_out().state.trials) for seed in range(games)
    ]
    # Half the time the closing card poses a trial, which takes one more card to answer.
    assert sum(drawn) / games == pytest.approx(kth * 41 / 9 + 0.5, abs=4 * 6.5 / games**0.5)


def test_every_card_has_a_picture_and_a_court_card_is_a_friend_or_a_foe():
    assert all(picture(card) for card in (*MAJORS, *MINORS))
    assert "heart" in picture("3_of_swords")
    assert "ten swords" in picture("10_of_swords")
    assert picture("queen_of_cups").startswith("a friend")
    assert picture("king_of_cups").startswith("a foe")
