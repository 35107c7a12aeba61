import pytest

from domain.games.swords_by_starlight.state import Fate, Phase
from services.conformance.table import Table

A, B = 0, 1


def dance(probes, seed=0):
    table = Table("swords-by-starlight", 2, seed=seed).play_until(lambda state: state.needs_lead)
    table.send(B, "choose_lead", lead=A)
    for _ in range(probes):
        table.send(table.state.turn, "probe")
    return table


def struck(*faces):
    table = dance(2)
    table.send(A, "gain_trust")
    table.play_until(lambda state: state.needs_lead).send(A, "choose_lead", lead=B)
    for seat in (B, A, B):
        table.send(seat, "escalate")
    table.script(*faces).send(A, "decisive_strike")
    return table


def test_a_full_pool_must_be_rolled_and_a_six_lets_the_roller_name_the_house():
    table = dance(5)
    assert "fewer than five" in table.refused(B, "probe", way="tease")
    table.script(2, 3, 6, 1, 6).send(B, "gain_trust")
    table.refused(A, "answer_trust", reception="grace")
    table.send(A, "answer_trust", disclosure="We are bankrupt.")
    table.refused(A, "name_assassin", guilty=B)
    table.send(B, "name_assassin", guilty=B)
    assert table.state.guilty == B


def test_without_a_six_the_partner_names_the_house_and_the_duel_starts_empty():
    table = dance(2)
    table.script(5, 4).send(A, "gain_trust")
    table.refused(B, "answer_trust", disclosure="We are bankrupt.")
    table.send(B, "answer_trust", reception="grace")
    table.send(B, "name_assassin", guilty=A)
    table.play_until(lambda state: state.phase is Phase.DUEL)
    assert table.state.pool == 0


def test_the_first_choice_of_lead_stands_and_an_empty_pool_is_no_six():
    table = dance(0)
    table.refused(A, "choose_lead", lead=B)
    table.refused(B, "gain_trust", gesture="gift")
    table.send(A, "gain_trust")
    assert "no dice in the pool" in table.told()
    assert table.state.rolls[0].favoured == B


@pytest.mark.parametrize(
    ("blow", "aftermath", "result", "fate"),
    [
        ("disarm", "capture", "rival_captured", Fate.CAPTURED),
        ("disable", "let_escape", "rival_escaped", Fate.ESCAPED),
        ("kill", None, "rival_killed", Fate.KILLED),
    ],
)
def test_a_six_lets_the_striker_decide(blow, aftermath, result, fate):
    table = struck(1, 6, 2)
    table.refused(A, "decide_fate", blow="kill", aftermath="capture")
    table.refused(A, "decide_fate", blow="disarm", aftermath=None)
    table.send(A, "decide_fate", blow=blow, aftermath=aftermath)
    table.send(B, "give_epilogue")
    table.send(A, "give_epilogue")
    assert table.state.result == result
    assert table.session.rules.fates(table.state) == {A: Fate.PREVAILED, B: fate}


def test_a_miss_leaves_the_striker_at_the_others_mercy():
    table = struck(1, 5, 2)
    table.refused(A, "decide_fate", blow="kill")
    table.send(B, "explain_miss", reason="luck")
    table.play_out()
    assert table.state.result == "striker_at_mercy"
    assert table.session.rules.fates(table.state) == {B: Fate.PREVAILED, A: Fate.AT_MERCY}


def test_five_dice_win_trust_as_often_as_one_of_them_shows_a_six():
    games, won = 200, 0
    for seed in range(games):
        table = dance(5, seed)
        table.send(B, "gain_trust")
        won += table.state.rolls[0].succeeded
    exact = 1 - (5 / 6) ** 5
    assert won / games == pytest.approx(exact, abs=4 * (exact * (1 - exact) / games) ** 0.5)


@pytest.mark.parametrize("seed", range(4))
def test_each_die_is_a_change_of_lead_and_each_act_has_one_roll(seed):
    table = Table("swords-by-starlight", 2, seed=seed)
    for state in table.states():
        if state.phase in (Phase.DANCE, Phase.DUEL) and state.turn is not None:
            if not state.pool:
                first_lead = state.turn
            assert state.pool <= 5
            assert state.turn == (first_lead + state.pool) % 2
    assert len(table.state.rolls) == 2
