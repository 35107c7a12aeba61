from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from domain.core.chance import Chance

SEED = "ab" * 32


def rolls(count, *, entropy=(), counter=0, sides=6):
    chance = Chance(SEED, entropy, counter)
    return [chance.choose(range(sides)) for _ in range(count)]


@settings(max_examples=30)
@given(st.integers(0, 40), st.integers(1, 100))
def test_a_result_depends_on_its_number_and_not_on_who_asked_before(skipped, sides):
    assert rolls(5, counter=skipped, sides=sides) == rolls(skipped + 5, sides=sides)[skipped:]


def test_every_players_entropy_changes_the_results():
    entropies = [(), ("a",), ("a", "b"), ("b", "a"), ("ab",)]
    assert len({tuple(rolls(30, entropy=each)) for each in entropies}) == len(entropies)


def test_a_die_is_fair():
    counts = Counter(rolls(60_000))
    chi_square = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(6))
    assert chi_square < 20.5  # One fair die in a thousand would fail.
