"""The analytics documents as CSV: one figure a row, which suits a pivot table."""

import csv
import io
from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from projections.analytics.distributions import Distribution
from projections.analytics.fairness import Fairness
from projections.analytics.report import AnalyticsOverview, GameAnalytics, GameCounts

_COLUMNS = ("game", "section", "name", "statistic", "key", "value")
_STAGES = ("sessions", "opened", "started", "in_play", "finished", "abandoned")
_FORMULA_STARTS = ("=", "+", "-", "@")

Cell = str | float | None
Row = tuple[Cell, ...]


def as_csv(document: GameAnalytics | AnalyticsOverview) -> str:
    if isinstance(document, GameAnalytics):
        rows = [(document.game, *row) for row in (*_counts(document), *_details(document))]
    else:
        rows = [(item.game, *row) for item in document.items for row in _counts(item)]
    rows += [("", "behind", name, "", "", lag) for name, lag in asdict(document.behind).items()]
    rows += [("", "filters", name, "", "", value) for name, value in document.filters.items()]
    rows += [("", "ignored", name, "", "", "") for name in document.ignored]
    text = io.StringIO()
    csv.writer(text).writerows([_COLUMNS, *(map(inert, row) for row in rows)])
    return text.getvalue()


def inert(cell: Cell) -> Cell:
    """Text that a spreadsheet would run as a formula gets an apostrophe first."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell


def _counts(counts: GameCounts) -> Iterator[Row]:
    for stage in _STAGES:
        yield "sessions", stage, "count", "", getattr(counts, stage)
    for result, count in counts.outcomes.items():
        yield "outcomes", result, "count", "", count


def _details(document: GameAnalytics) -> Iterator[Row]:
    for share in document.shares:
        yield from _statistics("outcomes", share.result, share, ("share", "low", "high"))
    for section in ("by_seats", "by_players", "gave_up_in"):
        for name, count in getattr(document, section).items():
            yield section, name, "count", "", count
    for group in document.groups:
        yield "groups", group.label, "sessions", "", group.sessions
        for share in group.shares:
            for field in ("count", "share", "low", "high"):
                yield "groups", group.label, field, share.result, getattr(share, field)
    if document.by and document.comparison:
        said = ("verdict", "p_value", "statement")
        yield from _statistics("comparison", document.by, document.comparison, said)
    for each in document.length:
        yield from _distribution("length", each)
    for each in document.measures:
        yield from _distribution("measures", each)
    for die in document.dice:
        yield from _fairness("dice", f"d{die.sides}", die)
    if document.cards:
        yield from _fairness("cards", "tenths", document.cards)


def _distribution(section: str, distribution: Distribution) -> Iterator[Row]:
    statistics = ("count", "missing", "total", "mean", "min", "median", "p90", "max")
    yield from _statistics(section, distribution.name, distribution, statistics)
    for bin in distribution.bins:
        key = bin.low if bin.low is not None and bin.low == bin.high else bin.label
        yield section, distribution.name, "bin", key, bin.count


def _fairness(section: str, name: str, test: Fairness) -> Iterator[Row]:
    statistics = ("draws", "verdict", "chi_square", "degrees_of_freedom", "p_value")
    yield from _statistics(section, name, test, statistics)
    for statistic in ("observed", "expected"):
        for key, count in enumerate(getattr(test, statistic), start=1):
            yield section, name, statistic, key, count


def _statistics(section: str, name: str, source: object, fields: Iterable[str]) -> Iterator[Row]:
    for field in fields:
        if (value := getattr(source, field)) is not None:
            yield section, name, field, "", value
