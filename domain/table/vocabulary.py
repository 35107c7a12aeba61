"""A game's vocabulary: every command and event that its log may hold, by name.

It is that of the table, of the mechanics that the game declares, and of its own rule modules.
"""

from collections.abc import Iterable
from functools import cache, cached_property, reduce
from importlib import import_module
from operator import or_
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, TypeVar, cast, get_args, get_type_hints

import msgspec

import domain.mechanics
from domain.core import Command, Event, Game, Options, State, Value
from domain.core.command import tag_of
from domain.mechanics import ballot
from domain.table import (
    agents,
    consent,
    editing,
    entropy,
    erasure,
    expiry,
    history,
    lobby,
    narration,
    pace,
    people,
    pruning,
    publicity,
    safety,
    seats,
    votes,
)

M = TypeVar("M", bound=Value)

SERVICE_COMMANDS = (
    lobby.Open,
    lobby.Join,
    seats.Claim,
    pace.MarkOverdue,
    people.AnnounceRematch,
    people.Forget,
    pruning.AbandonIdle,
    pruning.ExpireWords,
    votes.RecountVotes,
    expiry.ExpireTimer,
)
"""The service sends these, never a seat."""

_TABLE = (ballot, consent, entropy, erasure, expiry, history, lobby, narration, safety, seats)
_LATER = (agents, editing, pace, people, pruning, publicity, votes)
"""What tables have gained since games could first be written."""


class NameClash(TypeError):
    """Two commands or two events have one name, so a log could not tell them apart."""

    def __init__(self, first: type, second: type) -> None:
        both = (f"{each.__module__}.{each.__name__}" for each in (first, second))
        super().__init__(f"{' and '.join(both)} would be stored under one name")


def _defined_in(modules: Iterable[ModuleType], base: type[M]) -> dict[str, type[M]]:
    """By tag. A class whose name begins with an underscore is only a base for others."""
    found: dict[str, type[M]] = {}
    for module in modules:
        for name, each in vars(module).items():
            is_message = isinstance(each, type) and issubclass(each, base)
            if not is_message or each.__module__ != module.__name__:
                continue
            is_base = name.startswith("_") or each is safety.Signal
            if not is_base and found.setdefault(tag_of(each), each) is not each:
                raise NameClash(found[tag_of(each)], each)
    return found


def _modules_of(package: ModuleType) -> list[ModuleType]:
    names = sorted(each.name for each in iter_modules(package.__path__))
    for_tests = ("test_", "conftest", "conformance")
    wanted = (name for name in names if not name.startswith(("_", *for_tests)))
    return [import_module(f"{package.__name__}.{name}") for name in wanted]


def _rule_modules(rules: Game[Any]) -> list[ModuleType]:
    home = import_module(type(rules).__module__)
    if rules.rule_modules is not None:
        return [*rules.rule_modules, home]
    return [*(_modules_of(import_module(home.__package__)) if home.__package__ else ()), home]


def _mechanics(rules: Game[Any]) -> list[ModuleType]:
    if rules.mechanics is None:
        return _modules_of(domain.mechanics)
    needed = (each for mechanic in rules.mechanics for each in getattr(mechanic, "NEEDS", ()))
    return sorted({*rules.mechanics, *needed}, key=lambda module: module.__name__)


def _messages(rules: Game[Any], base: type[M]) -> dict[str, type[M]]:
    own, mechanics = _rule_modules(rules), _mechanics(rules)
    if rules.mechanics is not None:
        return _defined_in([*_TABLE, *_LATER, *mechanics, *own], base)
    # A game that declares no mechanics has them all, and keeps any name that it had first.
    return _defined_in([*_LATER, *mechanics], base) | _defined_in([*_TABLE, *own], base)


def union(types: Iterable[type]) -> Any:
    return reduce(or_, types)


class Vocabulary:
    def __init__(self, rules: Game[Any]) -> None:
        home = type(rules).__module__
        self.state: type[State] = get_args(cast(Any, rules).__orig_bases__[0])[0]
        self.options: type[Options] = get_type_hints(self.state)["options"]
        self.measures: type[Value] = get_type_hints(type(rules).measures)["return"]
        self.own_commands = _defined_in(_rule_modules(rules), Command)
        self.own_events = _defined_in(_rule_modules(rules), Event)
        self.open = self._with_options(lobby.Open, home, self.options())
        self.session_opened = self._with_options(lobby.SessionOpened, home)
        self.commands: dict[str, type[Command[Any]]] = {
            **_messages(rules, Command),
            "open": self.open,
        }
        self.events: dict[str, type[Event[Any]]] = {
            **_messages(rules, Event),
            "SessionOpened": self.session_opened,
        }
        self._event_types = frozenset(self.events.values())
        self.seat_commands = [
            each
            for each in self.commands.values()
            if not issubclass(each, (*SERVICE_COMMANDS, *votes.FIRST_VERSIONS))
        ]

    def check_declared(self, event: Event[Any]) -> None:
        """An undeclared event could be stored, and then never read again."""
        kind = type(event)
        if kind not in self._event_types:
            raise TypeError(
                f"{kind.__name__} is not declared: add {kind.__module__} to the game's"
                " `mechanics` or `rule_modules`"
            )

    def _with_options(self, base: type[M], module: str, *default: Options) -> type[M]:
        if self.options is Options:
            return base
        field: Any = ("options", self.options, *default)
        namespace = {"__doc__": base.__doc__}
        narrowed: Any = msgspec.defstruct(
            base.__name__, [field], bases=(base,), module=module, namespace=namespace
        )
        return narrowed  # type: ignore[no-any-return]

    @cached_property
    def from_a_seat(self) -> msgspec.json.Decoder[Command[Any]]:
        return msgspec.json.Decoder(union(self.seat_commands))

    @cached_property
    def any_command(self) -> msgspec.json.Decoder[Command[Any]]:
        return msgspec.json.Decoder(union(self.commands.values()))

    @cached_property
    def any_event(self) -> msgspec.json.Decoder[Event[Any]]:
        return msgspec.json.Decoder(union(self.events.values()))


@cache
def vocabulary_of(rules: Game[Any]) -> Vocabulary:
    return Vocabulary(rules)
