"""The 78 cards. Each is written as its name, so that it reads well after "the"."""

from domain.core import Listed, Text, Value
from domain.mechanics import cards


class Tags(Value, frozen=True):
    """The two sides of a Major Arcanum."""

    positive: str
    negative: str


MAJORS = {
    "Fool": Tags("curious", "reckless"),
    "Magician": Tags("bold", "narcissistic"),
    "High_Priestess": Tags("wise", "enigmatic"),
    "Empress": Tags("nourishing", "extravagant"),
    "Emperor": Tags("reliable", "unyielding"),
    "Hierophant": Tags("learned", "elitist"),
    "Lovers": Tags("passionate", "obsessive"),
    "Chariot": Tags("quick", "stubborn"),
    "Strength_card": Tags("kind", "overconfident"),
    "Hermit": Tags("observant", "detached"),
    "Wheel_of_Fortune": Tags("lucky", "unpredictable"),
    "Justice_card": Tags("fair", "cold"),
    "Hanged_Man": Tags("patient", "conservative"),
    "Death_card": Tags("adaptable", "ruthless"),
    "Temperance_card": Tags("unflappable", "cautious"),
    "Devil": Tags("hedonistic", "controlling"),
    "Tower": Tags("powerful", "violent"),
    "Star": Tags("hopeful", "fragile"),
    "Moon": Tags("intuitive", "fearful"),
    "Sun": Tags("optimistic", "naive"),
    "Judgment_card": Tags("redeeming", "critical"),
    "World": Tags("connected", "intense"),
}


class Suit(Listed):
    """Each suit is labelled with what its trials test."""

    SWORDS = "swords", "wits"
    WANDS = "wands", "creativity"
    CUPS = "cups", "spirit"
    PENTACLES = "pentacles", "strength"


ACE, TEN = "ace", "10"
FRIENDS, FOES = ("page", "queen"), ("knight", "king")
MINORS = tuple(
    f"{rank}_of_{suit}" for suit in Suit for rank in (ACE, *range(2, 11), *FRIENDS, *FOES)
)

_DEEDS = {
    Suit.SWORDS: (
        "has news, which the heroes take on trust",
        "has a tale, honest or not, that the heroes cannot doubt",
    ),
    Suit.WANDS: ("acts on the heroes’ behalf", "works against the heroes"),
    Suit.CUPS: ("gives the heroes heart", "saps the heroes’ will"),
    Suit.PENTACLES: (
        "gives something vital, or lifts a burden",
        "takes something vital, or leaves a burden",
    ),
}


def rank_of(card: str) -> str:
    return card.partition("_")[0]


def suit_of(card: str) -> Suit:
    return Suit(card.rpartition("_")[2])


def is_court(card: str) -> bool:
    return rank_of(card) in FRIENDS + FOES


def is_friend(card: str) -> bool:
    return rank_of(card) in FRIENDS


def figure(court_card: str) -> Text:
    """Whom a court card stands for, and what they do."""
    kindly, hostile = _DEEDS[suit_of(court_card)]
    return f"a friend who {kindly}" if is_friend(court_card) else f"a foe who {hostile}"


def with_tags(major: str) -> Text:
    return f"the {cards.name_of(major)} ({MAJORS[major].positive}, {MAJORS[major].negative})"
