from typing import Annotated

from domain.core import Line, Listed, Name, State, Value, put, replace, secret
from domain.games.hammer_of_the_earth.lists import (
    CORE_TRAITS,
    FACTION_TRAITS,
    Faction,
    Opportunity,
    Trait,
)
from domain.mechanics.ballot import Ballots
from domain.mechanics.clock import Clocks

OPPORTUNITIES = 3
PLANNING_RESPONSIBILITY = 3
HOURS_EACH = 4
OPTIONS_EACH = 2
DELAY = 1
"""The face that loses an Hour."""

HOURS = "hours"
REST = "rest"

Marks = dict[Trait, int]


class Phase(Listed):
    OUTRIDERS = "outriders", "making Outriders"
    PLANNING = "planning"
    ROLLING = "rolling", "the journey"
    RESTING = "resting", "a rest"
    RECKONING = "reckoning", "the reckoning"


class Result(Listed):
    FUEL_DELIVERED = "fuel_delivered", "the boiler is fed, and Hammer of the Earth rolls on."
    OUT_OF_TIME = "out_of_time", "Hammer of the Earth stands still, and the vines climb aboard."
    OUTRIDERS_LOST = "outriders_lost", "the city runs down, waiting for riders who never come."


class Fate(Listed):
    LIVED = "lived", "lived"
    DIED = "died", "gave their Life"
    LIVED_ACCOUNTABLE = "lived_accountable", "lived, and was held to account"
    DIED_ACCOUNTABLE = "died_accountable", "gave their Life, and was held to account"


class Price(Listed):
    OPTION = "option", "an Option"
    LIFE = "life", "your Life"


class Cause(Listed):
    """Why Responsibility was marked."""

    VOLUNTEERED = "volunteered", "by standing up for the plan"
    DRAWN = "drawn", "for the plan, by lot"
    DELAYED = "delayed", "for the delay"
    OVERSLEPT = "overslept", "for resting longest"


class Outrider(Value, frozen=True):
    """One seat's character. `ties` is by the other Outriders' seats."""

    name: Name
    faction: Faction
    motive: Line
    ties: dict[int, Line]
    marks: Marks
    responsibility: int = 0
    options: int = OPTIONS_EACH
    alive: bool = True

    @property
    def price(self) -> Price:
        return Price.OPTION if self.options else Price.LIFE

    def pool(self, trait: Trait) -> int:
        return 1 + self.marks[trait]


class Attempt(Value, frozen=True):
    """An Outrider's roll against an obstacle, as it stands after any rerolls."""

    seat: int
    trait: Trait
    faces: tuple[int, ...]
    life_spent: bool = False

    @property
    def delay(self) -> int:
        return self.faces.count(DELAY)


class Obstacle(Value, frozen=True):
    """Something in the way. With no `facing`, any living Outrider may take it on."""

    text: Line
    facing: int | None


class Leg(Value, frozen=True):
    """An obstacle overcome. `rested` is the Hours of the rest that followed, if one did."""

    obstacle: Line
    attempt: Attempt
    rested: int | None = None


class Bid(Value, frozen=True):
    """The Hours that a seat wants to rest, and the marks that it would clear."""

    seat: int
    hours: Annotated[int, secret("seat")]
    marks: Annotated[Marks, secret("seat")]


class Expedition(State, frozen=True, kw_only=True):
    """A game of Hammer of the Earth. `verdict` is how the expedition ended, once it has."""

    phase: Phase = Phase.OUTRIDERS
    clocks: Clocks = {}
    ballots: Ballots = ()
    outriders: dict[int, Outrider] = {}
    divined: tuple[Opportunity, ...] = ()
    chosen: Opportunity | None = None
    obstacle: Obstacle | None = None
    attempt: Attempt | None = None
    legs: tuple[Leg, ...] = ()
    bids: dict[int, Bid] = {}
    verdict: Result | None = None
    accountable: tuple[int, ...] = ()
    reflected: tuple[int, ...] = ()

    @property
    def hours(self) -> int:
        return self.clocks[HOURS].value

    @property
    def living(self) -> list[int]:
        return [seat for seat in sorted(self.outriders) if self.outriders[seat].alive]

    @property
    def yet_to_bid(self) -> list[int]:
        return [seat for seat in self.living if seat not in self.bids]

    @property
    def may_rest(self) -> bool:
        return bool(self.legs) and self.legs[-1].rested is None

    def with_outrider(self, seat: int, outrider: Outrider) -> "Expedition":
        return replace(self, outriders=put(self.outriders, seat, outrider))

    def marking(self, seat: int, changes: Marks) -> "Expedition":
        outrider = self.outriders[seat]
        marks = {trait: had + changes.get(trait, 0) for trait, had in outrider.marks.items()}
        return self.with_outrider(seat, replace(outrider, marks=marks))


def unmarked(faction: Faction) -> Marks:
    return dict.fromkeys((*CORE_TRAITS, FACTION_TRAITS[faction]), 0)
