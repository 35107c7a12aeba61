"""Whether groups of sessions end differently by more than chance.

Each result is tested against all the others together. Two groups get Fisher's exact test. More
get Pearson's chi-square and, if their keys are numbers, the Cochran-Armitage test for a trend.
Bonferroni's correction keeps the chance of any false alarm to one in twenty.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from domain.core import Value
from projections.analytics.columns import Column
from projections.analytics.groups import OutcomeGroup
from projections.analytics.statistics import Count, fisher_exact, homogeneity, trend

_LEVEL = 0.05
_LEAST_EXPECTED = 5
_FEWEST_SESSIONS = 5

Test = Literal["fisher_exact", "chi_square", "cochran_armitage"]


class Difference(Value, frozen=True):
    """The strongest evidence that one result's share differs. `p_value` is corrected already.

    `trend` says how the share moves as a numeric key grows, where that is more than chance.
    """

    result: str
    test: Test
    p_value: float
    trend: Literal["rises", "falls"] | None


class Comparison(Value, frozen=True):
    """The verdict, the same in plain words, and each result's test, the strongest first."""

    verdict: Literal["differs", "could_be_chance", "too_few"]
    statement: str
    p_value: float | None = None
    differences: list[Difference] = []


class _Pool(NamedTuple):
    """Neighbouring groups, taken together because each alone is too small to test."""

    groups: tuple[OutcomeGroup, ...]

    def hits(self, result: str) -> Count:
        hits = sum(group.outcomes[result] for group in self.groups)
        return Count(hits, sum(group.sessions for group in self.groups))


class _Finding(NamedTuple):
    p_value: float
    result: str
    test: Test
    pools: Sequence[_Pool]
    slope: float


def compare(groups: Sequence[OutcomeGroup], column: Column) -> Comparison:
    """Sessions that have no value in the column are left out."""
    groups = [group for group in groups if group.key is not None]
    sizes = [group.sessions for group in groups]
    if len(groups) < 2:
        return Comparison("too_few", "There is nothing to compare: it takes at least two groups.")
    if sum(sizes) - max(sizes) < _FEWEST_SESSIONS:
        return Comparison("too_few", "There are too few games to tell a difference from chance.")
    results = [each for each in groups[0].outcomes if any(g.outcomes[each] for g in groups)]
    if len(results) == 1:
        return Comparison("could_be_chance", "There is no difference: every game ended alike.", 1)
    is_ordered = column.type in ("integer", "number")
    # With two results, the test of one is the test of the other.
    tested = results[:1] if len(results) == 2 else results
    findings = sorted(
        (each for result in tested for each in _tests(groups, result, is_ordered)),
        key=lambda finding: finding.p_value,
    )

    def corrected(finding: _Finding) -> float:
        return float(f"{min(1.0, finding.p_value * len(findings)):.3g}")

    differences: dict[str, Difference] = {}
    for each in findings:
        slopes = (f.slope for f in findings if f.result == each.result and corrected(f) < _LEVEL)
        slope = sum(slopes) if is_ordered else 0
        way: Literal["rises", "falls"] | None = "rises" if slope > 0 else "falls" if slope else None
        differences.setdefault(
            each.result, Difference(each.result, each.test, corrected(each), way)
        )
    strongest = differences[findings[0].result]
    return Comparison(
        "differs" if strongest.p_value < _LEVEL else "could_be_chance",
        _statement(findings[0], strongest, column),
        strongest.p_value,
        list(differences.values()),
    )


def _tests(groups: Sequence[OutcomeGroup], result: str, is_ordered: bool) -> list[_Finding]:
    hits, sessions = _Pool(tuple(groups)).hits(result)
    least = _LEAST_EXPECTED * sessions / min(hits, sessions - hits)
    if not is_ordered and len(groups) > 2:
        groups = sorted(groups, key=lambda group: group.sessions)
    pools = _pooled(groups, least)
    if len(pools) <= 2:
        pools = _halved(groups)
        first, second = (pool.hits(result) for pool in pools)
        slope = second.share - first.share
        return [_Finding(fisher_exact(first, second), result, "fisher_exact", pools, slope)]
    counts = [pool.hits(result) for pool in pools]
    findings = [_Finding(homogeneity(counts), result, "chi_square", pools, 0)]
    if is_ordered:
        slope, p_value = trend(counts)
        findings.append(_Finding(p_value, result, "cochran_armitage", pools, slope))
    return findings


def _pooled(groups: Sequence[OutcomeGroup], least: float) -> list[_Pool]:
    """Pools of at least so many sessions. They depend on sizes alone, which keeps a test fair."""
    pools: list[_Pool] = []
    start = sessions = 0
    for end, group in enumerate(groups, start=1):
        sessions += group.sessions
        if sessions >= least:
            pools.append(_Pool(tuple(groups[start:end])))
            start, sessions = end, 0
    if pools:
        pools[-1] = _Pool((*pools[-1].groups, *groups[start:]))
    return pools


def _halved(groups: Sequence[OutcomeGroup]) -> list[_Pool]:
    before = list(accumulate(group.sessions for group in groups))
    cut = min(range(1, len(groups)), key=lambda n: abs(2 * before[n - 1] - before[-1]))
    return [_Pool(tuple(groups[:cut])), _Pool(tuple(groups[cut:]))]


def _statement(finding: _Finding, difference: Difference, column: Column) -> str:
    p = "p < 0.001" if difference.p_value < 0.001 else f"p = {difference.p_value:.2g}"
    if difference.p_value >= _LEVEL:
        return f"The differences could be chance ({p}). More games might still show a small one."
    result, pools = finding.result, finding.pools
    if not difference.trend:
        pools = sorted(pools, key=lambda pool: -pool.hits(result).share)

    def share(pool: _Pool) -> str:
        return f"{pool.hits(result).share:.0%}"

    return (
        f"The difference is more than chance ({p}). {column.label}: games end"
        f" “{result.replace('_', ' ')}” {share(pools[0])} of the time for"
        f" “{_label(pools[0], column)}”, and {share(pools[-1])} for “{_label(pools[-1], column)}”."
    )


def _label(pool: _Pool, column: Column) -> str:
    first, last = pool.groups[0], pool.groups[-1]
    if first is not last and column.type in ("integer", "number"):
        return f"{first.key} to {last.label.rpartition(' to ')[2]}"
    return " or ".join(group.label for group in pool.groups)
