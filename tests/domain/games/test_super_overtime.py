import pytest

from domain.games.super_overtime.lists import Limitation, Team, band_of
from domain.games.super_overtime.state import Momentum, Phase, Score
from services.conformance.table import Table

HEROES = range(4)


def lined_up(*limitations, tip_off=(20, 1, 1, 1)):
    """Heroes 0 to 3 sit in seats 1 to 4, and the even ones are at home."""
    table = Table("super-overtime", 5)
    table.send(0, "set_teams", size=2, home=(1, 3))
    for hero, limitation in enumerate([*limitations, *["emotion_link"] * 4][:4]):
        table.script(1, 1, list(Limitation).index(limitation) + 1, *(tip_off if hero == 3 else ()))
        table.send(hero + 1, "create_character", name=f"H{hero}")
    return table


def with_momentum(table, **by_hero):
    changed = {int(name[1]): momentum for name, momentum in by_hero.items()}
    return table.arrange(momentum=table.state.momentum | changed)


def checks(table, *faces, powers=(), contests=(), level=1, motivated=()):
    for hero in table.state.order:
        table.send(hero + 1, "declare_action", power=hero in powers)
    alone = [{"hero": hero, "level": level} for hero in HEROES if hero not in sum(contests, ())]
    table.script(*faces).send(
        0, "set_checks", contests=contests, difficulties=alone, motivated=motivated
    )
    return table.state.actions


def close(table, **call):
    left = table.state.seconds
    table.send(
        0, "close_round", **{"ball": 0, "scorer": None, "seconds": left and left - 1, **call}
    )


def fouls(*heroes):
    return [{"hero": hero, "offence": "holding"} for hero in heroes]


def sudden_death():
    table = lined_up().arrange(score=Score(88, 88))
    checks(table)
    close(table, seconds=0, scorer=0, ball=1, fouls=fouls(0, 2))
    assert (table.state.score, table.state.seconds) == (Score(88, 88), None)
    checks(table)
    close(table, fouls=fouls(1))
    assert (table.state.score, table.state.result) == (Score(88, 87), None)
    checks(table)
    close(table, scorer=3)
    return table


def overturned():
    table = lined_up("overcharge")
    assert checks(table, 15, 4, powers=[0], motivated=[0])[0].uncontrolled
    assert "cannot score" in table.refused(0, "close_round", scorer=0, ball=1, overturned=[0])
    close(table, overturned=[0])
    return table


SCRIPTED = [sudden_death, overturned]


@pytest.mark.parametrize(
    ("players", "size", "home", "extras"),
    [(2, 2, [1], 2), (3, 2, [1, 2], 1), (3, 3, [2], 3), (5, 3, [1, 2], 1), (6, 3, [1, 2, 6], 0)],
)
def test_the_gm_fills_the_empty_places(players, size, home, extras):
    table = Table("super-overtime", players + 1)
    table.send(0, "set_teams", size=size, home=home)
    heroes = table.play_until(lambda state: state.phase is Phase.DECLARING).state.heroes
    assert [heroes[n].seat for n in sorted(heroes)] == [0] * extras + [*range(1, players + 1)]
    assert [sum(hero.team is team for hero in heroes.values()) for team in Team] == [size, size]


@pytest.mark.parametrize(("size", "home"), [(3, [1, 2]), (2, [1]), (2, [0, 1])])
def test_four_players_play_two_a_side(size, home):
    assert Table("super-overtime", 5).refused(0, "set_teams", size=size, home=home)


def test_a_tied_tip_off_is_rolled_again_and_the_winners_best_die_has_the_ball():
    assert lined_up(tip_off=(12, 15, 7, 4, 3, 6, 9, 11)).state.order == [3, 0, 1, 2]
    assert lined_up(tip_off=(15, 9, 1, 9)).state.ball == 1


def test_difficulty_bands():
    levels = (3, 4, 8, 9, 12, 13, 18, 19)
    assert [band_of(level)[:3] for level in levels] == [
        "uns",
        "ski",
        "ski",
        "exc",
        "exc",
        "enl",
        "enl",
        "imp",
    ]


def test_every_hero_has_exactly_one_check():
    table = lined_up().play_until(lambda state: state.phase is Phase.CHECKS)
    for contests in ([(0, 1)], [(0, 1), (1, 2)]):
        assert "exactly one" in table.refused(0, "set_checks", contests=contests)


def test_exhaustion_costs_three_on_the_next_action_only():
    table = lined_up("exhaustion")
    assert checks(table, 14, powers=[0], level=13)[0].succeeded
    close(table)
    assert not checks(table, 5, 4, level=7)[0].succeeded
    assert "6 (5 + 4 − 3 for their Limitation), needing 7" in table.told()
    close(table)
    assert checks(table, 3, 4, level=7)[0].succeeded


