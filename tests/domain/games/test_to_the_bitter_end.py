import pytest

from domain.games.to_the_bitter_end.lists import Core
from domain.games.to_the_bitter_end.state import Phase
from services.conformance.table import Table

A, B = 0, 1


def at(phase, table=None):
    table = table or Table("to-the-bitter-end", 2)
    return table.play_until(lambda state: state.phase is phase)


def act(table, *seats):
    for seat in seats:
        table.send(seat, "take_action")
    return table


def at_the_peak():
    return act(at(Phase.FINAL_BATTLE), B, A, B, A)


def throw(table, first, second):
    table.send(A, "throw", hand=first)
    table.send(B, "throw", hand=second)
    return table


@pytest.mark.parametrize(
    ("face", "harm"),
    [
        (1, "damaged"),
        (2, "damaged"),
        (3, "stolen"),
        (4, "stolen"),
        (5, "destroyed"),
        (6, "destroyed"),
    ],
)
def test_each_harm_takes_two_faces(face, harm):
    table = at(Phase.STRIKES)
    table.script(face).send(A, "strike_core", core="place")
    assert table.state.losses == {A: {}, B: {Core.PLACE: harm}}


def test_a_core_is_struck_once_only():
    table = at(Phase.STRIKES)
    table.send(A, "strike_core", core="place")
    table.refused(A, "strike_core", core="trust")
    at(Phase.STRIKES, at(Phase.CHECK_IN, table))
    assert "crossed out" in table.refused(A, "strike_core", core="place")


def test_each_battle_costs_a_core_and_gives_an_ability_and_the_opener_alternates():
    table = at(Phase.STRIKES)
    for battles, opener in enumerate((A, B, A), 1):
        assert at(Phase.ACTIONS, table).state.turn == opener
        state = at(Phase.CHECK_IN, table).state
        for seat in (A, B):
            assert (len(state.intact(seat)), len(state.abilities[seat])) == (
                4 - battles,
                2 + battles,
            )
    assert at(Phase.FINAL_BATTLE, table).state.turn == B


def test_parting_needs_two_actions_each_and_closes_the_fight():
    table = act(at(Phase.ACTIONS), A, B, A)
    assert "part_ways" not in table.offered(A)
    assert "you hold" in table.refused(B, "take_action", abilities=[2])
    act(table, B).send(B, "part_ways")
    table.refused(A, "take_action")


def test_three_actions_each_is_the_most():
    act(at(Phase.ACTIONS), A, B, A, B, A, B).refused(A, "take_action")


def test_a_revision_needs_consent_and_changes_words_only():
    table = at(Phase.CHECK_IN)
    before = table.state
    for answer in ("no", "yes"):
        table.send(A, "propose_revision", note="place:1", text="the boathouse")
        table.refused(B, "check_in")
        table.vote(answer)
        assert ("the boathouse" in str(table.view()["board"])) == (answer == "yes")
    table.send(B, "propose_revision", note="ability:0:0")
    table.vote("yes")
    assert table.state.ability_names(A)[0] == "(withdrawn)"
    assert "ability 1 is withdrawn by agreement." in table.told()
    assert (table.state.losses, table.state.abilities) == (before.losses, before.abilities)


def test_a_tie_is_thrown_again_and_the_winner_may_ruin_the_rival():
    table = throw(at_the_peak(), "rock", "rock")
    table.refused(B, "take_action")
    throw(table, "paper", "scissors")
    assert "decide_fate" not in table.offered(A)
    table.send(B, "decide_fate", fate="ruined")
    state = table.state
    assert (state.result, state.ties) == ("rival_ruined", 1)
    assert [len(state.intact(seat)) for seat in (A, B)] == [0, 1]
    assert [len(state.abilities[seat]) for seat in (A, B)] == [5, 5]


@pytest.mark.parametrize(
    ("first", "second"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
)
def test_the_hands_beat_each_other_in_a_ring(first, second):
    assert throw(at_the_peak(), first, second).state.winner == A
    assert throw(at_the_peak(), second, first).state.winner == B


def test_a_coin_settles_the_tenth_tie():
    table = at_the_peak()
    for _ in range(9):
        throw(table, "rock", "rock")
    table.send(A, "throw", hand="rock")
    table.script(2).send(B, "throw", hand="rock")
    assert table.state.winner == B


def test_a_throw_is_sealed_and_final_and_the_fight_goes_on():
    one, other = at_the_peak(), at_the_peak()
    one.send(A, "throw", hand="rock")
    other.send(A, "throw", hand="paper")
    for viewer in (B, None):
        assert one.known_to(viewer) == other.known_to(viewer)
    act(one, B, A).refused(A, "throw", hand="paper")


def test_the_final_battle_runs_to_any_length_and_the_state_does_not_grow():
    table = at_the_peak()
    notes = table.state.notes
    for seat in (B, A) * 3:
        table.send(seat, "take_action", text="Again.")
    assert (table.state.battle.actions, table.state.notes) == (10, notes)
