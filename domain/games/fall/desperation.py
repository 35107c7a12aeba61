"""Court cards: how they are drawn, where they lead, and how one is shed."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, replace, without
from domain.core.sentences import player, saying, who
from domain.games.fall.state import HAND, Fall
from domain.mechanics import cards
from domain.mechanics.playing_cards import DECK, Card, is_court


class CourtCardSwapped(Event[Fall], frozen=True):
    """A court card came up in the deal, and was set aside at no cost."""

    seat: int
    card: str

    beat = Beat.BOOKKEEPING

    def apply(self, state: Fall) -> Fall:
        return cards.with_deck(state, state.deck.dealing(self.card, None, face_up=True))

    def tell(self) -> Text:
        return f"{who(self.seat)} is dealt the {cards.name_of(self.card)}, and swaps it."


def deal(play: Play[Fall]) -> None:
    cards.shuffle(play, DECK)
    for seat in [*play.state.everyone] * HAND:
        while is_court(card := cards.top_card(play)):
            play.emit(CourtCardSwapped(seat, card))
        play.emit(cards.CardDrawn(seat, card))
    if swapped := play.state.deck.face_up(None):
        cards.shuffle(play, play.state.deck.pile + swapped)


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


def draw(play: Play[Fall], number_cards: int) -> None:
    seat = play.seat
    for _ in range(number_cards):
        while is_court(card := cards.top_card(play)):
            before = play.state.characters[seat]
            play.emit(
                DesperationGained(seat, card, before.desperation + 1, not before.peak_desperation)
            )
            if play.state.characters[seat].has_fallen:
                play.emit(RockBottomHit(seat))
                play.emit(*(cards.CardDiscarded(seat, held) for held in play.state.deck.hand(seat)))
                return
        play.emit(cards.CardDrawn(seat, card))


class FateSealed(Event[Fall], frozen=True):
    """A seat told what became of its fallen character."""

    seat: int
    text: Passage | None

    beat = Beat.TURNING_POINT

    def apply(self, state: Fall) -> Fall:
        return state.with_character(self.seat, replace(state.characters[self.seat], fate_told=True))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)}’s fate is sealed", self.text)


class SealFate(Command[Fall], frozen=True):
    """Tell how your character’s story ends. You stay at the table, for minor characters."""

    text: Annotated[Passage, ask("What becomes of them?")] | None = None

    button = "Seal your fate"
    refusal = "A fate is told once, by a character who has hit rock bottom."

    def decide(self, play: Play[Fall]) -> None:
        play.emit(FateSealed(play.seat, self.text))


class VulnerabilityShared(Event[Fall], frozen=True):
    """A character opened up to someone who matters to them."""

    seat: int
    text: Passage | None

    def apply(self, state: Fall) -> Fall:
        return replace(state, sharings=(*state.sharings, self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} opens up", self.text)


class ShareVulnerability(Command[Fall], frozen=True):
    """Confide in someone who matters to you. Another player may then ease your desperation."""

    text: Annotated[Passage, ask("What do you confide, and in whom?")] | None = None

    button = "Open up to someone"
    refusal = "A standing character opens up in a scene that they are in, while nothing is open."
    bot_weight = 0.3

    def decide(self, play: Play[Fall]) -> None:
        play.emit(VulnerabilityShared(play.seat, self.text))


class SharingsLapsed(Event[Fall], frozen=True):
    """The scene was cut with a recovery still ungranted."""

    beat = Beat.BOOKKEEPING

    def apply(self, state: Fall) -> Fall:
        return replace(state, sharings=())

    def tell(self) -> Text:
        return "The moment for recovery has passed."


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


class GrantRecovery(Command[Fall], frozen=True):
    """Take a point of desperation from a character who has opened up. It costs you nothing."""

    seat: Annotated[int, ask("Who has earned it?")]
    card: Annotated[Card, ask("Which court card? The latest, if left out.")] | None = None

    refusal = (
        "Recovery is granted to another seat that has a court card and has opened up in this scene."
    )

    def decide(self, play: Play[Fall]) -> None:
        card = self.card or play.state.deck.face_up(self.seat)[-1]
        play.emit(DesperationRecovered(self.seat, card, play.seat))
