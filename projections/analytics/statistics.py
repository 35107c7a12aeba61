"""The statistics that a report needs. SciPy has them too, and weighs more than the service."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, takewhile
from math import erfc, exp, lgamma, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_ROUNDING = 1e-7
_NEGLIGIBLE = 30
"""A term whose logarithm is so far below that of a sum's largest does not change the sum."""


class Count(NamedTuple):
    hits: int
    trials: int

    @property
    def share(self) -> float:
        return self.hits / self.trials


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share. It stays honest at 0, at 1 and with few trials."""
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt((successes * (trials - successes) / trials if trials else 0) + _Z**2 / 4)
    weight = trials + _Z**2
    return max(0.0, (centre - spread) / weight), min(1.0, (centre + spread) / weight)


def chi_square_tail(statistic: float, degrees: int) -> float:
    """The chance of a statistic at least this large. For whole degrees it is a finite sum."""
    half = statistic / 2
    if half == 0:
        return 1.0
    powers = (degrees / 2 - step for step in range(1, degrees // 2 + 1))
    terms = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, terms + (erfc(sqrt(half)) if degrees % 2 else 0))


def fisher_exact(first: Count, second: Count) -> float:
    """Two-sided: the chance, given the totals, of a split of the hits no likelier than this one."""
    hits, trials = first.hits + second.hits, first.trials + second.trials

    def log_chance(own: int) -> float:
        ways = _log_choose(first.trials, own) + _log_choose(second.trials, hits - own)
        return ways - _log_choose(trials, hits)

    seen = log_chance(first.hits)
    likeliest = (first.trials + 1) * (hits + 1) // (trials + 2)
    least, most = max(0, hits - second.trials), min(hits, first.trials)
    p_value = 0.0
    for outwards in (range(likeliest, least - 1, -1), range(likeliest + 1, most + 1)):
        start = bisect_left(outwards, True, key=lambda own: log_chance(own) <= seen + _ROUNDING)
        tail = takewhile(lambda each: each > seen - _NEGLIGIBLE, map(log_chance, outwards[start:]))
        p_value += sum(map(exp, tail))
    return min(1.0, p_value)


def homogeneity(counts: Sequence[Count]) -> float:
    """The p-value of Pearson's chi-square test that all the groups have one share."""
    share = _overall_share(counts)
    statistic = sum(each.trials * (each.share - share) ** 2 for each in counts)
    return chi_square_tail(statistic / (share * (1 - share)), len(counts) - 1)


def trend(counts: Sequence[Count]) -> tuple[float, float]:
    """The Cochran-Armitage test's z and two-sided p-value. A group's score is its mean rank."""
    share, ends = _overall_share(counts), list(accumulate(each.trials for each in counts))
    scored = [(e - (c.trials + ends[-1]) / 2, c) for e, c in zip(ends, counts, strict=True)]
    variance = share * (1 - share) * sum(each.trials * score**2 for score, each in scored)
    z = sum(each.hits * score for score, each in scored) / sqrt(variance)
    return z, erfc(abs(z) / sqrt(2))


def _overall_share(counts: Sequence[Count]) -> float:
    return sum(each.hits for each in counts) / sum(each.trials for each in counts)


def _log_choose(total: int, chosen: int) -> float:
    return lgamma(total + 1) - lgamma(chosen + 1) - lgamma(total - chosen + 1)
