from math import sqrt

import pytest

from domain.games.heartbeats.state import Phase, Storyline
from domain.mechanics.playing_cards import DECK, is_court, rank_of, suit_of
from services.conformance.table import Table


def on_air(seats=3):
    return Table("heartbeats", seats).play_until(lambda state: state.phase is Phase.EPISODE)


def play_scene(table, storyline, card):
    seat = table.state.turn
    told = table.script(card).send(seat, "frame_scene", storyline=storyline)
    table.send(seat, "cut_scene")
    return told


def first_seat_draws(*scenes):
    """Seat 0 plays these scenes, and bots take the other turns with cards that it will not need."""
    table = on_air()
    spare = (card for card in DECK if card not in {card for _, card in scenes})
    for storyline, card in scenes:
        play_scene(table, storyline, card)
        while table.state.turn:
            is_open = table.state.arc(table.state.turn, Storyline.PATIENT).is_open
            play_scene(table, "patient" if is_open else "relationship", next(spare))
    return table


def episode(*tens):
    """Each ten ends a storyline. The other cards are too small to."""
    table = on_air(4)
    small = (card for card in DECK if is_court(card) or rank_of(card) == 1)
    for card in tens:
        play_scene(table, "patient", card)
    while table.state.phase is Phase.EPISODE:
        play_scene(table, "relationship", next(small))
    return table.play_out()


SCRIPTED = [episode]


def test_storylines_are_played_with_the_neighbours():
    table = on_air(4)
    assert [table.state.partner(0, each) for each in Storyline] == [1, 3]
    assert table.play_out().state.scenes == 16


def test_a_patient_waits_for_the_doctor_on_the_left():
    table = Table("heartbeats", 3)
    assert "create_patient" not in table.offered(2)
    table.send(0, "create_doctor")
    table.send(2, "create_patient")
    assert table.state.patients.keys() == {0}
    assert table.state.patients[0].twist is None


def test_what_is_left_out_comes_from_a_card_drawn_once():
    table = Table("heartbeats", 3)
    table.script("AS").send(0, "draw_inspiration", column="specialty")
    table.refused(0, "draw_inspiration", column="specialty")
    table.script("QH", "KD").send(0, "create_doctor")
    doctor = table.state.doctors[0]
    assert (doctor.specialty, doctor.trait, doctor.relationship) == (
        "dentist",
        "brilliant",
        "killed_their_patient",
    )


def test_an_idea_does_not_bind_and_its_card_goes_back():
    table = Table("heartbeats", 3)
    table.script("AS").send(0, "draw_inspiration", column="specialty")
    table.send(0, "create_doctor", specialty="radiologist")
    assert table.state.doctors[0].specialty == "radiologist"
    table.play_until(lambda state: state.phase is Phase.EPISODE)
    assert table.state.decks["main"].left == 52


@pytest.mark.parametrize(
    ("drawn", "red", "black", "resolution"),
    [
        (("4H", "KS", "7C"), 4, 7, "tragic"),
        (("5S", "5D"), 5, 5, "well"),
        (("5D", "5S"), 5, 5, "tragic"),
        (("9H", "AS"), 9, 1, "well"),
        (("AH", "8D", "QH", "JC"), 9, 0, "unresolved"),
    ],
)
def test_a_storyline_ends_at_ten(drawn, red, black, resolution):
    table = first_seat_draws(*(("patient", card) for card in drawn))
    arc = table.state.arc(0, Storyline.PATIENT)
    assert (arc.red, arc.black, arc.resolution) == (red, black, resolution)


def test_a_black_court_card_is_a_bad_twist():
    table = first_seat_draws(("patient", "KS"))
    assert "Things go badly for Dr" in table.told()
    assert "with a twist or an emergency. The storyline totals 0" in table.told()


def test_a_finished_storyline_waits_for_the_other():
    assert "still open" in first_seat_draws(("patient", "10H")).refused(
        0, "frame_scene", storyline="patient"
    )


def test_an_aftermath_changes_no_result():
    table = first_seat_draws(("patient", "10H"), ("relationship", "10D"), ("patient", "10S"))
    assert table.state.arc(0, Storyline.PATIENT).cards == ("10H",)
    assert table.state.decks["main"].discards == ("10S",)


@pytest.mark.parametrize(
    ("tens", "result"),
    [
        ((), "cliffhanger"),
        (("10H", "10S"), "bittersweet"),
        (("10H", "10D", "10S"), "uplifting"),
        (("10H", "10C", "10S"), "tragic"),
    ],
)
def test_the_outcome_counts_finished_storylines(tens, result):
    assert episode(*tens).state.result == result


@pytest.mark.parametrize("seed", range(3))
def test_invariants(seed):
    finished = {}
    for state in Table("heartbeats", 5, seed=seed).states():
        deck = state.decks["main"]
        assert sorted([*deck.pile, *deck.discards, *(each.card for each in deck.held)]) == sorted(
            DECK
        )
        for index, arc in enumerate(state.arcs):
            if not arc.is_open or index in finished:
                assert finished.setdefault(index, arc) == arc
    assert deck.left == 52 - 4 * 5


def test_the_odds_of_the_first_card():
    table, trials, red, resolved = on_air(), 500, 0, 0
    start = table.session.now
    for _ in range(trials):
        table.session.now = start
        table.send(0, "frame_scene", storyline="patient")
        red += suit_of(table.state.takes[0].card).is_red
        resolved += not table.state.arc(0, Storyline.PATIENT).is_open
    for seen, exact in ((red, 1 / 2), (resolved, 1 / 13)):
        assert abs(seen / trials - exact) < 4 * sqrt(exact * (1 - exact) / trials)


def test_an_introduction_reads_well_before_the_colleague_exists():
    table = Table("heartbeats", 3)
    table.send(0, "create_doctor", relationship="married")
    assert "With Player 2’s doctor: married." in table.told()
