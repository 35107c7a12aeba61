"""The analytics documents, read from summed tallies. They hold no names and no prose."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict

from domain.core import Game, Value, replace
from domain.table.vocabulary import vocabulary_of
from projections.analytics.columns import MEASURE, Cell, Column, can_group_by, columns_of, label_of
from projections.analytics.comparison import Comparison, compare
from projections.analytics.distributions import Distribution, distribution_of
from projections.analytics.fairness import DieFairness, Fairness, card_fairness, dice_fairness
from projections.analytics.groups import OutcomeGroup, OutcomeShare, groups_of, shares_of
from projections.analytics.tally import Section, Tally, series_in

SUMMARY_SECTIONS = (Section.STAGES, Section.OUTCOMES)
"""All that an overview reads."""
REPORT_SECTIONS = tuple(section for section in Section if section is not Section.GROUPS)
"""All that a report reads, besides the groups of one column."""


class Lag(Value, frozen=True):
    """How many events of the log are not counted yet, and the age of the oldest of them."""

    events: int = 0
    seconds: float = 0


class SessionCounts(Value, frozen=True, kw_only=True):
    """`sessions` counts those that have ended, finished or abandoned. `outcomes` sums to it."""

    sessions: int
    outcomes: dict[str, int]
    opened: int
    started: int
    in_play: int
    finished: int
    abandoned: int


class GameCounts(SessionCounts, frozen=True, kw_only=True):
    """One game's sessions. `sessions` counts those that have ended, and `outcomes` sums to it."""

    game: str


class AnalyticsOverview(SessionCounts, frozen=True, kw_only=True):
    """All games together, and each in `items`. `sessions` counts those that have ended."""

    items: list[GameCounts]
    behind: Lag
    filters: dict[str, Cell] = {}
    ignored: list[str] = []


class GameAnalytics(GameCounts, frozen=True, kw_only=True):
    """One game's figures. `sessions` counts those that have ended, and `outcomes` sums to it."""

    shares: list[OutcomeShare]
    by_seats: dict[str, int]
    by_players: dict[str, int]
    gave_up_in: dict[str, int]
    length: list[Distribution]
    measures: list[Distribution]
    dice: list[DieFairness]
    cards: Fairness | None
    behind: Lag
    by: str | None
    groups: list[OutcomeGroup]
    comparison: Comparison | None
    groupings: list[Column]
    filters: dict[str, Cell] = {}
    ignored: list[str] = []


def overview(tallies: Sequence[tuple[Game[Any], Tally]], behind: Lag) -> AnalyticsOverview:
    together = _session_counts(sum((tally for _, tally in tallies), Tally()), results=())
    items = [_game_counts(rules, tally) for rules, tally in tallies]
    return AnalyticsOverview(**asdict(together), items=items, behind=behind)


def report(rules: Game[Any], tally: Tally, behind: Lag, by: Column | None = None) -> GameAnalytics:
    counts, tables = _game_counts(rules, tally), series_in(tally, Section.TABLES)
    groups = groups_of(tally, by, counts.outcomes) if by else []
    length = _distributions(tally, Section.LENGTH, ())
    fields = vocabulary_of(rules).measures.__struct_encode_fields__
    measures = _distributions(tally, Section.MEASURES, fields)
    return GameAnalytics(
        **asdict(counts),
        shares=shares_of(counts.outcomes),
        by_seats=_listed(tables["seats"]),
        by_players=_listed(tables["players"], ("people", "bots")),
        gave_up_in=_listed(series_in(tally, Section.GAVE_UP)[""]),
        length=[replace(each, label=label_of(rules, each.name)) for each in length],
        measures=[replace(each, label=label_of(rules, MEASURE + each.name)) for each in measures],
        dice=dice_fairness(tally),
        cards=card_fairness(tally),
        behind=behind,
        by=by.name if by else None,
        groups=groups,
        comparison=compare(groups, by) if by else None,
        groupings=list(filter(can_group_by, columns_of(rules).values())),
    )


def _game_counts(rules: Game[Any], tally: Tally) -> GameCounts:
    counts = _session_counts(tally, (result.value for result in rules.results))
    return GameCounts(**asdict(counts), game=rules.about.slug)


def _session_counts(tally: Tally, results: Iterable[str]) -> SessionCounts:
    stages, outcomes = series_in(tally, Section.STAGES)[""], series_in(tally, Section.OUTCOMES)[""]
    return SessionCounts(
        sessions=outcomes.total(),
        outcomes=_listed(outcomes, (*results, "abandoned")),
        opened=stages["opened"],
        started=stages["started"],
        in_play=stages["in_play"],
        finished=stages["finished"],
        abandoned=stages["abandoned"],
    )


def _listed(counts: Counter[str], always: Iterable[str] = ()) -> dict[str, int]:
    return {key: counts[key] for key in (*always, *sorted(counts, key=_natural))}


def _distributions(tally: Tally, section: Section, fields: Sequence[str]) -> list[Distribution]:
    """In the order of the fields that they come from."""

    def place(name: str) -> tuple[int, str]:
        field = re.split(r"[.\[]", name)[0]
        return fields.index(field) if field in fields else len(fields), _natural(name)

    series = series_in(tally, section)
    return [distribution_of(name, series[name]) for name in sorted(series, key=place)]


def _natural(name: str) -> str:
    """Sorts 2 before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)
