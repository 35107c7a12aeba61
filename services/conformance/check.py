"""What a check is: a function that yields a sentence for each problem that it finds.

Its decorator says what it is given. An exception that escapes it is a problem too. Checks never
use `assert`, which `python -O` removes.
"""

import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from domain.core import Value
from services.conformance.playthrough import Playthrough, Position, Unplayable
from services.conformance.trial import FurtherGameFailed, Trial


class Seen(NamedTuple):
    """A problem with the place that shows it, for a check that plays games of its own."""

    problem: str
    where: str


Problems = Iterator[str | Seen]
Cases = Callable[[Trial], Iterable[tuple[Any, str]]]
"""Gives each thing to be checked, and where it is to be found."""


class Finding(Value, frozen=True):
    """`where` has the seed of the first game that shows it, if it takes a game to show it."""

    check: str
    problem: str
    where: str
    is_fault: bool

    def __str__(self) -> str:
        kind = "Fault" if self.is_fault else "Warning"
        return f"{kind} in {self.check}{self.where and ', at '}{self.where}:\n  {self.problem}"


@dataclass(frozen=True)
class Check:
    function: Callable[[Any], Problems]
    cases: Cases
    only_warns: Callable[[Trial], bool] = lambda _: False

    @property
    def name(self) -> str:
        """Its subject, which is the name of its module or else its package, then its own."""
        subject = self.function.__module__.removesuffix(".conformance").rpartition(".")[2]
        return f"{subject}.{self.function.__name__}"

    def run(self, trial: Trial) -> list[Finding]:
        """Each problem once."""
        found: dict[str, Finding] = {}
        is_fault = not self.only_warns(trial)
        for case, where in self.cases(trial):
            try:
                for each in self.function(case):
                    seen = each if isinstance(each, Seen) else Seen(each, where)
                    found.setdefault(seen.problem, Finding(self.name, *seen, is_fault))
            except FurtherGameFailed as failed:
                return [Finding(self.name, describe(failed.error), failed.where, True)]
            except Exception as error:
                return [*found.values(), Finding(self.name, describe(error), where, True)]
        return [*found.values()]


def describe(error: Exception) -> str:
    """An exception, with the last few lines of code that led to it."""
    if isinstance(error, Unplayable):
        return str(error)
    lines = "".join(traceback.format_tb(error.__traceback__, limit=-3)).rstrip()
    return f"{type(error).__name__}: {error}\n{lines}"


def once(function: Callable[[Trial], Problems]) -> Check:
    return Check(function, lambda trial: [(trial, "")])


def each_game(function: Callable[[Playthrough], Problems]) -> Check:
    """Checks a finished game at every seat count and option."""
    return _of_games(function, lambda games: games)


def some_games(function: Callable[[Playthrough], Problems]) -> Check:
    """For a costly check: the first finished game and the last, or all in a thorough run."""
    return _of_games(function, lambda games: games[:1] + games[1:][-1:])


def one_game(function: Callable[[Playthrough], Problems]) -> Check:
    """For a check that plays again: the first finished game, or all in a thorough run."""
    return _of_games(function, lambda games: games[:1])


def _of_games(
    function: Callable[[Playthrough], Problems],
    choose: Callable[[list[Playthrough]], list[Playthrough]],
) -> Check:
    def cases(trial: Trial) -> list[tuple[Playthrough, str]]:
        chosen = trial.finished if trial.thorough else choose(trial.finished)
        return [(each, str(each)) for each in chosen]

    return Check(function, cases)


def each_position(function: Callable[[Position], Problems]) -> Check:
    """Checks the table as one seat or a watcher sees it, all through every game."""

    def cases(trial: Trial) -> Iterator[tuple[Position, str]]:
        for played in trial.playthroughs:
            for position in played.positions:
                yield position, place(played, position.session.version, position.viewer)

    return Check(function, cases)


def place(game: object, version: int, viewer: int | None) -> str:
    return f"{game}, event {version}, for {'a watcher' if viewer is None else f'seat {viewer}'}"


def warning_if(only_warns: Callable[[Trial], bool]) -> Callable[[Check], Check]:
    return lambda check: replace(check, only_warns=only_warns)
