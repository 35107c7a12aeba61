"""Each count is kept by day, by five days, by month and for all time, so a query sums few rows.

A period is a number: 20261225 for a day, 2026124 for the block of five days that holds it, 202612
for its month, and 0 for all time. The 31st of a month is a block by itself.
"""

from datetime import date

_ALL_TIME = 0
_EARLIEST = date(1970, 1, 1)
_DAYS_A_BLOCK = 5
_LAST_DAY = 31

IS_A_DAY_SQL = "period > 10000000"
BLOCK_OF_A_DAY_SQL = f"period / 100 * 10 + (period - period / 100 * 100 - 1) / {_DAYS_A_BLOCK}"

Span = tuple[int, int]


def periods_of(day: date) -> tuple[int, ...]:
    month = _month(day)
    return _ALL_TIME, month, month * 10 + (day.day - 1) // _DAYS_A_BLOCK, month * 100 + day.day


def spans_between(since: date | None, until: date | None) -> list[Span]:
    """Inclusive ranges of periods that hold each of these days once. A range may be empty."""
    if since is None and until is None:
        return [(_ALL_TIME, _ALL_TIME)]
    first, last = max(since or _EARLIEST, _EARLIEST), until or date.max
    if first > last:
        return [(1, 0)]
    if _month(first) == _month(last):
        return _within(_month(first), first.day, last.day)
    whole_months = (_month(first) + (first.day > 1), _month(last) - (last.day < _LAST_DAY))
    return [
        *(_within(_month(first), first.day, _LAST_DAY) if first.day > 1 else ()),
        whole_months,
        *(_within(_month(last), 1, last.day) if last.day < _LAST_DAY else ()),
    ]


def _within(month: int, first: int, last: int) -> list[Span]:
    """The whole blocks among these days of one month, and the days before and after them."""
    blocks = range(-(-(first - 1) // _DAYS_A_BLOCK), last // _DAYS_A_BLOCK + (last == _LAST_DAY))
    if not blocks:
        return [(month * 100 + first, month * 100 + last)]
    days = [(first, blocks.start * _DAYS_A_BLOCK), (blocks.stop * _DAYS_A_BLOCK + 1, last)]
    return [
        (month * 10 + blocks[0], month * 10 + blocks[-1]),
        *((month * 100 + low, month * 100 + high) for low, high in days if low <= high),
    ]


def _month(day: date) -> int:
    return day.year * 100 + day.month
