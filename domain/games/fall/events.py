from domain.core import (
    Beat,
    Event,
    Line,
    Passage,
    Text,
    player,
    replace,
    saying,
    who,
    without,
)
from domain.games.fall.state import Character, Fall, Want
from domain.mechanics import cards
from domain.mechanics.playing_cards import Suit


class CharacterCreated(Event[Fall], frozen=True):
    """A seat filled in its sheet."""

    seat: int
    character: Character

    beat = Beat.CAST

    def apply(self, state: Fall) -> Fall:
        return state.with_character(self.seat, self.character).named(self.seat, self.character.name)

    def tell(self) -> Text:
        return f"{player(self.seat)} plays {who(self.seat)}. Their desire: {self.character.desire}."


class WantSet(Event[Fall], frozen=True):
    """A character's want was stated, or took the place of the one at index `replaces`."""

    seat: int
    want: Want
    replaces: int | None
    in_setup: bool

    @property
    def beat(self) -> Beat:
        return Beat.CAST if self.in_setup else Beat.STORY

    def apply(self, state: Fall) -> Fall:
        character = state.characters[self.seat]
        at = len(character.wants) if self.replaces is None else self.replaces
        wants = (*character.wants[:at], self.want, *character.wants[at + 1 :])
        return state.with_character(self.seat, replace(character, wants=wants))

    def tell(self) -> Text:
        verb = "wants" if self.replaces is None else "now wants"
        return f"What {who(self.seat)} {verb} from {toward(self.want)}: {self.want.text}."


def toward(want: Want) -> Text:
    return who(want.toward) if isinstance(want.toward, int) else want.toward


class CourtCardSwapped(Event[Fall], frozen=True):
    """A court card came up in the deal, and was set aside at no cost."""

    seat: int
    card: str

    beat = Beat.BOOKKEEPING

    def apply(self, state: Fall) -> Fall:
        return cards.with_deck(state, state.deck.dealing(self.card, None, face_up=True))

    def tell(self) -> Text:
        return f"{who(self.seat)} is dealt the {cards.name_of(self.card)}, and swaps it."


class ScenePitched(Event[Fall], frozen=True):
    """A seat suggested the next scene."""

    seat: int
    pitch: Line | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Fall) -> Fall:
        return replace(state, pitch=self.pitch)

    def tell(self) -> Text:
        return saying(f"{player(self.seat)} proposes a scene", self.pitch)


class Called(Event[Fall], frozen=True):
    """A seat called what another's character is doing."""

    seat: int
    caller: int
    challenge: Line | None

    def apply(self, state: Fall) -> Fall:
        return replace(state, called=self.seat, calls=state.calls + 1)

    def tell(self) -> Text:
        return saying(f"{player(self.caller)} calls {who(self.seat)}", self.challenge)


class CallWon(Event[Fall], frozen=True):
    """The called character got what they wanted."""

    seat: int
    approach: Suit
    approach_name: Text
    card: str
    trait: int
    text: Passage | None

    def apply(self, state: Fall) -> Fall:
        return replace(state, called=None, calls_won=state.calls_won + 1)

    def tell(self) -> Text:
        bound = f"{self.trait} or {'more' if self.approach.is_red else 'less'}"
        how = f"{self.approach_name} (the {cards.name_of(self.card)}, needing {bound})"
        return saying(f"{who(self.seat)} gets their way by {how}", self.text)


class ComplicationArose(Event[Fall], frozen=True):
    """A character did not get what they wanted, called or not."""

    seat: int
    text: Passage | None

    tension = 1

    def apply(self, state: Fall) -> Fall:
        complications = state.complications + 1
        return replace(state, called=None, choosing=self.seat, complications=complications)

    def tell(self) -> Text:
        return saying(f"It goes wrong for {who(self.seat)}", self.text)


class CardKept(Event[Fall], frozen=True):
    """A seat chose between the two cards that it drew."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Fall) -> Fall:
        return replace(state, choosing=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} keeps the other card."


class DesperationGained(Event[Fall], frozen=True):
    """A drawn court card went face up before its seat."""

    seat: int
    card: str
    desperation: int
    is_first: bool

    tension = 3

    @property
    def beat(self) -> Beat:
        return Beat.TURNING_POINT if self.is_first else Beat.STORY

    def apply(self, state: Fall) -> Fall:
        character = state.characters[self.seat]
        peak = max(character.peak_desperation, self.desperation)
        character = replace(character, desperation=self.desperation, peak_desperation=peak)
        deck = state.deck.dealing(self.card, self.seat, face_up=True)
        return cards.with_deck(state.with_character(self.seat, character), deck)

    def tell(self) -> Text:
        change = "takes hold of" if self.desperation == 1 else "deepens in"
        card = f"the {cards.name_of(self.card)}, {self.desperation} of 3"
        return f"Desperation {change} {who(self.seat)} ({card})."


class RockBottomHit(Event[Fall], frozen=True):
    """A character's third court card came up."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Fall) -> Fall:
        sharings = tuple(seat for seat in state.sharings if seat != self.seat)
        return replace(state, choosing=None, sharings=sharings)

    def tell(self) -> Text:
        return f"{who(self.seat)} hits rock bottom."


class FateSealed(Event[Fall], frozen=True):
    """A seat told what became of its fallen character."""

    seat: int
    text: Passage | None

    beat = Beat.TURNING_POINT

    def apply(self, state: Fall) -> Fall:
        return state.with_character(self.seat, replace(state.characters[self.seat], fate_told=True))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)}’s fate is sealed", self.text)


class VulnerabilityShared(Event[Fall], frozen=True):
    """A character opened up to someone who matters to them."""

    seat: int
    text: Passage | None

    def apply(self, state: Fall) -> Fall:
        return replace(state, sharings=(*state.sharings, self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} opens up", self.text)


class DesperationRecovered(Event[Fall], frozen=True):
    """Another seat discarded one of a character's court cards."""

    seat: int
    card: str
    granted_by: int

    beat = Beat.TURNING_POINT
    tension = -3

    def apply(self, state: Fall) -> Fall:
        character = state.characters[self.seat]
        character = replace(character, desperation=character.desperation - 1)
        state = cards.with_deck(
            state.with_character(self.seat, character), state.deck.discarding(self.card)
        )
        return replace(
            state, sharings=without(state.sharings, self.seat), recoveries=state.recoveries + 1
        )

    def tell(self) -> Text:
        card = cards.name_of(self.card)
        return (
            f"{who(self.seat)} finds some ground again: {player(self.granted_by)} lifts the {card}."
        )


class SharingsLapsed(Event[Fall], frozen=True):
    """The scene was cut with a recovery still ungranted."""

    beat = Beat.BOOKKEEPING

    def apply(self, state: Fall) -> Fall:
        return replace(state, sharings=())

    def tell(self) -> Text:
        return "The moment for recovery has passed."
