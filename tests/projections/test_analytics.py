import csv
from collections import Counter
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain import games
from domain.core import Listed, Value
from domain.core.chance import Chance, Draw
from domain.core.play import Step
from domain.mechanics.cards import CardDrawn
from domain.mechanics.dice import DiceRolled
from projections.analytics.distributions import tally_values
from projections.analytics.fairness import card_fairness, dice_fairness, tally_chance
from projections.analytics.report import Lag, report
from projections.analytics.spreadsheet import as_csv
from projections.analytics.statistics import chi_square_tail, wilson_interval
from projections.analytics.tally import Section, Tally


def document_of(*sessions):
    tally = Tally()
    for measures in sessions:
        tally.update(tally_values(Section.MEASURES, measures))
    return report(games.load("fall"), tally, Lag())


def measured(*sessions):
    return {each.name: each for each in document_of(*sessions).measures}


def bins(distribution):
    return {each.label: each.count for each in distribution.bins}


def rolls(sides, faces):
    draws = tuple(Draw(sides, face - 1) for face in faces)
    return Step(DiceRolled(None, sides, tuple(faces), "luck"), False, draws)


def drawing(draws):
    return tally_chance(Step(CardDrawn(0, "AS"), False, (draw,)) for draw in draws)


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals(successes, trials, interval):
    assert wilson_interval(successes, trials) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("statistic", "degrees", "tail"),
    [(3.841, 1, 0.05), (9.21, 2, 0.01), (11.07, 5, 0.05), (124.342, 100, 0.05), (0, 3, 1)],
)
def test_chi_square_tails_match_the_critical_values(statistic, degrees, tail):
    assert chi_square_tail(statistic, degrees) == pytest.approx(tail, abs=1e-4)


class Mood(Listed):
    CALM = "calm"
    WILD = "wild"


class Round(Value, frozen=True):
    mood: Mood
    won: bool


class Measures(Value, frozen=True):
    debt: int
    pace: float
    victim: int | None
    rounds: tuple[Round, ...]
    scores: dict[Mood, dict[int, int]]


def test_every_kind_of_measure_has_a_distribution():
    found = measured(
        Measures(-475, 0.25, None, (Round(Mood.CALM, True),), {Mood.WILD: {0: 3}}),
        Measures(5, inf, 2, (Round(Mood.WILD, True), Round(Mood.WILD, False)), {}),
    )
    assert {name: bins(each) for name, each in found.items()} == {
        "debt": {"-479 to -470": 1, "5": 1},
        "pace": {"0.25 to 0.259": 1},
        "victim": {"2": 1},
        "rounds.length": {"1": 1, "2": 1},
        "rounds[].mood": {"wild": 2, "calm": 1},
        "rounds[].won": {"true": 2, "false": 1},
        "scores.wild.0": {"3": 1},
    }
    assert (found["debt"].mean, found["victim"].missing, found["pace"].missing) == (-235, 1, 1)


def test_percentiles():
    score = measured(*({"score": n} for n in range(1, 21)))["score"]
    assert (score.min, score.median, score.p90, score.max, score.mean) == (1, 10, 18, 20, 10.5)


@given(st.lists(st.integers(-(10**9), 10**9), min_size=1))
def test_each_number_lies_in_exactly_one_bin_and_the_total_is_exact(numbers):
    found = measured(*({"n": n} for n in numbers))["n"]
    assert (found.count, found.total) == (len(numbers), sum(numbers))
    assert all(
        each.count == sum(each.low <= n <= each.high for n in numbers) for each in found.bins
    )


def test_unbounded_values_take_few_counters():
    assert len(tally_values(Section.MEASURES, {"n": list(range(10_000))})) < 500


def test_dice_are_judged_by_their_sides_and_only_on_enough_rolls():
    steps = [rolls(6, [1, 2, 3, 4, 5, 6] * 10), rolls(2, [1] * 40 + [2] * 5), rolls(20, [20] * 99)]
    coin, d6, d20 = dice_fairness(tally_chance(steps))
    assert (coin.verdict, coin.chi_square, coin.degrees_of_freedom) == ("suspect", 27.222, 1)
    assert (d6.verdict, d6.p_value, d6.observed) == ("consistent", 1, [10] * 6)
    assert (d20.verdict, d20.p_value, d20.draws) == ("too_few", None, 99)


def test_a_pick_that_led_to_a_roll_is_no_die():
    roll = rolls(6, [4])
    tally = tally_chance([Step(roll.event, False, (Draw(3, 0), *roll.draws))])
    assert ([die.sides for die in dice_fairness(tally)], card_fairness(tally).draws) == ([6], 1)


def test_draws_from_piles_of_any_size_are_judged_together():
    every = [Draw(size, index) for size in range(2, 53) for index in range(size)]
    assert card_fairness(drawing(every)).chi_square == 0
    chance, sizes = Chance("seed", (), 0), [each.of for each in every]
    fair = (Draw(size, chance.choose(range(size))) for size in sizes)
    assert card_fairness(drawing(fair)).verdict == "consistent"
    stacked = (Draw(size, chance.choose(range(size * 3 // 4))) for size in sizes)
    assert card_fairness(drawing(stacked)).verdict == "suspect"
    assert card_fairness(Counter()) is None


def test_no_cell_is_a_formula_and_numbers_stay_numbers():
    document = document_of({"said": ["=1+1", " @x", 'a,"b"'], "debt": [-3, -475]})
    rows = csv.DictReader(as_csv(document).splitlines())
    keys = {row["key"] for row in rows if row["statistic"] == "bin" and "[]" in row["name"]}
    assert keys == {"'=1+1", "' @x", 'a,"b"', "-3", "'-479 to -470"}
