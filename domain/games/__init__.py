"""One package a game, found by listing this folder. Its `game` module names the rules `GAME`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import Any

from domain.core import About, Game


@cache
def slugs() -> tuple[str, ...]:
    return tuple(
        sorted(each.name.replace("_", "-") for each in iter_modules(__path__) if each.ispkg)
    )


def about(slug: str) -> About:
    """Listing the games need not import their rules, where the entry has a module of its own."""
    module = f"{__name__}.{slug.replace('-', '_')}.about"
    entry: About | None = (
        getattr(import_module(module), "ABOUT", None) if find_spec(module) else None
    )
    return entry or load(slug).about


def load(slug: str) -> Game[Any]:
    """A game is imported when it is first asked for."""
    if slug not in slugs():
        raise KeyError(slug)
    game: Game[Any] = import_module(f"{__name__}.{slug.replace('-', '_')}.game").GAME
    return game
