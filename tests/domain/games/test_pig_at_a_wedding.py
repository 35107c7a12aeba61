from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest

from domain.core import replace
from domain.core.prose import digests_in
from domain.games.pig_at_a_wedding.game import GAME
from domain.games.pig_at_a_wedding.lists import Track
from domain.games.pig_at_a_wedding.state import Band, Phase
from domain.games.pig_at_a_wedding.tracks import StageReached
from services.conformance.table import Table

SLUG = "pig-at-a-wedding"
OPTIONS = [{"couple_labels": {"bride": "Alex", "groom": "Sam"}}]


def wedding(scheme=0, suspicion=0, **options):
    table = Table(SLUG, 3, **options).play_until(lambda state: state.phase is Phase.WEDDING)
    values = {"scheme": scheme, "suspicion": suspicion}
    return table.arrange(
        clocks={
            name: replace(each, value=values[name]) for name, each in table.state.clocks.items()
        }
    )


def act(table, *faces, die=10, seat=1, **bonuses):
    table.send(seat, "attempt")
    return table.script(*faces).send(0, "set_gambit", die=die, **bonuses)


def tracks(table):
    return tuple(table.state.clocks[track].value for track in Track)


def finale():
    table = wedding(scheme=24)
    act(table, 16, 1)
    return table


def test_a_repeated_pig_trait_is_rolled_again():
    assert Table(SLUG, 3, chance=(4, 4, 10)).state.pig == ("ravenous", "stubborn")


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ((1, 5), (0, 5)),
        ((5, 5), (0, 5)),
        ((6, 5), (0, 3)),
        ((10, 1), (0, 1)),
        ((11, 5), (3, 3)),
        ((15, 4), (2, 2)),
        ((16, 5), (5, 0)),
        ((19, 5), (5, 0)),
        ((20, 5, 2), (7, 0)),
    ],
)
def test_the_edges_of_every_band(faces, expected):
    table = wedding()
    act(table, *faces)
    if faces[0] <= 10:
        assert tracks(table) == (0, 0)
        table.send(1, "tell_cutaway")
    assert tracks(table) == expected


def test_expertise_adds_three():
    table = wedding()
    act(table, 9, 5, die=8, expertise=True)
    assert (table.state.rolls[0].total, tracks(table)) == (12, (3, 3))


def test_a_twenty_need_not_be_natural_and_a_jump_announces_every_stage():
    table = wedding(scheme=3)
    told = act(table, 17, 7, 4, expertise=True)
    assert tracks(table) == (14, 0)
    assert [event.stage for event in told if isinstance(event, StageReached)] == [2, 3]


@pytest.mark.parametrize(("scheme", "stage"), [(0, 0), (1, 1), (5, 1), (6, 2), (20, 4), (21, 5)])
def test_a_stage_is_five_points(scheme, stage):
    assert wedding(scheme).state.stage(Track.SCHEME) == stage


def test_only_the_reroll_counts():
    table = wedding()
    table.send(0, "award_drama", seat=1)
    assert "holds no Drama" in table.refused(0, "award_drama", seat=1)
    act(table, 4, 6, die=6)
    table.refused(0, "award_drama", seat=2)
    table.refused(2, "attempt")
    table.script(8, 3).send(1, "spend_drama")
    table.send(0, "award_drama", seat=1)
    assert table.offered(1) == {"tell_cutaway", "narrate"}
    table.send(1, "tell_cutaway")
    assert (tracks(table), table.state.conspirators[1].cutaways, len(table.state.rolls)) == (
        (0, 2),
        1,
        1,
    )


def test_a_reroll_keeps_its_bonus_and_uses_up_the_drama():
    table = wedding()
    table.send(0, "award_drama", seat=1)
    act(table, 7, 6, expertise=True)
    table.script(13, 2).send(1, "spend_drama")
    me = table.state.conspirators[1]
    assert (tracks(table), me.drama, me.cutaways) == ((2, 0), False, 0)


