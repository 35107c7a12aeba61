"""The seat counts and options at which a game is tried."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from domain.core import Game, count
from domain.core.refusal import Illegal
from domain.table.vocabulary import vocabulary_of
from services.conformance.shown import Json
from services.sandbox import Sandbox


class Setup(NamedTuple):
    seats: int
    options: Json

    def __str__(self) -> str:
        options = f", options {msgspec.json.encode(self.options).decode()}" if self.options else ""
        return count(self.seats, "seat") + options


def setups_of(rules: Game[Any], more_options: Iterable[Json] = ()) -> list[Setup]:
    """Every seat count with the defaults, and every option at the fewest seats that it allows."""
    counts = range(rules.about.min_seats, rules.about.max_seats + 1)
    return [Setup(seats, {}) for seats in counts] + [
        Setup(next((n for n in counts if _can_start(rules, n, options)), counts[0]), options)
        for options in (*_derived_options(rules), *more_options)
    ]


def option_fields(rules: Game[Any]) -> Sequence[inspect.Field]:
    options = inspect.type_info(vocabulary_of(rules).options)
    return options.fields if isinstance(options, inspect.StructType) else ()


def _derived_options(rules: Game[Any]) -> list[Json]:
    return [
        {field.name: msgspec.to_builtins(value)}
        for field in option_fields(rules)
        for value in _values_to_try(field.type)
        if value != field.default
    ]


def _values_to_try(node: inspect.Type) -> Iterable[Any]:
    match node:
        case inspect.Metadata():
            return _values_to_try(node.type)
        case inspect.BoolType():
            return [True, False]
        case inspect.EnumType():
            return list(node.cls)
        case inspect.LiteralType():
            return node.values
        case inspect.IntType(ge=int(least), le=int(most)):
            return [least, most]
    return []


def _can_start(rules: Game[Any], seats: int, options: Json) -> bool:
    try:
        Sandbox(rules, seats, options)
    except Illegal:
        return False
    except Exception:
        pass  # Any other failure is reported, with its seed, when this setup is played.
    return True
