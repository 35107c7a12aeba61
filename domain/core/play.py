"""One command being decided: the state so far, and the events that it has caused."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from domain.core.chance import Chance, Draw
from domain.core.event import Event
from domain.core.value import Value

S_co = TypeVar("S_co", covariant=True)
T = TypeVar("T")


class Step(Value, frozen=True):
    """An event, whether it is the table's or the game's, and the chance that led to it."""

    event: Event[Any]
    of_table: bool
    draws: tuple[Draw, ...] = ()


class Journal:
    """What the table's play and the game's play share while they decide one command."""

    def __init__(
        self, version: int, at: int, seat: int | None, chance: Callable[[], Chance]
    ) -> None:
        self.at = at
        self.seat = seat
        self.turn_length = 0
        self.steps: list[Step] = []
        self.unclaimed_draws: list[Draw] = []
        self._version = version
        self._open_chance = chance
        self._chance: Chance | None = None

    @property
    def next_version(self) -> int:
        return self._version + len(self.steps) + 1

    def choose(self, options: Sequence[object]) -> int:
        self._chance = self._chance or self._open_chance()
        index = self._chance.choose(options)
        self.unclaimed_draws.append(Draw(len(options), index))
        return index

    def add(self, event: Event[Any], *, of_table: bool) -> None:
        self.steps.append(Step(event, of_table, tuple(self.unclaimed_draws)))
        self.unclaimed_draws.clear()


class Play(Generic[S_co]):
    of_table = False

    def __init__(self, state: S_co, journal: Journal, react: Callable[[Any, Any], None]) -> None:
        self._state = state
        self._journal = journal
        self._react = react

    @property
    def state(self) -> S_co:
        """The state after every event emitted so far."""
        return self._state

    @property
    def seat(self) -> int:
        """The sender. A timer's expiry and an anonymous signal have none."""
        assert self._journal.seat is not None
        return self._journal.seat

    @property
    def now(self) -> int:
        """The command's time, in milliseconds since 1970."""
        return self._journal.at

    @property
    def turn_length(self) -> int:
        """How long this table allows for a move, in milliseconds, or 0 if it has no pace."""
        return self._journal.turn_length

    @property
    def next_version(self) -> int:
        return self._journal.next_version

    def emit(self, *events: Event[S_co]) -> None:
        for event in events:
            self._state = event.apply(self._state)
            self._journal.add(event, of_table=self.of_table)

    def announce(self, event: Event[S_co]) -> None:
        """Emits a mechanic's result, and lets the rules `react` to it."""
        self.emit(event)
        self._react(self, event)

    def pick(self, options: Sequence[T]) -> T:
        """One of the options, by committed chance. The next event emitted must record it."""
        return options[self._journal.choose(options)]
