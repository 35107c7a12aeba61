from itertools import product
from math import sqrt

import pytest

from domain.core import Prose, replace
from domain.games.broken_swords.state import RATING, Hero, Phase, Trait
from services.conformance.table import Table

WHOLE, SCARRED = Trait(Prose("a sword")), Trait(Prose("a shield"), Prose("split"))


def in_dungeon(number, heroes=2, **options):
    table = Table("broken-swords", heroes + 1, **options)
    return table.play_until(lambda state: state.dungeon == number)


def facing(number, hero, *, heroes=2, rating=3, **options):
    """Seat 1 is this Hero, and is about to act. Any other is unhurt."""
    table = in_dungeon(number, heroes, **options)
    party = {**dict.fromkeys(table.state.players, Hero((WHOLE,))), 1: hero}
    clocks = {RATING: replace(table.state.clocks[RATING], value=rating)}
    return table.arrange(heroes=party, clocks=clocks, deeds=(), turn=1)


def dying(**position):
    table = facing(3, Hero((WHOLE,), injuries=4), **position)
    table.script(1, 2).send(1, "act", stance="heroic")
    return table


def last_blow(heroes, rating):
    table = dying(heroes=heroes, rating=rating)
    table.send(1, "last_stand", choice="strike", ally=None)
    return table.play_out()


SCRIPTED = [lambda: last_blow(1, 1), lambda: last_blow(1, 2), lambda: last_blow(2, 1)]


@pytest.mark.parametrize(("number", "rating", "pile"), [(1, 4, 9), (2, 5, 6), (3, 6, 3)])
def test_three_heroes_face_rising_ratings_with_a_shrinking_pile(number, rating, pile):
    state = in_dungeon(number, heroes=3).state
    assert (state.rating, state.hats["main"].size) == (rating, pile)


@pytest.mark.parametrize(
    ("traits", "stance", "faces", "rating", "debt", "injuries"),
    [
        ((WHOLE, WHOLE), "heroic", (4, 4), 2, None, 0),
        ((WHOLE, WHOLE), "heroic", (3, 4), 2, "scar", 0),
        ((WHOLE, SCARRED), "desperate", (3, 3), 2, None, 1),
        ((WHOLE, SCARRED), "desperate", (2, 3), 3, "punishment", 0),
        ((SCARRED, SCARRED), "heroic", (3, 4), 2, None, 1),
        ((SCARRED, SCARRED), "heroic", (3, 3), 3, None, 1),
    ],
)
def test_each_band_has_its_cost(traits, stance, faces, rating, debt, injuries):
    table = facing(2, Hero(traits))
    table.script(*faces).send(1, "act", stance=stance)
    state = table.state
    assert (state.rating, state.debt, state.heroes[1].injuries) == (rating, debt, injuries)
    assert state.turn == (1 if debt else 2)


def test_after_a_miss_the_hero_scars_the_trait_that_the_dm_picked():
    table = in_dungeon(1)
    table.script(1, 1).send(1, "act", stance="heroic")
    table.send(0, "punish", trait=1)
    assert "DM’s pick" in table.refused(1, "scar_trait", trait=0)
    table.send(1, "scar_trait", trait=1, scar="bent")
    assert table.words(table.state.heroes[1].traits[1].scar) == "bent"


def test_the_cost_comes_before_the_escape_and_the_rotation_carries_over():
    table = facing(1, Hero((WHOLE,)), rating=1)
    table.script(3, 3).send(1, "act", stance="heroic")
    assert table.offered(1) == {"scar_trait", "narrate"}
    assert table.play_until(lambda state: state.dungeon == 2).state.turn == 2


@pytest.mark.parametrize(
    ("number", "injuries", "rallies", "check", "band"),
    [
        (3, 4, 0, "total", "death"),
        (3, 3, 0, "total", "miss"),
        (3, 4, 1, "total", "miss"),
        (3, 4, 1, "dice", "death"),
        (2, 4, 0, "total", "miss"),
    ],
)
def test_a_roll_no_higher_than_the_injuries_kills_in_the_lair(
    number, injuries, rallies, check, band
):
    table = facing(number, Hero((WHOLE,), injuries=injuries, rallies=rallies), death_check=check)
    table.script(1, 2).send(1, "act", stance="heroic")
    assert table.state.deeds[-1].band == band


def test_death_takes_the_place_of_a_success():
    table = facing(3, Hero((WHOLE,), injuries=10))
    table.script(4, 5).send(1, "act", stance="heroic")
    assert (table.state.rating, table.state.heroes[1].died) == (3, "heroic")


def test_a_rally_is_spent_on_the_allys_next_roll():
    table = dying()
    table.send(1, "last_stand", choice="rally", ally=2)
    table.script(4, 4).send(2, "act", stance="heroic")
    assert "(4 + 4 + 1 for Unscarred Traits + 1 rally = 10)" in table.told()
    assert (table.state.heroes[2].rallies, table.state.turn) == (0, 2)


@pytest.mark.parametrize(
    ("heroes", "rating", "result"),
    [(1, 1, "martyrs_victory"), (1, 2, "defeat"), (2, 1, "costly_victory")],
)
def test_a_last_blow_may_win_the_day(heroes, rating, result):
    outcome = last_blow(heroes, rating).outcome
    assert (outcome["result"], outcome["fates"]["1"]) == (result, "died_heroically")


def test_the_treasure_that_a_hero_wrote_is_known_to_them_alone():
    one, other = Table("broken-swords", 3), Table("broken-swords", 3)
    one.send(1, "write_traits", keep="a sword", treasure=list("abcd"))
    other.send(1, "write_traits", keep="a sword", treasure=list("wxyz"))
    for viewer in (0, 2, None):
        assert one.known_to(viewer) == other.known_to(viewer)
    assert one.known_to(1) != other.known_to(1)


def test_two_traits_succeed_five_times_in_six():
    table, trials = in_dungeon(1), 600
    exact = sum(one + two + 2 >= 7 for one, two in product(range(1, 7), repeat=2)) / 36
    ready, successes = table.state, 0
    for _ in range(trials):
        table.arrange(clocks=ready.clocks, deeds=(), debt=None, turn=1).send(
            1, "act", stance="heroic"
        )
        successes += table.state.rating < ready.rating
    assert successes / trials == pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / trials))


@pytest.mark.parametrize(("stance", "cause"), [("heroic", "daring"), ("desperate", "odds")])
def test_the_stance_says_what_a_hero_dies_of(stance, cause):
    table = facing(3, Hero((WHOLE,), injuries=4))
    table.script(1, 2).send(1, "act", stance=stance)
    assert cause in table.view()["board"][0]["text"]


@pytest.mark.parametrize("seed", range(5))
def test_invariants(seed):
    ratings = {}
    for state in Table("broken-swords", 2 + seed, seed=seed).states():
        held = [len(hero.traits) for hero in state.heroes.values()]
        assert not held or sum(held) + state.hats["main"].size == 5 * len(held)
        if state.phase is Phase.DUNGEON:
            assert set(held) == {state.dungeon + 1}
            assert 0 <= state.rating <= ratings.get(state.dungeon, state.rating)
            ratings[state.dungeon] = state.rating
