"""Clocks, meters, tracks and tokens, kept by name in a state's `clocks`."""

from typing import Annotated, Any, Literal, Protocol, TypeVar

from domain.core import (
    EVERYONE,
    Audience,
    Beat,
    ClockWidget,
    Event,
    Play,
    Text,
    Value,
    known,
    put,
    replace,
    secret,
    who,
)
from domain.mechanics._field import changed


class Clock(Value, frozen=True):
    """A number that stays from `least` to `size`, where those are set.

    `peril` is 1 if a rise is bad news, -1 if a fall is, and 0 if the story does not care.
    """

    label: Text
    value: Annotated[int, secret("readers")] = 0
    size: int | None = None
    least: int | None = 0
    seat: int | None = None
    peril: Literal[-1, 0, 1] = 0
    only_for: tuple[int, ...] | None = None

    @property
    def readers(self) -> Audience:
        return EVERYONE if self.only_for is None else self.only_for

    @property
    def is_full(self) -> bool:
        return self.value == self.size

    @property
    def title(self) -> Text:
        return self.label if self.seat is None else f"{who(self.seat)}’s {self.label}"

    @property
    def reading(self) -> Text:
        return f"{self.value}" if self.size is None else f"{self.value} of {self.size}"

    def widget(self, *, on_sheet: bool = False) -> ClockWidget:
        return ClockWidget(self.label if on_sheet else self.title, self.value, self.size, self.seat)


Clocks = dict[str, Clock]


class HasClocks(Protocol):
    @property
    def clocks(self) -> Clocks: ...


S = TypeVar("S", bound=HasClocks)


class ClockStarted(Event[Any], frozen=True):
    """A clock was set up, or set up afresh."""

    name: str
    clock: Clock

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return changed(state, clocks=put(state.clocks, self.name, self.clock))

    def tell(self) -> Text:
        start = "in secret" if known(self.clock.value) is None else f"at {self.clock.reading}"
        return f"{self.clock.title} starts {start}."


class ClockTicked(Event[Any], frozen=True):
    """A clock moved by `amount`, and now stands as `clock` shows."""

    name: str
    amount: int
    clock: Clock
    reason: Text | None = None

    beat = Beat.BOOKKEEPING

    @property
    def seen_by(self) -> Audience:
        return self.clock.readers

    @property
    def tension(self) -> int:
        return self.amount * self.clock.peril

    def apply(self, state: S) -> S:
        return changed(state, clocks=put(state.clocks, self.name, self.clock))

    def tell(self) -> Text:
        move = f"{'rises' if self.amount > 0 else 'falls'} by {abs(self.amount)}"
        reason = f" for {self.reason}" if self.reason else ""
        return f"{self.clock.title} {move}{reason}, to {self.clock.reading}."


def of(seat: int, name: str) -> str:
    """The name under which a seat's own clock is kept."""
    return f"{name}:{seat}"


def start(play: Play[HasClocks], name: str, clock: Clock) -> None:
    play.emit(ClockStarted(name, clock))


def tick(play: Play[HasClocks], name: str, amount: int, reason: Text | None = None) -> Clock:
    """Moves a clock as far as its ends allow. `reason` follows "for": "the delay"."""
    clock = play.state.clocks[name]
    value = clock.value + amount
    value = value if clock.size is None else min(value, clock.size)
    value = value if clock.least is None else max(value, clock.least)
    if value != clock.value:
        play.emit(ClockTicked(name, value - clock.value, replace(clock, value=value), reason))
    return play.state.clocks[name]
