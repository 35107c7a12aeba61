"""A game's commands, events and other types, derived from its package.

A game has the commands and events that its modules define, and those of each mechanic they import.
"""

import sys
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, reduce
from operator import or_
from types import ModuleType
from typing import Any, TypeVar, get_args, get_type_hints

import msgspec

from domain.core import Command, Event, Game, Options, State, Value
from domain.core.command import tag_of
from domain.mechanics import ballot
from domain.table import consent, erasure, expiry, history, lobby, narration, safety, seats

M = TypeVar("M", bound=Value)

SERVICE_COMMANDS = (lobby.Open, lobby.Join, seats.Claim, expiry.ExpireTimer)
"""The service sends these, never a seat."""


def _defined_in(modules: Iterable[ModuleType], base: type[M]) -> dict[str, type[M]]:
    """By tag, so that a later module's message takes the place of an earlier one's."""
    return {
        tag_of(each): each
        for module in modules
        for name, each in vars(module).items()
        if isinstance(each, type)
        and issubclass(each, base)
        and each.__module__ == module.__name__
        and not name.startswith("_")
        and each is not safety.Signal
    }


def _mechanics_of(modules: Iterable[ModuleType]) -> Iterator[ModuleType]:
    for module in modules:
        for value in vars(module).values():
            home = (
                value.__name__
                if isinstance(value, ModuleType)
                else getattr(value, "__module__", "")
            )
            if str(home).startswith("domain.mechanics.") and home != module.__name__:
                yield sys.modules[home]
                yield from _mechanics_of([sys.modules[home]])


def union(types: Iterable[type]) -> Any:
    return reduce(or_, types)


_TABLE = (ballot, consent, erasure, expiry, history, lobby, narration, safety, seats)
TABLE_COMMANDS = _defined_in(_TABLE, Command)
TABLE_EVENTS = _defined_in(_TABLE, Event)


class Vocabulary:
    def __init__(self, rules: Game[Any]) -> None:
        package = type(rules).__module__.rpartition(".")[0]
        own = [sys.modules[name] for name in sorted(sys.modules) if name.startswith(package + ".")]
        mechanics = sorted(set(_mechanics_of(own)), key=lambda module: module.__name__)

        self.state: type[State] = get_args(vars(type(rules))["__orig_bases__"][0])[0]
        self.options: type[Options] = get_type_hints(self.state)["options"]
        self.measures: type[Value] = get_type_hints(type(rules).measures)["return"]
        self.own_commands = _defined_in(own, Command)
        self.own_events = _defined_in(own, Event)
        if clash := {*self.own_commands, *self.own_events} & {*TABLE_COMMANDS, *TABLE_EVENTS}:
            raise TypeError(f"{rules.about.title} reuses names that every table has: {clash}")

        self.open = self._with_options(lobby.Open, package, self.options())
        self.session_opened = self._with_options(lobby.SessionOpened, package)
        self.commands: dict[str, type[Command[Any]]] = {
            **TABLE_COMMANDS,
            **_defined_in(mechanics, Command),
            **self.own_commands,
            "open": self.open,
        }
        self.events: dict[str, type[Event[Any]]] = {
            **TABLE_EVENTS,
            **_defined_in(mechanics, Event),
            **self.own_events,
            "SessionOpened": self.session_opened,
        }
        self.seat_commands = [
            each for each in self.commands.values() if not issubclass(each, SERVICE_COMMANDS)
        ]

    def _with_options(self, base: type[M], package: str, *default: Options) -> type[M]:
        if self.options is Options:
            return base
        field: Any = ("options", self.options, *default)
        namespace = {"__doc__": base.__doc__}
        narrowed: Any = msgspec.defstruct(
            base.__name__, [field], bases=(base,), module=package, namespace=namespace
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
