from domain.core import Line, Listed, Name, State, Text, Value, who
from domain.games.heartbeats.lists import Column, Relationship, Specialty, Trait, Twist
from domain.mechanics.cards import Decks
from domain.mechanics.lists import Own
from domain.mechanics.playing_cards import Card, is_court, rank_of, suit_of
from domain.mechanics.scenes import Scene

SCENES_EACH = 4
RESOLVED_AT = 10


class Phase(Listed):
    CASTING = "casting"
    EPISODE = "episode"
    NEXT_WEEK = "next_week"


class Result(Listed):
    UPLIFTING = "uplifting", "the credits roll on more joy than grief."
    TRAGIC = "tragic", "the credits roll on more grief than joy."
    BITTERSWEET = "bittersweet", "the credits roll on joy and grief in equal doses."
    CLIFFHANGER = "cliffhanger", "the credits roll with nothing settled at all."


class Storyline(Listed):
    RELATIONSHIP = "relationship"
    PATIENT = "patient"


class Resolution(Listed):
    WELL = "well", "ends well"
    TRAGIC = "tragic", "ends in tragedy"
    UNRESOLVED = "unresolved", "to be continued"


class Doctor(Value, frozen=True):
    """One seat's doctor, whose relationship is with the doctor on the left."""

    name: Name
    description: Line
    specialty: Specialty | Own
    trait: Trait | Own
    relationship: Relationship | Own
    history: Line | None


class Patient(Value, frozen=True):
    """A doctor's patient, played by the seat on that doctor's right."""

    name: Name
    complaint: Line
    twist: Twist | Own | None


def points(card: str) -> int:
    return 0 if is_court(card) else rank_of(card)


class Arc(Value, frozen=True):
    """The cards that one storyline has drawn, in order."""

    cards: tuple[Card, ...] = ()

    @property
    def red(self) -> int:
        return sum(points(card) for card in self.cards if suit_of(card).is_red)

    @property
    def black(self) -> int:
        return sum(points(card) for card in self.cards if not suit_of(card).is_red)

    @property
    def is_open(self) -> bool:
        return self.red + self.black < RESOLVED_AT

    @property
    def resolution(self) -> Resolution:
        if self.is_open:
            return Resolution.UNRESOLVED
        is_level = self.red == self.black
        red_wins = suit_of(self.cards[-1]).is_red if is_level else self.red > self.black
        return Resolution.WELL if red_wins else Resolution.TRAGIC

    @property
    def score(self) -> Text:
        return f"red {self.red}, black {self.black}"


class Take(Value, frozen=True):
    """The card drawn for one scene. An aftermath's card counts toward nothing."""

    seat: int
    storyline: Storyline
    card: Card
    aftermath: bool

    @property
    def direction(self) -> Text:
        is_red = suit_of(self.card).is_red
        way = (
            f"Things go {who(self.seat)}’s way"
            if is_red
            else f"Things go badly for {who(self.seat)}"
        )
        return f"{way}, with a twist or an emergency." if is_court(self.card) else f"{way}."


class Episode(State, frozen=True, kw_only=True):
    """A game of Heartbeats. `patients` is by the seat of the doctor who treats them."""

    phase: Phase = Phase.CASTING
    decks: Decks = {}
    inspiration: dict[int, dict[Column, Card]] = {}
    doctors: dict[int, Doctor] = {}
    patients: dict[int, Patient] = {}
    scene: Scene | None = None
    scenes: int = 0
    takes: tuple[Take, ...] = ()
    previewed: tuple[int, ...] = ()

    def ideas(self, seat: int) -> dict[Column, Listed]:
        drawn = self.inspiration.get(seat, {})
        return {column: column.entry_for(drawn[column]) for column in Column if column in drawn}

    def arc(self, seat: int, storyline: Storyline) -> Arc:
        takes = (each for each in self.takes if (each.seat, each.storyline) == (seat, storyline))
        return Arc(tuple(each.card for each in takes if not each.aftermath))

    @property
    def arcs(self) -> list[Arc]:
        return [self.arc(seat, storyline) for seat in self.everyone for storyline in Storyline]

    def partner(self, seat: int, storyline: Storyline) -> int:
        return (seat + (1 if storyline is Storyline.RELATIONSHIP else -1)) % self.seats

    def billing(self, seat: int, storyline: Storyline) -> Text:
        if storyline is Storyline.PATIENT:
            return f"{who(seat)} treats {self.patients[seat].name}"
        return f"{who(seat)} and {who(self.left_of(seat))}"
