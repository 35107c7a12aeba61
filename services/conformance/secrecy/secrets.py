"""Finding a game's secrets, and other values that they might have had.

A secret is named for where it is marked: `Held.card`, or `Whispered.seen_by` for a whole event.
"""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from random import Random
from typing import Any, TypeVar

from msgspec import inspect

from domain.core import EVERYONE, Audience, Event
from domain.core.marks import children
from domain.core.secret import may_read, rewrite_secrets
from domain.table.vocabulary import Vocabulary

T = TypeVar("T")

_VALUES_KEPT = 30


def name_of(holder: type, field: str) -> str:
    return f"{holder.__name__}.{field}"


def declared_secrets(vocabulary: Vocabulary) -> set[str]:
    """The game's own. A mechanic's, such as a vote, is a secret only where play hides it."""
    events = vocabulary.own_events.values()
    marked = (_marked_in(inspect.type_info(each)) for each in (vocabulary.state, *events))
    private = (name_of(each, "seen_by") for each in events if _may_be_private(each))
    return set(private).union(*marked)


def _may_be_private(event: Any) -> bool:
    return event.seen_by not in (vars(Event)["seen_by"], EVERYONE)


def _marked_in(node: inspect.Type) -> Iterator[str]:
    if isinstance(node, inspect.StructType):
        if node.cls.__module__.startswith("domain.mechanics."):
            return
        yield from (name_of(node.cls, each.name) for each in node.fields if _is_marked(each.type))
    for child in children(node):
        yield from _marked_in(child)


def _is_marked(node: inspect.Type) -> bool:
    if isinstance(node, inspect.Metadata) and "secret" in (node.extra or {}):
        return True
    return not isinstance(node, inspect.StructType) and any(map(_is_marked, children(node)))


def secrets_in(value: object) -> list[tuple[str, Any, Audience]]:
    """Each secret in a state or an event that someone may not read: name, value and readers."""
    found = []

    def note(part: Any, readers: str, holder: Any, field: str) -> Any:
        audience = getattr(holder, readers) if readers else None
        if audience is not EVERYONE and part != ():
            found.append((name_of(type(holder), field), part, audience))
        return part

    rewrite_secrets(value, note)
    return found


def hidden_from(viewer: int | None, value: object) -> list[tuple[str, Any]]:
    return [(name, part) for name, part, who in secrets_in(value) if not may_read(who, viewer)]


def known_to(viewer: int | None, value: object) -> list[tuple[str, Any]]:
    return [(name, part) for name, part, who in secrets_in(value) if may_read(who, viewer)]


class Alternatives:
    """Values that each secret has had, or might."""

    def __init__(self) -> None:
        self._seen: dict[str, list[Any]] = defaultdict(list)
        self._random = Random(0)

    def note(self, name: str, value: Any) -> None:
        seen = self._seen[name]
        if value not in seen:
            seen.append(value)
            del seen[:-_VALUES_KEPT]

    def to(self, name: str, value: Any) -> list[Any]:
        """In a random order. A list keeps its length, which is often public."""
        alike = [
            other
            for other in (*self._seen[name], *_neighbours(value))
            if type(other) is type(value)
            and other != value
            and not (isinstance(value, tuple) and len(other) != len(value))
        ]
        return self._random.sample(alike, len(alike))

    def swapped(self, value: T, secret: str, viewer: int | None, *, reorder: bool = False) -> T:
        """The value with this secret changed wherever it is hidden from the viewer.

        With `reorder` a list keeps its items: which cards were shuffled is no secret.
        """

        def swap(part: Any, readers: str, holder: Any, field: str) -> Any:
            is_known = readers and may_read(getattr(holder, readers), viewer)
            if is_known or name_of(type(holder), field) != secret:
                return part
            if reorder and isinstance(part, tuple) and len(part) > 1:
                return part[::-1]
            return next(iter(self.to(secret, part)), part)

        return rewrite_secrets(value, swap)


def _neighbours(value: Any) -> list[Any]:
    match value:
        case bool():
            return [not value]
        case Enum():
            return list(type(value))
        case int():
            return [abs(value - 1)]
        case tuple():
            return [value[::-1]]
    return []
