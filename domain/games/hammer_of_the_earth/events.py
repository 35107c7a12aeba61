from typing import Annotated

from domain.core import (
    Beat,
    Event,
    Line,
    Passage,
    Text,
    count,
    everyone,
    known,
    listing,
    player,
    put,
    replace,
    saying,
    secret,
    who,
)
from domain.games.hammer_of_the_earth.lists import Opportunity, Trait
from domain.games.hammer_of_the_earth.state import (
    Attempt,
    Bid,
    Cause,
    Expedition,
    Leg,
    Marks,
    Obstacle,
    Outrider,
    Result,
)


class OutriderCreated(Event[Expedition], frozen=True):
    """A seat made its Outrider."""

    seat: int
    outrider: Outrider

    beat = Beat.CAST

    def apply(self, state: Expedition) -> Expedition:
        return state.with_outrider(self.seat, self.outrider).named(self.seat, self.outrider.name)

    def tell(self) -> Text:
        rider = f"{who(self.seat)} of the {self.outrider.faction.label}"
        return f"{player(self.seat)} plays {rider}. Why they ride: {self.outrider.motive}."


class OpportunitiesDivined(Event[Expedition], frozen=True):
    """The dice showed three places where fuel may be found."""

    opportunities: tuple[Opportunity, ...]

    beat = Beat.SETTING

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, divined=self.opportunities)

    def tell(self) -> Text:
        places = "; ".join(each.label for each in self.opportunities)
        return f"The fuel will last three days. The stars show where more may lie: {places}."


class OpportunityChosen(Event[Expedition], frozen=True):
    """The group settled on where to go."""

    opportunity: Opportunity
    reason: Line | None

    beat = Beat.SETTING

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, chosen=self.opportunity)

    def tell(self) -> Text:
        return saying(f"The Outriders will make for {self.opportunity.label}", self.reason)


class ResponsibilityMarked(Event[Expedition], frozen=True):
    """An Outrider took on Responsibility, and now has `total`."""

    seat: int
    amount: int
    total: int
    cause: Cause

    def apply(self, state: Expedition) -> Expedition:
        return state.with_outrider(
            self.seat, replace(state.outriders[self.seat], responsibility=self.total)
        )

    def tell(self) -> Text:
        total = f", making {self.total}" if self.total != self.amount else ""
        return f"{who(self.seat)} takes {self.amount} Responsibility {self.cause.label}{total}."


class ObstaclePosed(Event[Expedition], frozen=True):
    """The Navigator put something in the way."""

    obstacle: Obstacle

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, obstacle=self.obstacle)

    def tell(self) -> Text:
        facing = self.obstacle.facing
        lead = "An obstacle" if facing is None else f"An obstacle for {who(facing)}"
        return f"{lead}: {self.obstacle.text}."


class ObstacleFaced(Event[Expedition], frozen=True):
    """An Outrider met the obstacle with a trait, and rolled one die more than its marks."""

    seat: int
    trait: Trait
    faces: tuple[int, ...]
    approach: Line | None

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, attempt=Attempt(self.seat, self.trait, self.faces))

    def tell(self) -> Text:
        marks = len(self.faces) - 1
        pool = f"1 die + {marks} for marks" if marks else "1 die"
        lead = f"{who(self.seat)} meets it with {self.trait.label}"
        return saying(f"{lead} ({pool}, showing {listing(self.faces)})", self.approach)


class OptionSpent(Event[Expedition], frozen=True):
    """An Outrider paid an Option to reroll their 1s, which left the roll as `attempt`."""

    seat: int
    attempt: Attempt
    options_left: int

    def apply(self, state: Expedition) -> Expedition:
        outrider = replace(state.outriders[self.seat], options=self.options_left)
        return replace(state.with_outrider(self.seat, outrider), attempt=self.attempt)

    def tell(self) -> Text:
        option = "an Option" if self.options_left else "their last Option"
        return f"{who(self.seat)} spends {option}, and now shows {listing(self.attempt.faces)}."


