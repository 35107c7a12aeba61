"""A call, and the two ways to answer it: a favourable card, or a discard."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Play, player, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.fall.desperation import draw
from domain.games.fall.state import Fall
from domain.mechanics import cards
from domain.mechanics.playing_cards import Card, Suit


class Called(Event[Fall], frozen=True):
    """A seat called what another's character is doing."""

    seat: int
    caller: int
    challenge: Line | None

    def apply(self, state: Fall) -> Fall:
        return replace(state, called=self.seat, calls=state.calls + 1)

    def tell(self) -> Text:
        return saying(f"{player(self.caller)} calls {who(self.seat)}", self.challenge)


class Call(Command[Fall], frozen=True):
    """Doubt what another character is doing. They must play a card to get their way, or fail."""

    seat: Annotated[int, ask("Whom do you call?")]
    challenge: Annotated[Line, ask("What is in doubt?")] | None = None

    refusal = "A call is made in a scene, on another standing character in it, one at a time."
    bot_cue = Cue.DEED

    def decide(self, play: Play[Fall]) -> None:
        play.emit(Called(self.seat, play.seat, self.challenge))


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


class PlayCard(Command[Fall], frozen=True):
    """Get your way. You then draw one card, and a jack, queen or king adds to your desperation."""

    approach: Annotated[Suit, ask("How do you go about it?")]
    card: Annotated[Card, ask("Which card do you play?")]
    text: Annotated[Passage, ask("How do you get your way?")] | None = None

    button = "Play a card"
    refusal = "A card is played when you are called, and only a favourable one."
    bot_weight = 3

    def decide(self, play: Play[Fall]) -> None:
        trait = play.state.characters[play.seat].trait(self.approach)
        name = play.state.options.approach(self.approach)
        play.emit(cards.CardPlayed(play.seat, self.card))
        play.emit(CallWon(play.seat, self.approach, name, self.card, trait, self.text))
        draw(play, 1)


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


class DiscardCard(Command[Fall], frozen=True):
    """Fail, and tell what goes wrong. You draw two cards and keep one.

    That can mend a poor hand, but each jack, queen or king drawn adds to your desperation.
    """

    card: Annotated[Card, ask("Which card do you give up?")]
    complication: Annotated[Passage, ask("What goes wrong?")] | None = None

    button = "Discard, and tell a complication"
    refusal = "A standing character discards during a scene, when called or while nothing is open."

    def decide(self, play: Play[Fall]) -> None:
        play.emit(cards.CardDiscarded(play.seat, self.card))
        play.emit(ComplicationArose(play.seat, self.complication))
        draw(play, 2)


class CardKept(Event[Fall], frozen=True):
    """A seat chose between the two cards that it drew."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Fall) -> Fall:
        return replace(state, choosing=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} keeps the other card."


class KeepCard(Command[Fall], frozen=True):
    """Keep one of the two cards that you just drew. The other is discarded."""

    card: Annotated[Card, ask("Which do you keep?")]

    button = "Keep a card"
    refusal = "A card is kept after a discard has drawn you two."

    def decide(self, play: Play[Fall]) -> None:
        (other,) = set(play.state.drawn_pair(play.seat)) - {self.card}
        play.emit(cards.CardDiscarded(play.seat, other), CardKept(play.seat))
