"""The installed games: the built-in ones, and those with a `tabletale.games` entry point."""

import logging
import re
from collections.abc import Iterable
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from domain import games
from domain.core import About, Game
from domain.table.vocabulary import vocabulary_of
from services.errors import GameMissing, SetupError

ENTRY_POINT_GROUP = "tabletale.games"

# `table` is the first part of the topics that every game has.
_is_a_slug = re.compile(r"(?!table$)(?=.{1,64}$)[a-z][a-z0-9]*(-[a-z0-9]+)*").fullmatch

log = logging.getLogger(__name__)

_left_out: dict[str, str] = {}
_chosen: set[str] = set()


def slugs() -> tuple[str, ...]:
    """Every game that is installed and sound."""
    return tuple(sorted([*games.slugs(), *_plug_ins()]))


def load(slug: str) -> Game[Any]:
    if slug in games.slugs():
        return games.load(slug)
    if slug not in _plug_ins():
        raise GameMissing(slug, "could not be loaded" if slug in _left_out else "is not installed")
    return _plug_ins()[slug]


def about(slug: str) -> About:
    return games.about(slug) if slug in games.slugs() else load(slug).about


def why_left_out(slug: str) -> str | None:
    _plug_ins()
    return _left_out.get(slug)


def leave_out(slug: str, error: BaseException) -> None:
    """Drops a plug-in that loaded, and then proved unusable."""
    del _plug_ins()[slug]
    _report(slug, f"{type(error).__name__}: {error}")


def forget_plug_ins() -> None:
    """The entry points are read again when a game is next asked for."""
    _plug_ins.cache_clear()
    _left_out.clear()


def serve_only(chosen: Iterable[str]) -> None:
    """With none chosen, all are served. The others' stored sessions are still counted."""
    _chosen.clear()
    _chosen.update(chosen)
    # A plug-in that breaks must not take the other games down with it.
    if unknown := sorted(_chosen - {*slugs(), *_left_out}):
        raise SetupError(f"TABLETALE_GAMES names a game that is not installed: {unknown[0]!r}.")


def served() -> tuple[str, ...]:
    return tuple(slug for slug in slugs() if not _chosen or slug in _chosen)


def check_served(slug: str) -> None:
    if _chosen and slug not in _chosen:
        raise GameMissing(slug, "is not served")


@cache
def _plug_ins() -> dict[str, Game[Any]]:
    points = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.value)
    loaded = {}
    for point in points:
        rivals = [each.value for each in points if each.name == point.name and each is not point]
        if point.name in games.slugs():
            _report(point.name, f"{point.value} has the slug of a built-in game")
        elif rivals:
            # Either could be the one that wrote the stored logs, so neither is guessed at.
            _report(point.name, f"{point.value} and {rivals[0]} have one slug")
        else:
            try:
                loaded[point.name] = _checked(point)
            except (Exception, SystemExit) as error:
                _report(point.name, f"{point.value}: {type(error).__name__}: {error}")
    return loaded


def _checked(point: EntryPoint) -> Game[Any]:
    rules = point.load()
    if not isinstance(rules, Game):
        raise TypeError("it is not an instance of `Game`")
    if rules.about.slug != point.name:
        raise ValueError(f"its slug is {rules.about.slug!r}, and its entry point must match")
    if not _is_a_slug(point.name):
        raise ValueError("a slug is lower-case words joined by hyphens, and is not `table`")
    if missing := [name for name in ("results", "samples") if not hasattr(rules, name)]:
        raise TypeError(f"it has no `{missing[0]}`")
    vocabulary = vocabulary_of(rules)
    # msgspec finds what is wrong with a type as it builds the decoder.
    _ = vocabulary.any_command, vocabulary.any_event
    return rules


def _report(slug: str, reason: str) -> None:
    _left_out[slug] = reason
    log.warning("The game %s is left out: %s", slug, reason, extra={"fields": {"game": slug}})
