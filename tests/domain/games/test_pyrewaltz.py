import pytest

from domain.core import replace
from domain.games.pyrewaltz.state import Encounter, Phase
from domain.games.pyrewaltz.zones import Die, Form, Zone
from services.conformance.table import Table

MECH, ARMOR, HUMAN = Form
WORDS = ("dream", "admired", "weapon", "promise", "validation", "plant", "ideal")
ALL_TOLD = dict.fromkeys((0, 1), tuple(Form))


def revealed():
    table = Table("pyrewaltz", 2)
    for seat, letter in enumerate("ab"):
        table.send(
            seat, "create_character", **{word: f"{letter}{n}" for n, word in enumerate(WORDS, 1)}
        )
    return table


def duel(first=None, second=None, **position):
    """Seat 0 won the opening roll."""
    table = revealed()
    table.script(4, 4, 7, 2).vote("yes")
    table.send(0, "frame_encounter")
    return table.arrange(dice={0: first or Die(), 1: second or Die()}, **position)


def roll(table, *faces):
    table.script(*faces).send(0, "roll_round")
    return [(die.failures, die.successes) for die in table.state.dice.values()]


def last_stand(first, second, *winners):
    fought = tuple(Encounter(winner, (MECH, MECH)) for winner in winners)
    return duel(first, second, remembered=ALL_TOLD, encounters=fought)


def both_fall():
    table = last_stand(Die(HUMAN, 3, 1), Die(HUMAN, 3, 1), None, None)
    roll(table, 2, 3)
    return table.play_out()


SCRIPTED = [both_fall]


def test_answers_are_hidden_until_both_sets_are_in():
    twins = [Table("pyrewaltz", 2) for _ in range(2)]
    for table, dream in zip(twins, ("Red", "Blue"), strict=True):
        table.send(0, "create_character", dream=dream)
    for viewer in (1, None):
        assert twins[0].known_to(viewer) == twins[1].known_to(viewer)
    twins[0].send(1, "create_character")
    assert "Red" in twins[0].told(1)


def test_after_a_no_either_seat_may_answer_again():
    table = revealed()
    table.vote({0: "yes", 1: "no"})
    assert "create_character" in table.offered(0) & table.offered(1)
    table.send(0, "create_character", dream="Kinder", ideal="Dawn")
    table.vote("yes")
    assert table.words(table.state.names[0]) == "Kinder Dawn"


@pytest.mark.parametrize(
    ("faces", "zones", "teller", "opening"),
    [
        ((8, 1), [(1, 2), (2, 1)], 0, "exploit"),
        ((5, 8), [(1, 1), (1, 2)], 1, "edge"),
        ((1, 5), [(2, 1), (1, 1)], 1, "mistake"),
    ],
)
def test_the_better_result_tells_the_exchange(faces, zones, teller, opening):
    table = duel()
    assert roll(table, *faces) == zones
    assert (table.state.exchange.seat, table.state.exchange.opening) == (teller, opening)
    assert table.offered(1 - teller) == {"narrate"}
    table.refused(teller, "describe_exchange", flourish=None if opening == "exploit" else "gloat")


@pytest.mark.parametrize("faces", [(1, 1), (4, 5), (8, 8)])
def test_a_tie_advances_both_zones_and_owes_nothing(faces):
    table = duel()
    assert roll(table, *faces) == [(2, 2), (2, 2)]
    assert "roll_round" in table.offered(1)


def test_in_tension_a_zone_grows_at_the_cost_of_the_other():
    table = duel()
    assert [roll(table, 4, 5) for _ in range(3)][-1] == [(4, 4), (4, 4)]
    table.refused(0, "roll_round")
    for seat in (0, 1):
        table.send(seat, "recount_tension")
    assert roll(table, 6, 2) == [(3, 5), (5, 3)]


def test_a_tie_with_one_hesitation_face_advances_one_zone():
    assert roll(duel(Die(MECH, 3, 4)), 4, 4) == [(3, 5), (2, 2)]
    assert roll(duel(Die(MECH, 3, 4)), 1, 1) == [(4, 4), (2, 2)]


