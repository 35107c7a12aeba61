from domain.core import Listed, Name, Passage, State, Text, Value
from domain.games.mythology.tarot import ACE, MAJORS, TEN, suit_of
from domain.mechanics import cards
from domain.mechanics.cards import Decks
from domain.mechanics.clock import Clocks
from domain.mechanics.story import Answers

FIRST_SEAT = 0
CLOSING_COUNT = 3
MAJOR_DECK, MINOR_DECK = "majors", "minors"
ACES, TENS = "aces", "tens"


class Phase(Listed):
    SETUP = "setup"
    IMPETUS = "impetus"
    DETAILS = "details"
    TRIAL = "trial", "a trial"
    ANSWER = "answer", "its answer"
    EPILOGUE = "epilogue"


class Result(Listed):
    CLOSED_BY_ACES = (
        "closed_by_aces",
        "three aces called the heroes home, and so it is told to this day.",
    )
    CLOSED_BY_TENS = (
        "closed_by_tens",
        "three tens drove the heroes home, and so it is told to this day.",
    )


class Showing(Listed):
    """How a hero met a trial. A label follows the hero's title."""

    OPPORTUNITY = "opportunity", "finds a new strength"
    MATCHED = "matched", "already has what it takes"
    WELL = "well", "fares well", "if the picture feels hopeful to you"
    POORLY = "poorly", "fares badly", "if the picture feels grim to you"
    DEFEATED = "defeated", "is defeated"


FORCED_SHOWINGS = {ACE: Showing.OPPORTUNITY, TEN: Showing.DEFEATED}


class Hero(Value, frozen=True):
    """One seat's hero: a title, and the cards that give a positive and a negative tag."""

    title: Name
    positive: str
    negative: str

    @property
    def arcana(self) -> tuple[str, str]:
        return self.positive, self.negative

    @property
    def nature(self) -> Text:
        virtue = f"{MAJORS[self.positive].positive} (the {cards.name_of(self.positive)})"
        return f"{virtue} but {MAJORS[self.negative].negative} (the {cards.name_of(self.negative)})"


class Trial(Value, frozen=True):
    """A trial, the seat whose hero must answer it, and in time how that went."""

    card: str
    hero: int
    text: Passage | None
    showing: Showing | None = None

    @property
    def kind(self) -> Text:
        return f"trial of {suit_of(self.card).label}"


class Myth(State, frozen=True, kw_only=True):
    """A game of Mythology. `closing` is set once the last round has begun."""

    phase: Phase = Phase.SETUP
    title: Name | None = None
    heroes: dict[int, Hero] = {}
    decks: Decks = {}
    clocks: Clocks = {}
    answers: Answers = ()
    impetus: Passage | None = None
    trials: tuple[Trial, ...] = ()
    figures: tuple[str, ...] = ()
    closing: Result | None = None
    reshuffles: int = 0

    @property
    def free_majors(self) -> list[str]:
        taken = {card for hero in self.heroes.values() for card in hero.arcana}
        return [card for card in MAJORS if card not in taken]

    @property
    def details_wanted(self) -> int:
        return self.seats * (2 if self.seats <= 2 else 1)

    @property
    def majors_drawn(self) -> tuple[str, ...]:
        """The card of the impetus, and then that of the epilogue."""
        return self.decks[MAJOR_DECK].face_up(None) if self.decks else ()

    @property
    def card(self) -> str:
        """The Minor that the seat in turn has just drawn."""
        return self.decks[MINOR_DECK].held[-1].card
