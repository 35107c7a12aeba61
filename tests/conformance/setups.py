"""The seat counts and options at which each game is tried.

A game's own test module may add `OPTIONS`, a list of option sets, and `SCRIPTED`, a list of
functions that each return a `Table` which reached something that bots seldom do.
"""

from functools import cache
from importlib import import_module

import msgspec
import pytest
from msgspec import inspect

from domain import games
from domain.core.refusal import Illegal
from domain.table.vocabulary import vocabulary_of
from services.sandbox import Sandbox

every_game = pytest.mark.parametrize("slug", games.slugs())


def own_tests(slug):
    return import_module(f"tests.domain.games.test_{slug.replace('-', '_')}")


def _other_values(node):
    match node:
        case inspect.Metadata():
            return _other_values(node.type)
        case inspect.BoolType():
            return [True, False]
        case inspect.EnumType():
            return list(node.cls)
        case inspect.LiteralType():
            return node.values
        case inspect.IntType(ge=int(least), le=int(most)):
            return [least, most]
    return []


def option_sets(slug):
    options = inspect.type_info(vocabulary_of(games.load(slug)).options)
    derived = [
        {field.name: msgspec.to_builtins(value)}
        for field in options.fields
        for value in _other_values(field.type)
        if value != field.default
    ]
    sets = derived + getattr(own_tests(slug), "OPTIONS", [])
    untried = {field.name for field in options.fields} - {"time_scale"}.union(*sets)
    assert not untried, f"list values for {untried} in the game's OPTIONS"
    return sets


def _can_start(slug, seats, options):
    try:
        Sandbox(games.load(slug), seats, options)
    except Illegal:
        return False
    return True


@cache
def setups(slug):
    """Every seat count with the defaults, and every option at the fewest seats that it allows."""
    about = games.load(slug).about
    counts = range(about.min_seats, about.max_seats + 1)
    return [(seats, {}) for seats in counts] + [
        (next(seats for seats in counts if _can_start(slug, seats, options)), options)
        for options in option_sets(slug)
    ]
