"""Written slips drawn blind, kept in a state's `hats`. A seat knows only its own."""

from typing import Annotated, Any, Protocol, TypeVar

from domain.core import (
    Beat,
    ClockWidget,
    Event,
    Line,
    Play,
    Text,
    Value,
    known,
    put,
    secret,
    who,
    without,
)
from domain.mechanics._field import changed

MAIN = "main"


class Slip(Value, frozen=True):
    """What is written on one slip. It does not say by whom."""

    text: Line
    category: str = ""


class Hat(Value, frozen=True):
    """The slips not drawn, in the order they went in."""

    slips: Annotated[tuple[Slip, ...], secret()] = ()
    size: int = 0


Hats = dict[str, Hat]


class HasHats(Protocol):
    @property
    def hats(self) -> Hats: ...


S = TypeVar("S", bound=HasHats)


def _holding(state: S, hat: str, slips: tuple[Slip, ...]) -> S:
    return changed(state, hats=put(state.hats, hat, Hat(slips, len(slips))))


class SlipAdded(Event[Any], frozen=True):
    """A seat wrote a slip and put it in the hat."""

    seat: int
    slip: Annotated[Slip, secret("seat")]
    hat: str = MAIN

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return _holding(state, self.hat, (*state.hats.get(self.hat, Hat()).slips, self.slip))

    def tell(self) -> Text:
        written = f": {self.slip.text}" if known(self.slip) else ""
        return f"{who(self.seat)} puts a slip in the hat{written}."


class SlipDrawn(Event[Any], frozen=True):
    """A seat drew a slip and read it out."""

    seat: int
    slip: Slip
    hat: str = MAIN

    def apply(self, state: S) -> S:
        return _holding(state, self.hat, without(state.hats[self.hat].slips, self.slip))

    def tell(self) -> Text:
        return f"{who(self.seat)} draws a slip: {self.slip.text}."


class SlipReturned(Event[Any], frozen=True):
    """A drawn slip went back in the hat."""

    seat: int
    slip: Slip
    hat: str = MAIN

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return _holding(state, self.hat, (*state.hats[self.hat].slips, self.slip))

    def tell(self) -> Text:
        return f"{who(self.seat)} puts a slip back: {self.slip.text}."


def draw(play: Play[HasHats], seat: int, hat: str = MAIN) -> Slip:
    slip = play.pick(play.state.hats[hat].slips)
    play.emit(SlipDrawn(seat, slip, hat))
    return slip


def widget(state: HasHats, title: Text, hat: str = MAIN) -> ClockWidget:
    return ClockWidget(title, state.hats.get(hat, Hat()).size)
