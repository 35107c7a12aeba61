"""How the cards come up, and how aces and tens bring the heroes home."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, replace, saying, who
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


class MinorsRanOut(Event[Myth], frozen=True):
    """A draw found no Minor Arcana left, so the discards are to be shuffled."""

    beat = Beat.BOOKKEEPING

    def apply(self, state: Myth) -> Myth:
        return replace(state, reshuffles=state.reshuffles + 1)

    def tell(self) -> Text:
        return "The Minor Arcana have run out."


class ClosingBegan(Event[Myth], frozen=True):
    """The third ace or the third ten was drawn, and the last round began."""

    cause: Result

    beat = Beat.TURNING_POINT

    def apply(self, state: Myth) -> Myth:
        return replace(state, closing=self.cause)

    def tell(self) -> Text:
        rank = "ace" if self.cause is Result.CLOSED_BY_ACES else "ten"
        return (
            f"The third {rank} turns up, and the road bends homeward. The last trial will fall to"
            f" {who(FIRST_SEAT)}."
        )


class EpilogueTold(Event[Myth], frozen=True):
    """The first seat told the homecoming."""

    card: str
    text: Passage | None

    beat = Beat.ENDING

    def tell(self) -> Text:
        return saying(f"The heroes come home under the {cards.name_of(self.card)}", self.text)


class TellEpilogue(Command[Myth], frozen=True):
    """Bring the heroes home, with one last card for inspiration. This ends the game."""

    text: (
        Annotated[Passage, ask("How are the heroes changed, and how is the title answered?")] | None
    ) = None

    button = "Tell the homecoming"
    refusal = "The first seat tells the epilogue, after answering the last trial."

    def decide(self, play: Play[Myth]) -> None:
        assert play.state.closing
        play.emit(EpilogueTold(play.state.majors_drawn[-1], self.text))
        flow.end(play, play.state.closing)
