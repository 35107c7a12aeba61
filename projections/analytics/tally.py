"""The counters. They are whole numbers, so they sum alike in any order and on any machine."""

from collections import Counter, defaultdict
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import Literal, NamedTuple

import msgspec

Players = Literal["people", "bots", "agents"]


class Section(StrEnum):
    STAGES = "stages"
    OUTCOMES = "outcomes"
    TABLES = "tables"
    GAVE_UP = "gave_up"
    LENGTH = "length"
    MEASURES = "measures"
    DICE = "dice"
    CARDS = "cards"
    GROUPS = "groups"


class Figure(NamedTuple):
    """One counter: in `dice`, say, the series `6` and the key `4`."""

    section: Section
    series: str
    key: str


Tally = Counter[Figure]


class Cohort(NamedTuple):
    """Sessions that no filter tells apart. An open lobby has 0 seats.

    `options` is made of `option_token`s. `app` is the id of the key that opened them, if one did.
    """

    game: str
    seats: int
    players: Players
    rules_revision: int
    day: date
    options: str = ""
    app: str = ""


Tallies = dict[Cohort, Tally]


def option_token(name: str, value: object) -> str:
    """Stands for an option's value in an index, where there is no room for a long one."""
    return f"<{sha256(msgspec.json.encode([name, value])).hexdigest()[:12]}>"


def series_in(tally: Tally, section: Section) -> defaultdict[str, Counter[str]]:
    series: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for figure, count in tally.items():
        if figure.section == section and count:
            series[figure.series][figure.key] = count
    return series
