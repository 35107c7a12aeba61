"""Each count is kept by day, by month and for all time, so that a query sums few rows.

A period is a number: 20261225 for a day, 202612 for a month, and 0 for all time.
"""

from datetime import date

_ALL_TIME = 0
_EARLIEST = date(1970, 1, 1)


def periods_of(day: date) -> tuple[int, int, int]:
    return _ALL_TIME, _number(day) // 100, _number(day)


def spans_between(since: date | None, until: date | None) -> list[tuple[int, int]]:
    """Inclusive ranges of periods that hold each of these days once. A range may be empty."""
    if since is None and until is None:
        return [(_ALL_TIME, _ALL_TIME)]
    first, last = _number(max(since or _EARLIEST, _EARLIEST)), _number(until or date.max)
    first_month, last_month = first // 100, last // 100
    if first_month >= last_month:
        return [(first, last)]
    return [
        (first, first_month * 100 + 31),
        (first_month + 1, last_month - 1),
        (last_month * 100 + 1, last),
    ]


def _number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
