"""Real-time limits, kept in a state's `timers`.

A timer is a deadline in the log, and its id is the version that started it. When it runs out, the
game's `react` is given the `TimerExpired`.
"""

from typing import Any, Protocol, TypeVar

from domain.core import Beat, Event, Options, Play, Text, Value, replace
from domain.core.sentences import duration, timestamp
from domain.core.widgets import TimerWidget
from domain.mechanics._field import changed


class Timer(Value, frozen=True):
    """A running time limit. `deadline` is in milliseconds since 1970."""

    id: int
    purpose: str
    label: Text
    milliseconds: int
    deadline: int

    def widget(self) -> TimerWidget:
        return TimerWidget(self.label, timestamp(self.deadline), self.milliseconds)


Timers = tuple[Timer, ...]


class HasTimers(Protocol):
    @property
    def timers(self) -> Timers: ...
    @property
    def options(self) -> Options: ...


S = TypeVar("S", bound=HasTimers)


class TimerStarted(Event[Any], frozen=True):
    """A time limit began to run."""

    timer: Timer

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return changed(state, timers=(*state.timers, self.timer))

    def tell(self) -> Text:
        return f"{self.timer.label}: {duration(self.timer.milliseconds)} on the clock."


class TimerRearmed(Event[Any], frozen=True):
    """A timer got a new deadline, after a pause or a rewind."""

    timer: int
    deadline: int

    beat = Beat.BOOKKEEPING
    quiet = True

    def apply(self, state: S) -> S:
        timers = tuple(
            replace(each, deadline=self.deadline) if each.id == self.timer else each
            for each in state.timers
        )
        return changed(state, timers=timers)

    def tell(self) -> Text:
        return "The timer is set again."


class TimerStopped(Event[Any], frozen=True):
    """A timer was stopped with time to spare."""

    timer: int
    purpose: str

    beat = Beat.BOOKKEEPING
    quiet = True

    def apply(self, state: S) -> S:
        return changed(state, timers=tuple(each for each in state.timers if each.id != self.timer))

    def tell(self) -> Text:
        return "The timer stops."


class TimerExpired(Event[Any], frozen=True):
    """A timer ran out."""

    timer: int
    purpose: str

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return TimerStopped(self.timer, self.purpose).apply(state)

    def tell(self) -> Text:
        return "Time is up."


def running_in(state: object) -> Timers:
    """The timers of a state that may have no such field."""
    timers: Timers = getattr(state, "timers", ())
    return timers


def start(
    play: Play[HasTimers], purpose: str, label: Text, seconds: int, *, turns: int = 1
) -> None:
    """At a table with a pace, it runs for at least `turns` of that table's turns."""
    length = max(round(seconds * 1000 * play.state.options.time_scale), turns * play.turn_length)
    play.emit(TimerStarted(Timer(play.next_version, purpose, label, length, play.now + length)))


def stop(play: Play[HasTimers], purpose: str | None = None) -> None:
    """Stops the timers with this purpose, or all of them."""
    for each in play.state.timers:
        if purpose in (None, each.purpose):
            play.emit(TimerStopped(each.id, each.purpose))
