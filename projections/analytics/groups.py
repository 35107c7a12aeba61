"""Outcomes split by one column, such as the number of seats, an option or a measure."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

import msgspec

from domain.core import Game, Value, count, sentence
from projections.analytics.columns import MEASURE, Cell, Column, can_group_by, columns_of
from projections.analytics.distributions import bin_around
from projections.analytics.statistics import wilson_interval
from projections.analytics.tally import Figure, Section, Tally, series_in

_LONGEST_KEY = 200
_PLAYERS = {"people": "People", "bots": "Bots", "agents": "AI agents"}


class OutcomeShare(Value, frozen=True):
    """A result's share of the ended sessions, with its 95% Wilson interval. Null if none ended."""

    result: str
    count: int
    share: float | None
    low: float
    high: float


class OutcomeGroup(Value, frozen=True):
    """The ended sessions that have one value, or one bin of a measure, in the column `by`.

    A bin's `key` is its low end. The key is null for the sessions that have no value.
    """

    key: Cell
    label: str
    sessions: int
    outcomes: dict[str, int]
    shares: list[OutcomeShare]


def shares_of(outcomes: Mapping[str, int]) -> list[OutcomeShare]:
    sessions, shares = sum(outcomes.values()), []
    for result, times in outcomes.items():
        low, high = wilson_interval(times, sessions)
        share = round(times / sessions, 4) if sessions else None
        shares.append(OutcomeShare(result, times, share, round(low, 4), round(high, 4)))
    return shares


def tally_groups(rules: Game[Any], row: Mapping[str, Cell]) -> Tally:
    """Counts the row's result once under each column that sessions can be grouped by."""
    tally = Tally()
    for column in filter(can_group_by, columns_of(rules).values()):
        if (cell := row[column.name]) is not None:
            key = msgspec.json.encode([_key(column, cell), row["result"]]).decode()
            tally[Figure(Section.GROUPS, column.name, key)] += 1
    return tally


def groups_of(tally: Tally, column: Column, totals: Mapping[str, int]) -> list[OutcomeGroup]:
    """In the order of their keys. They sum to `totals`, the outcomes of all the sessions."""
    found: defaultdict[Any, Counter[str]] = defaultdict(Counter)
    for pair, times in series_in(tally, Section.GROUPS)[column.name].items():
        key, result = msgspec.json.decode(pair)
        found[key][result] += times
    keys = sorted(found, key=lambda key: (isinstance(key, str), key))
    if rest := Counter(totals) - sum(found.values(), Counter[str]()):
        keys.append(None)
        found[None] = rest
    groups = []
    for key in keys:
        outcomes = {result: found[key][result] for result in totals}
        label = _label(column, key)
        groups.append(OutcomeGroup(key, label, found[key].total(), outcomes, shares_of(outcomes)))
    return groups


def _is_binned(column: Column) -> bool:
    return column.name.startswith(MEASURE) and column.type in ("integer", "number")


def _key(column: Column, cell: bool | int | float | str) -> Cell:
    if isinstance(cell, str):
        return cell[:_LONGEST_KEY]
    return bin_around(cell, is_whole=column.type == "integer").low if _is_binned(column) else cell


def _label(column: Column, key: Cell) -> str:
    if key is None:
        return "No value"
    if isinstance(key, bool):
        return "Yes" if key else "No"
    if isinstance(key, str):
        return sentence((_PLAYERS if column.name == "players" else column.choices).get(key, key))
    if column.name == "seats":
        return count(int(key), "player")
    if _is_binned(column):
        return bin_around(key, is_whole=column.type == "integer").label
    return str(key)
