from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Name, Options, State, Text, Value, put, replace
from domain.mechanics import playing_cards
from domain.mechanics.ballot import Ballots
from domain.mechanics.cards import MAIN, Deck, Decks
from domain.mechanics.playing_cards import Suit
from domain.mechanics.scenes import Scene
from domain.mechanics.story import Answers

HAND = 2
ROCK_BOTTOM = 3
MOST_FACTS = 2
MOST_WANTS = 50

SETTING = "setting"
SCENE, CUT = "scene", "cut"

Trait = Annotated[int, Meta(ge=1, le=10)]


class Phase(Listed):
    SETUP = "setup"
    BETWEEN_SCENES = "between_scenes"
    SCENE = "scene"


class Result(Listed):
    ALL_FELL = "all_fell", "everyone has hit rock bottom."
    SOME_FELL = "some_fell", "some hit rock bottom, and the rest broke their fall."
    NONE_FELL = "none_fell", "every one of them broke their fall."


class Fate(Listed):
    FELL = "fell", "hit rock bottom"
    BROKE_FALL = "broke_fall", "broke their fall"


class ApproachNames(Value, frozen=True):
    """What each suit stands for. Unless renamed: force, compassion, guile and candour."""

    clubs: Name | None = None
    hearts: Name | None = None
    spades: Name | None = None
    diamonds: Name | None = None


_OUR_APPROACHES = {
    Suit.CLUBS: "force",
    Suit.HEARTS: "compassion",
    Suit.SPADES: "guile",
    Suit.DIAMONDS: "candour",
}


class FallOptions(Options, frozen=True, kw_only=True):
    """The table's own character sheet."""

    approach_names: Annotated[
        ApproachNames, Meta(title="Your own names for the four approaches")
    ] = ApproachNames()
    sheet_questions: Annotated[
        tuple[Line, ...],
        Meta(max_length=12, title="Your own questions", description="Asked of every character."),
    ] = ()

    def approach(self, suit: Suit) -> Text:
        return getattr(self.approach_names, suit) or _OUR_APPROACHES[suit]


class Want(Value, frozen=True):
    """What a character wants from another seat's character, or from a non-player character."""

    toward: int | Name
    text: Line


class Character(Value, frozen=True):
    """One seat's character. Their desperation is the number of court cards before the seat."""

    name: Name
    desire: Line
    clubs_hearts: int
    spades_diamonds: int
    answers: tuple[Line, ...]
    wants: tuple[Want, ...] = ()
    desperation: int = 0
    peak_desperation: int = 0
    fate_told: bool = False

    @property
    def has_fallen(self) -> bool:
        return self.desperation == ROCK_BOTTOM

    def trait(self, suit: Suit) -> int:
        return self.clubs_hearts if suit in (Suit.CLUBS, Suit.HEARTS) else self.spades_diamonds

    def favours(self, card: str) -> bool:
        suit, rank = playing_cards.suit_of(card), playing_cards.rank_of(card)
        return self.trait(suit) <= rank <= 10 if suit.is_red else rank <= self.trait(suit)


class Fall(State, frozen=True, kw_only=True):
    """A game of Fall. `choosing` is the seat that must keep one of its last two cards."""

    options: FallOptions
    phase: Phase = Phase.SETUP
    answers: Answers = ()
    characters: dict[int, Character] = {}
    decks: Decks = {}
    ballots: Ballots = ()
    pitch: Line | None = None
    scene: Scene | None = None
    scenes: int = 0
    called: int | None = None
    choosing: int | None = None
    sharings: tuple[int, ...] = ()
    calls: int = 0
    calls_won: int = 0
    complications: int = 0
    recoveries: int = 0

    @property
    def deck(self) -> Deck:
        return self.decks[MAIN]

    @property
    def standing(self) -> list[int]:
        return [seat for seat in sorted(self.characters) if not self.characters[seat].has_fallen]

    @property
    def owing_fate(self) -> int | None:
        fallen = (seat for seat, each in self.characters.items() if each.has_fallen)
        return next((seat for seat in fallen if not self.characters[seat].fate_told), None)

    @property
    def held_up_by(self) -> int | None:
        """The seat that must settle a call, a choice of card or a fate before play goes on."""
        return next(
            (s for s in (self.owing_fate, self.choosing, self.called) if s is not None), None
        )

    def worth_of(self, seat: int, card: str) -> Text:
        approach = self.options.approach(playing_cards.suit_of(card))
        is_good = self.characters[seat].favours(card)
        return f"favours you, for {approach}" if is_good else "cannot win you a call"

    def drawn_pair(self, seat: int) -> tuple[str, ...]:
        return self.deck.hand(seat)[-2:]

    def wants_owed(self, seat: int) -> list[int]:
        stated = {want.toward for want in self.characters[seat].wants}
        return [other for other in self.others(seat) if other not in stated]

    def with_character(self, seat: int, character: Character) -> "Fall":
        return replace(self, characters=put(self.characters, seat, character))