def test_drama_is_kept_through_a_success_or_an_accepted_failure():
    table = wedding()
    table.send(0, "award_drama", seat=1)
    act(table, 11, 2)
    act(table, 4, 6)
    table.send(1, "accept_result")
    table.send(1, "tell_cutaway")
    assert (tracks(table), table.state.conspirators[1].drama) == ((1, 7), True)


@pytest.mark.parametrize(("face", "target"), [(3, "Alex"), (4, "Sam")])
def test_three_cutaways_come_in_order_and_hatred_allows_disdain(face, target):
    table = wedding(**OPTIONS[0])
    act(table, 6, 1)
    table.send(1, "tell_cutaway")
    table.send(1, "attempt")
    assert "Hatred" in table.refused(0, "set_gambit", disdain=True)
    table.send(0, "dismiss_attempt")
    for rolled in (face, 6):
        act(table, 6, 1)
        table.script(rolled).send(1, "tell_cutaway")
    assert f"holds against {target}, which is a wedding upstaged" in table.told()
    act(table, 5, 1, expertise=True, disdain=True)
    assert (table.state.rolls[-1].total, table.state.action) == (10, None)
    act(table, 6, 1, seat=2)
    assert "tell_cutaway" in table.offered(2)


def test_the_pig_is_released_if_both_tracks_fill_at_once():
    table = wedding(23, 24)
    act(table, 13, 3)
    assert (tracks(table), table.state.phase, table.state.result) == ((25, 25), "finale", None)


def test_the_plot_is_discovered_after_the_cutaway():
    table = wedding(24, 24)
    act(table, 1, 9)
    table.send(1, "tell_cutaway")
    assert (tracks(table), table.state.result) == ((24, 25), "plot_discovered")


def test_those_who_confront_win_even_without_a_cutaway():
    table = finale()
    table.script(2).send(1, "confront", target="groom")
    table.refused(1, "confront")
    table.send(0, "close_finale", embarrassed=True)
    assert table.state.conspirators[1].betrayal == "business"
    assert (table.state.result, GAME.fates(table.state)) == (
        "revenge_complete",
        {1: "won", 2: "unavenged"},
    )


@pytest.mark.parametrize("embarrassed", [True, False])
def test_revenge_needs_both_embarrassment_and_a_confrontation(embarrassed):
    table = finale()
    if not embarrassed:
        table.send(1, "confront")
    table.send(0, "close_finale", embarrassed=embarrassed)
    assert table.state.result == "hollow_release"


@pytest.mark.parametrize("seed", range(3))
def test_invariants(seed):
    table = Table(SLUG, 5, seed=seed)
    settled = [
        (len(state.rolls), tracks(table))
        for state in table.states()
        if state.clocks and not state.action
    ]
    for (rolls, before), (more_rolls, after) in pairwise(settled):
        assert all(0 <= old <= new <= 25 for old, new in zip(before, after, strict=True))
        assert (after != before) == (more_rolls > rolls)


def test_the_odds_of_each_band_with_expertise():
    table, trials, bands = wedding(), 600, Counter()
    start = table.session.now
    for _ in range(trials):
        table.session.now = start
        act(table, expertise=True)
        bands[table.state.rolls[0].band] += 1
    for band, faces in zip(Band, (2, 5, 5, 4, 4), strict=True):
        exact = faces / 20
        assert abs(bands[band] / trials - exact) < 4 * sqrt(exact * (1 - exact) / trials)


def test_the_keepsake_does_not_repeat_the_story():
    table = wedding()
    for _ in range(2):
        act(table, 6, 1)
        table.send(1, "tell_cutaway")
    state = table.state
    told = digests_in(state.conspirators)
    keepsake = list(table.session.rules.keepsake(state))
    assert told
    assert keepsake
    assert set(told).isdisjoint(digests_in(keepsake))
