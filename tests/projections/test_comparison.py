"""The tests that compare groups, and the columns that groups are made by."""

from fractions import Fraction
from itertools import product
from math import comb
from random import Random
from typing import Annotated, Literal

import pytest
from msgspec import inspect

from domain.core import Line, Value, secret
from projections.analytics.columns import Column, _is_plain
from projections.analytics.comparison import compare
from projections.analytics.groups import OutcomeGroup
from projections.analytics.statistics import Count, fisher_exact, homogeneity, trend

SCENES = Column("measure.scenes", "integer", "Scenes")
MOOD = Column("option.mood", "text", "Mood")


def groups(*counts, keys=None):
    return [
        OutcomeGroup(key, str(key), sum(each), dict(zip("abc", each, strict=False)), [])
        for key, each in zip(keys or range(len(counts)), counts, strict=True)
    ]


def test_fishers_test_is_the_exact_sum():
    for first, second in product((1, 4, 9), (4, 13)):
        for a, b in product(range(first + 1), range(second + 1)):
            ways = [comb(first, n) * comb(second, a + b - n) for n in range(a + b + 1)]
            exact = Fraction(sum(each for each in ways if each <= ways[a]), sum(ways))
            assert fisher_exact(Count(a, first), Count(b, second)) == pytest.approx(float(exact))


def test_the_tests_give_the_values_that_scipy_gives():
    assert fisher_exact(Count(25_200, 50_000), Count(24_900, 50_000)) == pytest.approx(
        0.058618, 1e-4
    )
    counts = [Count(15, 40), Count(30, 60), Count(14, 20)]
    assert homogeneity(counts) == pytest.approx(0.058770, 1e-4)
    assert trend(counts)[1] == pytest.approx(0.020904, 1e-4)


@pytest.mark.parametrize("sizes", [(12, 30), (200, 200, 8), (1, 2, 9, 60, 90, 70, 20, 3, 1)])
@pytest.mark.parametrize("column", [SCENES, MOOD], ids=["ordered", "unordered"])
def test_groups_that_are_alike_are_seldom_said_to_differ(sizes, column):
    random = Random(0)

    def alike(size):
        drawn = random.choices("abc", (70, 27, 3), k=size)
        return [drawn.count(result) for result in "abc"]

    verdicts = [compare(groups(*map(alike, sizes)), column).verdict for _ in range(600)]
    assert 0 < verdicts.count("differs") <= 0.06 * len(verdicts)


def test_a_trend_and_a_hump_are_both_found():
    falling = compare(groups(*((60 - 3 * n, 40 + 3 * n) for n in range(8))), SCENES)
    assert (falling.differences[0].test, falling.differences[0].trend) == (
        *("cochran_armitage", "falls"),
    )
    assert "60% of the time for “0”, and 39% for “7”" in falling.statement
    hump = compare(groups((20, 80), (60, 40), (20, 80)), SCENES)
    assert (hump.verdict, hump.differences[0].trend) == ("differs", None)


def test_what_cannot_be_compared_says_so():
    assert compare([], SCENES).verdict == "too_few"
    assert compare(groups((50, 50), (0, 90), keys=[3, None]), SCENES).verdict == "too_few"
    assert compare(groups((50, 50), (0, 4)), SCENES).verdict == "too_few"
    assert compare(groups((50, 0), (50, 0)), SCENES).verdict == "could_be_chance"


class Hidden(Value, frozen=True):
    traitor: Annotated[int, secret()]


@pytest.mark.parametrize(
    "shape", [Line, tuple[Line, ...] | None, Hidden, dict[int, Hidden], str, dict[str, int]]
)
def test_an_option_that_may_hold_words_or_a_secret_is_not_plain(shape):
    assert not _is_plain(inspect.type_info(shape))
    assert _is_plain(inspect.type_info(tuple[Literal["a", "b"], ...] | None))
