"""How cards reach a hand, and what a court card does on the way."""

from domain.core import Play
from domain.games.fall.events import CourtCardSwapped, DesperationGained, RockBottomHit
from domain.games.fall.state import HAND, Fall
from domain.mechanics import cards
from domain.mechanics.playing_cards import DECK, is_court


def deal(play: Play[Fall]) -> None:
    cards.shuffle(play, DECK)
    for seat in [*play.state.everyone] * HAND:
        while is_court(card := cards.top_card(play)):
            play.emit(CourtCardSwapped(seat, card))
        play.emit(cards.CardDrawn(seat, card))
    if swapped := play.state.deck.face_up(None):
        cards.shuffle(play, play.state.deck.pile + swapped)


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
