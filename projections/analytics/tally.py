"""The counters. They are whole numbers, so they sum alike in any order and on any machine."""

from collections import Counter, defaultdict
from datetime import date
from enum import StrEnum
from typing import Literal, NamedTuple

Players = Literal["people", "bots"]


class Section(StrEnum):
    STAGES = "stages"
    OUTCOMES = "outcomes"
    TABLES = "tables"
    GAVE_UP = "gave_up"
    LENGTH = "length"
    MEASURES = "measures"
    DICE = "dice"
    CARDS = "cards"


class Figure(NamedTuple):
    """One counter: in `dice`, say, the series `6` and the key `4`."""

    section: Section
    series: str
    key: str


Tally = Counter[Figure]


class Cohort(NamedTuple):
    """Sessions that no filter tells apart. An open lobby has 0 seats."""

    game: str
    seats: int
    players: Players
    rules_revision: int
    day: date


Tallies = dict[Cohort, Tally]


def series_in(tally: Tally, section: Section) -> defaultdict[str, Counter[str]]:
    series: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for figure, count in tally.items():
        if figure.section == section and count:
            series[figure.series][figure.key] = count
    return series
