"""Phases, turns and the end of the game, which every state has fields for."""

from typing import Any, TypeVar

from domain.core import Beat, Event, Listed, Play, State, Text, replace, sentence, who

S = TypeVar("S", bound=State)


class PhaseStarted(Event[Any], frozen=True):
    """The game moved to another phase. With a `title`, that opens a chapter of the recap."""

    phase: str
    label: Text
    title: Text | None = None

    @property
    def beat(self) -> Beat:
        return Beat.CHAPTER if self.title else Beat.BOOKKEEPING

    @property
    def quiet(self) -> bool:
        return not self.title

    @property
    def heading(self) -> Text | None:
        return self.title

    def apply(self, state: S) -> S:
        return replace(state, phase=type(state.phase)(self.phase))

    def tell(self) -> Text:
        return f"{self.title}." if self.title else "Play moves on."


class TurnPassed(Event[Any], frozen=True):
    """The turn went to a seat, or to nobody."""

    seat: int | None

    beat = Beat.BOOKKEEPING

    @property
    def quiet(self) -> bool:
        return self.seat is None

    def apply(self, state: S) -> S:
        return replace(state, turn=self.seat)

    def tell(self) -> Text:
        return "Nobody holds the turn." if self.seat is None else f"It is {who(self.seat)}’s turn."


class GameEnded(Event[Any], frozen=True):
    """The game reached one of its endings."""

    result: str
    text: Text

    beat = Beat.ENDING

    def apply(self, state: S) -> S:
        return replace(state, result=self.result, turn=None)

    def tell(self) -> Text:
        return sentence(self.text)


def start_phase(play: Play[State], phase: Listed, *, chapter: Text | None = None) -> None:
    play.emit(PhaseStarted(phase.value, phase.label, chapter))


def pass_turn(play: Play[State], seat: int | None) -> None:
    play.emit(TurnPassed(seat))


def end(play: Play[State], result: Listed) -> None:
    """Ends the game. Nothing may be emitted after this."""
    play.emit(GameEnded(result.value, result.label))