class LifeSpent(Event[Expedition], frozen=True):
    """An Outrider paid their Life to reroll their 1s, which left the roll as `attempt`."""

    seat: int
    attempt: Attempt

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Expedition) -> Expedition:
        outrider = replace(state.outriders[self.seat], alive=False)
        return replace(state.with_outrider(self.seat, outrider), attempt=self.attempt)

    def tell(self) -> Text:
        faces = listing(self.attempt.faces)
        return f"{who(self.seat)} gives their Life for one more try, and ends on {faces}."


class ObstacleOvercome(Event[Expedition], frozen=True):
    """The roll settled, and its trait gained a mark."""

    leg: Leg
    text: Passage | None

    @property
    def concerns(self) -> int:
        return self.leg.attempt.seat

    def apply(self, state: Expedition) -> Expedition:
        attempt = self.leg.attempt
        state = state.marking(attempt.seat, {attempt.trait: 1})
        return replace(state, obstacle=None, attempt=None, legs=(*state.legs, self.leg))

    def tell(self) -> Text:
        attempt = self.leg.attempt
        pace = f"{count(attempt.delay, 'Hour')} late" if attempt.delay else "in good time"
        toll = "dies" if attempt.life_spent else f"marks {attempt.trait.label}"
        return saying(f"{who(attempt.seat)} clears the way {pace}, and {toll}", self.text)


class RestBid(Event[Expedition], frozen=True):
    """An Outrider sealed a bid."""

    seat: int
    hours: Annotated[int, secret("seat")]
    marks: Annotated[Marks, secret("seat")]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Expedition) -> Expedition:
        return replace(
            state, bids=put(state.bids, self.seat, Bid(self.seat, self.hours, self.marks))
        )

    def tell(self) -> Text:
        hours = "" if known(self.hours) is None else f" of {count(self.hours, 'Hour')}"
        return f"{who(self.seat)} seals a bid{hours}."


class RestTaken(Event[Expedition], frozen=True):
    """The bids were shown, and the group rested for the highest. Both maps are by seat."""

    bids: dict[int, int]
    cleared: dict[int, Marks]

    @property
    def hours(self) -> int:
        return max(self.bids.values())

    def apply(self, state: Expedition) -> Expedition:
        for seat, marks in self.cleared.items():
            state = state.marking(seat, {trait: -number for trait, number in marks.items()})
        leg = replace(state.legs[-1], rested=self.hours)
        return replace(state, bids={}, legs=(*state.legs[:-1], leg))

    def tell(self) -> Text:
        bids = "; ".join(
            f"{who(seat)} bid {hours}, and clears {tally(self.cleared[seat])}"
            for seat, hours in self.bids.items()
        )
        rest = (
            f"The rest lasts {count(self.hours, 'Hour')}"
            if self.hours
            else "Nobody stops after all"
        )
        return f"{rest}. {bids}."


def tally(marks: Marks) -> Text:
    return listing(f"{number} from {trait.label}" for trait, number in marks.items() if number)


class ExpeditionEnded(Event[Expedition], frozen=True):
    """The fuel came home, or now never will. `hours` is below 0 if time ran out."""

    verdict: Result
    hours: int
    text: Passage | None

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return -4 if self.verdict is Result.FUEL_DELIVERED else 4

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, verdict=self.verdict)

    def tell(self) -> Text:
        if self.verdict is Result.OUT_OF_TIME:
            return f"The fuel will come {count(-self.hours, 'Hour')} too late."
        if self.verdict is Result.OUTRIDERS_LOST:
            return "No Outrider is left to bring the fuel home."
        return saying(f"The fuel is home with {count(self.hours, 'Hour')} to spare", self.text)


class HeldAccountable(Event[Expedition], frozen=True):
    """Those with the most Responsibility were made to answer for the expedition."""

    seats: tuple[int, ...]
    responsibility: int

    beat = Beat.ENDING

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, accountable=self.seats)

    def tell(self) -> Text:
        each = " each" if len(self.seats) > 1 else ""
        most = f"With {self.responsibility} Responsibility{each}"
        return f"{most}, {everyone(self.seats)} must answer for the expedition."


class Reflected(Event[Expedition], frozen=True):
    """A seat had its say in the closing scene."""

    seat: int
    text: Passage

    beat = Beat.ENDING

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, reflected=(*state.reflected, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} looks back: {self.text}."
