"""A game under test, and the games of it that the checks share."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from domain import games
from domain.core import Game, Kind
from domain.table.session import Session
from domain.table.vocabulary import vocabulary_of
from services.conformance.playthrough import Playthrough
from services.conformance.setups import Setup, setups_of
from services.conformance.shown import Json
from services.conformance.table import Table

_THOROUGH_ROUNDS = 10
_MOST_FURTHER_GAMES = 80


class FurtherGameFailed(Exception):
    def __init__(self, where: str, error: Exception) -> None:
        self.where, self.error = where, error


class Trial:
    """`extras` is a module that may have three lists. `OPTIONS` holds option sets that the suite
    cannot work out from their types. `SCRIPTED` holds functions that each return a `Table` which
    reached something that bots seldom do. `DISCLOSED` names the secrets, as `Event.field`, that the
    rules let affect public events. By default the module is `conformance.py`, beside the rules.
    """

    def __init__(
        self, rules: Game[Any], extras: ModuleType | None = None, *, thorough: bool = False
    ) -> None:
        self.rules, self.vocabulary, self.thorough = rules, vocabulary_of(rules), thorough
        extras = extras or _extras_beside(rules)
        self.lacks_extras = extras is None and rules.about.slug in games.slugs()
        """A built-in game keeps its extras with its tests, which are not installed."""
        self._options: Sequence[Json] = getattr(extras, "OPTIONS", ())
        self._scripts: Sequence[Callable[[], Table]] = getattr(extras, "SCRIPTED", ())
        self.disclosed: Sequence[str] = getattr(extras, "DISCLOSED", ())
        self._further: list[tuple[str, Session]] = []

    @cached_property
    def setups(self) -> list[Setup]:
        return setups_of(self.rules, self._options)

    @cached_property
    def seeds(self) -> range:
        return range(len(self.setups) * (_THOROUGH_ROUNDS if self.thorough else 1))

    @cached_property
    def playthroughs(self) -> list[Playthrough]:
        return [self.play(seed) for seed in self.seeds]

    @cached_property
    def finished(self) -> list[Playthrough]:
        return [each for each in self.playthroughs if each.error is None]

    @cached_property
    def scripted(self) -> list[Table]:
        return [script() for script in self._scripts]

    def sessions(self, more_while: Callable[[], bool]) -> Iterator[tuple[str, Session]]:
        """Every game played so far, with where it is found, then more while they are wanted."""
        yield from ((str(each), each.session) for each in self.finished)
        for number, table in enumerate(self.scripted):
            yield f"SCRIPTED[{number}]", table.session
        yield from self._further
        while len(self._further) < _MOST_FURTHER_GAMES and more_while():
            self._further.append(self._play_further(len(self._further)))
            yield self._further[-1]

    def _play_further(self, seed: int) -> tuple[str, Session]:
        seats, options = setup = self.setup_of(seed)
        where = f"a `Table` with seed {seed} ({setup})"
        try:
            table = Table(self.rules, seats, seed=seed, **options)
            return where, table.sandbox.play_out(Kind.GAME, Kind.EXTRA)
        except Exception as error:
            raise FurtherGameFailed(where, error) from error

    def setup_of(self, seed: int) -> Setup:
        return self.setups[seed % len(self.setups)]

    def play(self, seed: int) -> Playthrough:
        return Playthrough(self.rules, self.setup_of(seed), seed)


def _extras_beside(rules: Game[Any]) -> ModuleType | None:
    package = import_module(type(rules).__module__).__package__
    name = f"{package}.conformance"
    return import_module(name) if package and find_spec(name) else None