def test_the_smaller_die_wins_a_tie_of_successes():
    table = duel(second=Die(ARMOR))
    assert roll(table, 8, 6) == [(1, 1), (1, 2)]
    assert (table.state.exchange.seat, table.state.exchange.opening) == (1, "edge")


@pytest.mark.parametrize(
    ("form", "move"), [(MECH, "a4 a5 a6"), (ARMOR, "a3: a4 a5 a6"), (HUMAN, "a2 a3: a4 a5 a6")]
)
def test_a_pilot_shifts_once_to_the_move_of_the_rivals_phase(form, move):
    table = duel(Die(form, 1, form.sides - 1), Die(ARMOR, 5, 1), remembered=ALL_TOLD)
    roll(table, 3, 2)
    table.send(0, "describe_exchange")
    assert table.state.dice == {0: Die(form), 1: Die(HUMAN)}
    assert f"“{move}!”" in table.told()
    assert "frame_encounter" in table.offered(1) - table.offered(0)


def test_the_exchange_comes_before_the_memory_which_is_owed_once_a_phase():
    table = duel(Die(MECH, 1, 6))
    roll(table, 8, 4)
    table.refused(0, "recount_tension")
    table.send(0, "describe_exchange")
    table.send(0, "recount_tension")
    table.arrange(dice={0: Die(MECH, 1, 6), 1: Die()})
    roll(table, 8, 4)
    table.send(0, "describe_exchange")
    assert "roll_round" in table.offered(0)


def test_a_double_shift_has_no_winner_and_the_openings_loser_frames():
    table = duel(Die(MECH, 7, 1), Die(MECH, 7, 1), remembered=ALL_TOLD)
    roll(table, 1, 1)
    assert table.state.dice == {0: Die(ARMOR), 1: Die(ARMOR)}
    assert (table.state.encounters[0].winner, table.state.turn) == (None, 1)


def test_whoever_lives_through_a_double_shift_wins_and_the_epilogues_follow_the_wins():
    table = last_stand(Die(ARMOR, 5, 1), Die(HUMAN, 3, 1), 1, 0, 0)
    roll(table, 1, 1)
    assert table.state.epilogues(0) == ["kindler", "salvage"]
    assert table.state.epilogues(1) == ["carrying_on", "collateral"]
    table.refused(0, "give_epilogue", collateral="Everything.")
    measures = table.session.rules.measures(table.play_out().state)
    assert (measures.survivor, measures.survivor_phase, measures.first_loser_survived) == (
        0,
        HUMAN,
        True,
    )


def test_two_humans_can_fall_together():
    assert both_fall().state.result == "both_fell"


@pytest.mark.parametrize("seed", range(4))
def test_invariants(seed):
    table, sides = Table("pyrewaltz", 2, seed=seed), {0: 8, 1: 8}
    for state in table.states():
        for seat, die in state.dice.items():
            assert min(die.failures, die.hesitations, die.successes) >= 0
            assert die.form.sides <= sides[seat]
            sides[seat] = die.form.sides
            if state.phase is Phase.ENCOUNTER and "roll_round" in table.offered(0):
                assert (die.zone_of(1), die.zone_of(sides[seat])) == (Zone.FAILURE, Zone.SUCCESS)
    assert 3 <= len(table.state.encounters) <= 5


def test_fresh_mechs_tie_38_times_in_64():
    table, rounds, exact = duel(), 600, 38 / 64
    for _ in range(rounds):
        roll(table.arrange(dice={0: Die(), 1: Die()}, exchange=None))
    assert table.state.ties / rounds == pytest.approx(
        exact, abs=4 * (exact * (1 - exact) / rounds) ** 0.5
    )


def test_after_a_no_one_answer_can_be_changed_and_the_rest_are_kept():
    table = revealed()
    assert "revise_pilot" not in table.offered(0)
    table.vote({0: "yes", 1: "no"})
    before = table.state.notecards
    table.send(0, "revise_pilot", weapon="Spoon")
    after = table.state.notecards
    assert table.words(after[0].pilot.weapon) == "Spoon"
    assert replace(after[0].pilot, weapon=before[0].pilot.weapon) == before[0].pilot
    assert after[1] == before[1]
    table.vote("yes")
    assert table.state.phase is Phase.BETWEEN_ENCOUNTERS
