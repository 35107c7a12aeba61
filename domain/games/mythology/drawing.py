"""How the cards come up, and what an ace or a ten does on the way."""

from domain.core import Play
from domain.games.mythology.events import ClosingBegan, MinorsRanOut
from domain.games.mythology.state import (
    ACES,
    CLOSING_COUNT,
    FIRST_SEAT,
    MAJOR_DECK,
    MINOR_DECK,
    TENS,
    Myth,
    Phase,
    Result,
)
from domain.games.mythology.tarot import ACE, MINORS, TEN, rank_of
from domain.mechanics import cards, clock, flow

_COUNTED = {ACE: (ACES, Result.CLOSED_BY_ACES), TEN: (TENS, Result.CLOSED_BY_TENS)}


def draw_major(play: Play[Myth]) -> None:
    cards.draw(play, None, MAJOR_DECK, face_up=True)


def draw_minor(play: Play[Myth], seat: int) -> None:
    if not play.state.decks[MINOR_DECK].pile:
        play.emit(MinorsRanOut())
    rank = rank_of(cards.draw(play, seat, MINOR_DECK, face_up=True))
    if rank in _COUNTED:
        name, cause = _COUNTED[rank]
        if clock.tick(play, name, 1).is_full and not play.state.closing:
            play.emit(ClosingBegan(cause))


def set_out(play: Play[Myth]) -> None:
    cards.shuffle(play, MINORS, MINOR_DECK)
    clock.start(play, ACES, clock.Clock("The count of aces", size=CLOSING_COUNT))
    clock.start(play, TENS, clock.Clock("The count of tens", size=CLOSING_COUNT))
    flow.pass_turn(play, FIRST_SEAT)
    open_trial(play)


def open_trial(play: Play[Myth]) -> None:
    """Draws for the seat in turn. Each round of the table is a chapter."""
    state = play.state
    assert state.turn is not None
    faced = len(state.trials)
    # A solo myth would otherwise have a chapter for every trial.
    stage, into_it = divmod(faced, state.seats if state.seats > 2 else 4)
    flow.start_phase(play, Phase.TRIAL, chapter=None if into_it else f"The road, part {stage + 1}")
    draw_minor(play, state.turn)
