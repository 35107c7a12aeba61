from random import Random

from domain.table.digests import Digests


def test_it_agrees_with_a_frozenset_and_earlier_ones_stay_as_they_were():
    random, pairs = Random(0), [(Digests(), frozenset())]
    for _ in range(300):
        more = [str(random.randrange(2_000)) for _ in range(random.choice([0, 1, 1, 40]))]
        pairs.append(tuple(each.union(more) for each in pairs[-1]))
    for ours, plain in pairs:
        assert (sorted(ours), len(ours), {"7", "8"} - ours) == (
            sorted(plain),
            len(plain),
            {"7", "8"} - plain,
        )


def test_adding_one_at_a_time_copies_each_only_a_few_times():
    digests, copied = Digests(), 0
    for number in range(10_000):
        digests = digests.union([str(number)])
        copied += len(digests._parts[-1])
    assert copied < 20 * len(digests)
