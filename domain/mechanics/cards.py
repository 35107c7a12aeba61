"""Decks of any cards, kept in a state's `decks`.

A draw pile is a set, and a draw picks from it in sorted order. So there is no order to leak, and a
rewind foretells nothing.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Protocol, TypeVar

from domain.core import (
    EVERYONE,
    Audience,
    Beat,
    Event,
    OneOf,
    Play,
    Text,
    Value,
    count,
    known,
    put,
    replace,
    secret,
    who,
    without,
)
from domain.core.holes import Hints
from domain.core.widgets import CardsWidget, Face
from domain.mechanics import playing_cards
from domain.mechanics._field import changed

MAIN = "main"


class Held(Value, frozen=True):
    """A card in a seat's hand, or face up before it. With no seat, it is the table's."""

    seat: int | None
    card: Annotated[str, secret("readers")]
    face_up: bool

    @property
    def readers(self) -> Audience:
        return EVERYONE if self.face_up else self.seat


class Deck(Value, frozen=True):
    """Where the cards of one deck are. `left` counts the draw pile."""

    pile: Annotated[tuple[str, ...], secret()] = ()
    left: int = 0
    held: tuple[Held, ...] = ()
    discards: tuple[str, ...] = ()

    def hand(self, seat: int | None) -> tuple[str, ...]:
        return tuple(each.card for each in self.held if each.seat == seat and not each.face_up)

    def face_up(self, seat: int | None) -> tuple[str, ...]:
        return tuple(each.card for each in self.held if each.seat == seat and each.face_up)

    def dealing(self, card: str, seat: int | None, *, face_up: bool) -> "Deck":
        held = (*self.held, Held(seat, card, face_up))
        return replace(self, pile=without(self.pile, card), left=self.left - 1, held=held)

    def discarding(self, card: str) -> "Deck":
        held = tuple(each for each in self.held if each.card != card)
        return replace(self, held=held, discards=(*self.discards, card))


Decks = dict[str, Deck]


class HasDecks(Protocol):
    @property
    def decks(self) -> Decks: ...


S = TypeVar("S", bound=HasDecks)


def with_deck(state: S, deck: Deck, name: str = MAIN) -> S:
    return changed(state, decks=put(state.decks, name, deck))


def name_of(card: str) -> str:
    """A playing card's name. Any other card is written as its name, with underscores."""
    return playing_cards.NAMES.get(card) or card.replace("_", " ")


class DeckShuffled(Event[Any], frozen=True):
    """A new draw pile was made of these cards, wherever they were."""

    cards: Annotated[tuple[str, ...], secret()]
    size: int
    deck: str = MAIN

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        old, shuffled = state.decks.get(self.deck, Deck()), set(self.cards)
        held = tuple(each for each in old.held if each.card not in shuffled)
        discards = tuple(card for card in old.discards if card not in shuffled)
        return with_deck(state, Deck(self.cards, self.size, held, discards), self.deck)

    def tell(self) -> Text:
        return f"A draw pile of {count(self.size, 'card')} is shuffled."


class CardDrawn(Event[Any], frozen=True):
    """A card left the draw pile for a seat's hand, or to lie face up."""

    seat: int | None
    card: Annotated[str, secret("readers")]
    face_up: bool = False
    deck: str = MAIN

    beat = Beat.BOOKKEEPING

    @property
    def readers(self) -> Audience:
        return EVERYONE if self.face_up else self.seat

    def apply(self, state: S) -> S:
        deck = state.decks[self.deck].dealing(self.card, self.seat, face_up=self.face_up)
        return with_deck(state, deck, self.deck)

    def tell(self) -> Text:
        drawer = "The table" if self.seat is None else who(self.seat)
        return f"{drawer} draws {f'the {name_of(self.card)}' if known(self.card) else 'a card'}."


class CardDiscarded(Event[Any], frozen=True):
    """A held card went face up on the discard pile."""

    seat: int | None
    card: str
    deck: str = MAIN

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return with_deck(state, state.decks[self.deck].discarding(self.card), self.deck)

    def tell(self) -> Text:
        holder = "The table" if self.seat is None else who(self.seat)
        return f"{holder} discards the {name_of(self.card)}."


class CardPlayed(CardDiscarded, frozen=True):
    """A held card was played, and went face up on the discard pile."""

    def tell(self) -> Text:
        holder = "The table" if self.seat is None else who(self.seat)
        return f"{holder} plays the {name_of(self.card)}."


def shuffle(play: Play[HasDecks], cards: Iterable[str], deck: str = MAIN) -> None:
    pile = tuple(sorted(cards))
    play.emit(DeckShuffled(pile, len(pile), deck))


def top_card(play: Play[HasDecks], deck: str = MAIN) -> str:
    """The next card, which the caller's own event must deal. An empty pile is first remade."""
    if not play.state.decks[deck].pile:
        shuffle(play, play.state.decks[deck].discards, deck)
    return play.pick(play.state.decks[deck].pile)


def draw(play: Play[HasDecks], seat: int | None, deck: str = MAIN, *, face_up: bool = False) -> str:
    card = top_card(play, deck)
    play.emit(CardDrawn(seat, card, face_up, deck))
    return card


def card_in(cards: Iterable[str], why: Text = "", *, hints: Hints | None = None) -> OneOf:
    return OneOf(cards, why, labels=name_of, hints=hints, widget="card")


def widget(
    title: Text,
    cards: Iterable[str | None],
    seat: int | None = None,
    *,
    notes: Callable[[str], Text | None] = lambda _: None,
) -> CardsWidget:
    faces = tuple(
        Face(card, name_of(card), notes(card)) if card else Face(None, "face down")
        for card in cards
    )
    return CardsWidget(title, faces, len(faces), seat)


def pile_widgets(deck: Deck, title: Text = "Draw pile") -> list[CardsWidget]:
    back = widget(title, [None] * min(deck.left, 1))
    top = widget("Discards", deck.discards[-1:])
    return [replace(back, count=deck.left), replace(top, count=len(deck.discards))]