def test_painful_and_pure_focus_hold_through_a_tie():
    table = with_momentum(
        lined_up("painful", "pure_focus"),
        h0=Momentum(used_power=True),
        h1=Momentum(amped=True, failed=True),
    )
    actions = checks(table, 5, 5, 3, 4, 9, powers=[1], contests=[(0, 1)])
    assert (actions[0].total, actions[1].total) == (7, 7)
    table.script(4, 4, 5, 6, 12).send(2, "keep_roll", hero=1)
    assert [(table.state.actions[n].total, table.state.actions[n].succeeded) for n in (0, 1)] == [
        (8, False),
        (10, True),
    ]


@pytest.mark.parametrize(("face", "compelled"), [(4, False), (5, True)])
def test_a_sporadic_die_decides_the_power(face, compelled):
    table = lined_up("sporadic", tip_off=(20, 1, 1, 1, face))
    assert "Sporadic" in table.refused(1, "declare_action", power=not compelled)
    table.send(1, "declare_action", power=compelled)


def test_emotion_link_needs_a_failure_or_being_amped():
    assert "Emotion Link" in lined_up().refused(1, "declare_action", power=True)
    for momentum in (Momentum(amped=True), Momentum(failed=True)):
        assert True in with_momentum(lined_up(), h0=momentum).state.power_choices


def test_only_an_uncontrolled_success_is_overturned_and_then_it_is_a_failure():
    assert overturned().state.momentum[0] == Momentum(failed=True, used_power=True)
    table = lined_up("overcharge")
    checks(table, 15, 3, powers=[0])
    assert "ran wild" in table.refused(0, "close_round", scorer=None, overturned=[0])


def test_rerolls_wait_for_every_amped_hero_and_stand():
    table = lined_up()
    checks(table, motivated=[0, 1, 2])
    close(table)
    checks(table, 3, 3, 2, 2, 4, 3, 1, 1, level=7)
    assert [hero.id for hero in table.state.deciding] == [0, 1]
    table.send(1, "reroll", hero=0)
    table.script(1, 1).send(2, "keep_roll", hero=1)
    assert table.state.actions[0].total == 2
    close(table)
    assert not any(each.amped for each in table.state.momentum.values())


def test_a_basket_needs_a_success_and_hands_over_the_ball_as_the_clock_falls():
    table = lined_up()
    checks(table, 6, 6, 6, 6, 1, 1, 1, 1, level=7)
    assert table.refused(0, "close_round", scorer=2, ball=1)
    assert table.refused(0, "close_round", scorer=0, ball=2)
    assert "must fall" in table.refused(0, "close_round", scorer=None, seconds=300)
    close(table, scorer=0, ball=3, seconds=0)
    assert (table.state.result, table.state.winner) == ("won_on_clock", Team.HOME)


def test_in_sudden_death_the_next_basket_wins():
    state = sudden_death().state
    assert (state.result, state.winner, state.score) == (
        "won_in_sudden_death",
        Team.AWAY,
        Score(88, 89),
    )
    assert state.lead_changes == 1


@pytest.mark.parametrize("seats", range(3, 8))
def test_the_score_is_86_plus_baskets_less_fouls(seats):
    for state in Table("super-overtime", seats, seed=seats).states():
        for team in Team:
            side = [each for hero, each in state.figures.items() if state.heroes[hero].team is team]
            points = sum(2 * each.baskets - each.fouls for each in side)
            assert getattr(state.score, team) == 86 + points
        for each in state.figures.values():
            assert each.with_power.tried + each.without_power.tried == state.rounds


def test_a_painful_hero_makes_a_seven_with_the_square_of_the_usual_odds():
    table, made, rounds, exact = lined_up(*["painful"] * 4), 0, 120, (21 / 36) ** 2
    for _ in range(rounds):
        table.arrange(momentum=dict.fromkeys(HEROES, Momentum(used_power=True)))
        made += sum(action.succeeded for action in checks(table, level=7).values())
        close(table)
    rolls = 4 * rounds
    assert made / rolls == pytest.approx(exact, abs=4 * (exact * (1 - exact) / rolls) ** 0.5)


def test_success_rates_are_kept_apart_for_powers():
    table = lined_up("exhaustion")
    checks(table, 14, 6, 6, 1, 1, 1, 1, powers=[0], level=7)
    close(table)
    measures = table.session.rules.measures(table.state)
    assert (measures.success_rate_with_powers, measures.success_rate_without_powers) == (100, 33)


def test_the_gm_sees_what_was_declared_and_the_fouls_while_setting_checks():
    table = Table("super-overtime", 3).play_until(lambda state: state.turn is not None)
    table.send(table.state.turn, "declare_action", text="I dunk from the car park")
    view = table.play_until(lambda state: state.phase == "checks").view(0)
    (checks,) = (action for action in view["actions"] if action["type"] == "set_checks")
    assert "I dunk from the car park" in str(checks["schema"])
    assert "I dunk from the car park" in str(view["board"])
    assert "Running without dribbling" in str(view["board"])
