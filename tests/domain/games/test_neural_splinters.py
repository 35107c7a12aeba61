from math import sqrt

import pytest

from domain.games.neural_splinters.game import GAME, Measures
from domain.games.neural_splinters.offers import MOST_CLAUSES
from domain.games.neural_splinters.state import MOST_SITUATIONS, Phase
from services.conformance.table import Table


def agreed(seats=4):
    table = Table("neural-splinters", seats)
    table.send(0, "propose_scenario")
    table.vote("yes")
    return table


def situation(clauses=8):
    """Fragment n holds clause n - 1."""
    table = agreed()
    table.send(0, "add_clauses", clauses=[f"Phrase {n}." for n in range(clauses)])
    for seat in (1, 2, 3):
        table.send(seat, "create_character", conceit=seat - 1, clause=seat - 1)
    table.send(0, "present_situation")
    return table


def rewarded(reward=None, **position):
    table = situation(**position)
    table.script(6).send(1, "improvise")
    if reward:
        table.send(1, "choose_reward", reward=reward)
    return table


def too_late():
    table = rewarded("learn")
    table.send(2, "propose_ending", outcome="failed")
    table.vote("yes")
    return table


SCRIPTED = [too_late]


def test_a_scenario_is_shown_with_its_warnings_and_needs_every_yes():
    table = Table("neural-splinters", 3)
    table.send(0, "propose_scenario", system="therapy")
    assert "suicide" in table.told()
    table.vote({1: "yes", 2: "no"})
    assert table.offered(0) == {"propose_scenario", "narrate"}


@pytest.mark.parametrize("conceits", [["compassion"], ["compassion", "compassion"]])
def test_each_fragment_needs_its_own_conceit(conceits):
    assert "one conceit for each" in Table("neural-splinters", 3).refused(
        0, "propose_scenario", conceits=conceits
    )


def test_a_conceit_or_clause_is_taken_once():
    table = agreed()
    table.send(1, "add_clauses", clauses=["Yes.", "No."])
    table.send(1, "create_character", conceit=0, clause=0)
    assert "conceit" in table.refused(2, "create_character", conceit=0, clause=1)
    assert "clause" in table.refused(2, "create_character", conceit=1, clause=0)


def test_the_clauses_left_over_are_the_stack():
    table = situation()
    assert len(table.state.stack) == 5
    assert "add_clauses" not in table.offered(0)


def test_a_fragment_says_only_its_own_clauses_and_rolls_only_after_responding():
    table = situation()
    assert "that you hold" in table.refused(1, "respond", clauses=[1])
    table.send(1, "respond", clauses=[0])
    table.refused(2, "roll_response")
    table.send(0, "present_situation")
    table.refused(1, "roll_response")


@pytest.mark.parametrize("face", range(1, 7))
def test_only_a_six_matters_to_a_response(face):
    table = situation()
    table.send(1, "respond")
    table.script(face).send(1, "roll_response")
    assert table.state.complications == 0
    assert ("choose_reward" in table.offered(1)) == (face == 6)
    assert ("present_situation" in table.offered(0)) == (face != 6)
    assert "improvise" not in table.offered(2)


@pytest.mark.parametrize(
    ("face", "effect"),
    list(enumerate(["complication"] * 2 + ["proceeds"] * 2 + ["clean"] * 2, start=1)),
)
def test_improvising(face, effect):
    table = situation()
    table.script(face).send(1, "improvise")
    assert table.state.attempts[-1].effect == effect
    assert bool(table.state.claim) == (face == 6)


def test_another_fragment_picks_what_is_recovered():
    table = rewarded("recover")
    assert [seat for seat in range(4) if "pick_clause" in table.offered(seat)] == [2, 3]
    table.send(2, "pick_clause", clause=5)
    assert (list(table.state.held_by(1)), len(table.state.stack)) == ([0, 5], 4)
    table.refused(3, "pick_clause", clause=6)
    assert "learned" in table.refused(0, "propose_ending", outcome="purpose_defied")


def test_an_empty_stack_has_nothing_to_recover():
    assert "empty" in rewarded(clauses=3).refused(1, "choose_reward", reward="recover")


def test_learning_leaves_the_stack_alone_and_allows_defiance():
    table = rewarded("learn")
    table.send(0, "write_clause")
    assert (len(table.state.held_by(1)), len(table.state.stack)) == (2, 5)
    table.send(3, "propose_ending", outcome="purpose_defied")
    table.vote("yes")
    for seat, conceit in {1: "Mercy", 2: None, 3: None}.items():
        assert not table.state.result
        table.send(seat, "review_conceit", conceit=conceit)
    assert table.state.result == "purpose_defied"
    assert GAME.measures(table.state) == Measures(1, 100, 0, 0, 1, 1)


def test_a_declined_reward_gives_nothing():
    state = rewarded("decline").state
    assert (state.claim, len(state.held_by(1))) == (None, 1)


def test_an_open_reward_lapses_at_the_ending():
    table = too_late()
    assert (table.state.claim, table.offered(0)) == (None, {"narrate"})


@pytest.mark.parametrize("seed", range(3))
def test_invariants(seed):
    stacks = []
    for state in Table("neural-splinters", 6, seed=seed).states():
        for seat in state.fragments:
            origins = [each.gained_by for each in state.clauses if each.holder == seat]
            sixes = sum((each.seat, each.face) == (seat, 6) for each in state.attempts)
            assert origins.count(None) == 1
            assert len(origins) <= 1 + sixes
        if state.phase is Phase.RUNNING:
            stacks.append(len(state.stack))
    assert stacks == sorted(stacks, reverse=True)


def test_a_third_of_improvisations_bring_a_complication():
    table, trials, exact = situation(), 400, 1 / 3
    for _ in range(trials):
        table.send(1, "improvise")
        if table.state.claim:
            table.send(1, "choose_reward", reward="decline")
        table.send(0, "present_situation")
    assert abs(table.state.complications / trials - exact) < 4 * sqrt(exact * (1 - exact) / trials)


def test_the_brainstorm_has_a_limit():
    table = agreed()
    for _ in range(MOST_CLAUSES // 20):
        table.send(1, "add_clauses", clauses=["Yes."] * 20)
    assert table.offered(1) == {"create_character", "narrate"}


def test_a_scenario_with_no_situations_left_can_still_end():
    table = rewarded("decline").arrange(scenes=MOST_SITUATIONS)
    assert "present_situation" not in table.offered(0)
    assert table.play_out().state.result
