"""The two pieces of statistics that a report needs."""

from math import erfc, exp, lgamma, log, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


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
