"""The 52 playing cards, written rank then suit: `AS`, `10H`, `QD`."""

from typing import Annotated

from msgspec import Meta

from domain.core import Listed

Card = Annotated[str, Meta(pattern="^(A|[2-9]|10|J|Q|K)[CDHS]$")]


class Suit(Listed):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


_SUITS = dict(zip("CDHS", Suit, strict=True))
_RANKS = {
    rank: number for number, rank in enumerate(["A", *map(str, range(2, 11)), *"JQK"], start=1)
}
_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}

NAMES = {
    rank + letter: f"{_RANK_NAMES.get(rank, rank)} of {suit}"
    for letter, suit in _SUITS.items()
    for rank in _RANKS
}
DECK = tuple(NAMES)


def suit_of(card: str) -> Suit:
    return _SUITS[card[-1]]


def rank_of(card: str) -> int:
    """From 1 for an ace to 13 for a king."""
    return _RANKS[card[:-1]]


def is_court(card: str) -> bool:
    return rank_of(card) > 10
