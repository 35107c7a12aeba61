"""Frozen values, and the few ways of making a changed copy of one."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, Self, TypeVar

import msgspec

if TYPE_CHECKING:
    # mypy checks the field names and types of this one, and not of msgspec's own.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Listed", "Value", "put", "replace", "without"]

K = TypeVar("K")
V = TypeVar("V")


class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base of everything that the rules hold or say."""


class Listed(StrEnum):
    """A pick-list in printed order. A member is `"key", "label"`, or a key that labels itself.

    A third text is a hint, which says what the choice means wherever it is offered.
    """

    label: str
    hint: str | None

    def __new__(cls, key: str, label: str | None = None, hint: str | None = None) -> Self:
        member = str.__new__(cls, key)
        member._value_ = key
        member.label = label or key.replace("_", " ")
        member.hint = hint
        return member


def put(mapping: Mapping[K, V], key: K, value: V) -> dict[K, V]:
    return {**mapping, key: value}


def without(items: tuple[V, ...], item: V) -> tuple[V, ...]:
    """The items less the first one that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
