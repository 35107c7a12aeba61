"""Any value that a game measures, counted in a bounded number of buckets and read back."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate
from math import isfinite
from typing import Any, Literal

import msgspec

from domain.core import Value
from projections.analytics.tally import Figure, Section, Tally

_THOUSAND = 1_000
"""Numbers are kept in whole thousandths."""
_LARGEST = 10**9
_BUCKET, _LABEL, _SUM, _FRACTIONS, _MISSING = "#", ":", "sum", "fractions", "missing"


class Bin(Value, frozen=True):
    """How often a label, or a number from `low` to `high` inclusive, came up."""

    label: str
    low: float | None
    high: float | None
    count: int


class Distribution(Value, frozen=True):
    """`count` values and `missing` nulls. `mean` and `total` are exact, the rest rounded."""

    name: str
    kind: Literal["number", "category"]
    count: int
    missing: int
    bins: list[Bin]
    total: float | None = None
    mean: float | None = None
    min: float | None = None
    median: float | None = None
    p90: float | None = None
    max: float | None = None
    label: str = ""


def tally_values(section: Section, values: Any) -> Tally:
    """Counts every field of a struct or a map, however deep."""
    tally = Tally()
    for series, leaf in _leaves("", msgspec.to_builtins(values)):
        for key, amount in _counters(leaf):
            tally[Figure(section, series.removeprefix("."), key)] += amount
    return tally


def _leaves(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for key, item in value.items():
            name = _bucket(key) if type(key) is int else key
            yield from _leaves(f"{path}.{name}", item)
    elif isinstance(value, list | tuple):
        yield f"{path}.length", len(value)
        for item in value:
            yield from _leaves(f"{path}[]", item)
    else:
        yield path, value


def _counters(leaf: Any) -> Iterator[tuple[str, int]]:
    if isinstance(leaf, bool):
        yield _LABEL + str(leaf).lower(), 1
    elif isinstance(leaf, str):
        yield _LABEL + leaf, 1
    elif leaf is None or (isinstance(leaf, float) and not isfinite(leaf)):
        yield _MISSING, 1
    else:
        thousandths = _thousandths(leaf)
        yield f"{_BUCKET}{_bucket(thousandths)}", 1
        yield _SUM, thousandths
        if thousandths % _THOUSAND:
            yield _FRACTIONS, 1


def _thousandths(number: float) -> int:
    return round(max(-_LARGEST, min(_LARGEST, number)) * _THOUSAND)


def bin_around(number: float, *, is_whole: bool) -> Bin:
    return _bin(_bucket(_thousandths(number)), _THOUSAND if is_whole else 1, 1)


def _width(number: int) -> int:
    """1 below 200, 10 below 2,000, and so on: never more than a twentieth of the number."""
    width: int = 10 ** max(0, len(str(abs(number) // 2)) - 2)
    return width


def _bucket(number: int) -> int:
    """A bucket is known by its end nearest to zero."""
    size = abs(number) - abs(number) % _width(number)
    return size if number >= 0 else -size


def distribution_of(name: str, counters: Counter[str]) -> Distribution:
    step = 1 if counters[_FRACTIONS] else _THOUSAND
    buckets = sorted((int(key), count) for key, count in _marked(counters, _BUCKET))
    numbers = [_bin(bucket, step, count) for bucket, count in buckets]
    commonest = sorted(_marked(counters, _LABEL), key=lambda pair: (-pair[1], pair[0]))
    bins = [*numbers, *(Bin(label, None, None, count) for label, count in commonest)]
    count, missing = sum(each.count for each in bins), counters[_MISSING]
    if not numbers:
        return Distribution(name, "category", count, missing, bins)
    ranks = list(accumulate(each.count for each in numbers))

    def percentile(percent: int) -> float | None:
        reached = zip(numbers, ranks, strict=True)
        return next(each.low for each, rank in reached if rank * 100 >= percent * ranks[-1])

    return Distribution(
        name,
        "number",
        count,
        missing,
        bins,
        total=_plain(counters[_SUM]),
        mean=_plain(round(counters[_SUM] / ranks[-1])),
        min=numbers[0].low,
        median=percentile(50),
        p90=percentile(90),
        max=numbers[-1].low,
    )


def _marked(counters: Mapping[str, int], mark: str) -> list[tuple[str, int]]:
    return [(key[1:], count) for key, count in counters.items() if key.startswith(mark)]


def _bin(bucket: int, step: int, count: int) -> Bin:
    reach = max(0, _width(bucket) - step)
    low, high = map(_plain, (bucket, bucket + reach) if bucket >= 0 else (bucket - reach, bucket))
    return Bin(f"{low} to {high}" if reach else str(low), low, high, count)


def _plain(thousandths: int) -> float:
    return thousandths / _THOUSAND if thousandths % _THOUSAND else thousandths // _THOUSAND
