"""Holes that take several values: lists, maps and budgets."""

from collections.abc import Mapping
from typing import Any

from domain.core.examples import ExampleSource
from domain.core.holes import Hole, OneOf, Schema
from domain.core.prose import Text
from domain.core.sentences import listing

_MOST_IN_AN_EXAMPLE = 3


def _amount(least: int, most: int) -> str:
    return f"exactly {least}" if least == most else f"{least} to {most}"


def _named(keys: OneOf, key: Any) -> Schema:
    hint = keys.hint(key)
    return {"title": keys.label(key), **({"description": hint} if hint else {})}


class ListOf(Hole):
    """From `least` to `most` items, each of which fits `item`. Items may repeat."""

    def __init__(self, item: Hole, least: int, most: int, why: Text = "") -> None:
        self._item, self._least, self._why = item, least, why
        self._most = 0 if item.is_empty else most

    @property
    def is_empty(self) -> bool:
        return self._least > self._most

    def objection(self, value: Any, field: str) -> Text | None:
        if not isinstance(value, tuple) or not self._least <= len(value) <= self._most:
            return self._why or f"{field} takes {_amount(self._least, self._most)} now."
        return next(filter(None, (self._item.objection(item, field) for item in value)), None)

    def schema(self) -> Schema:
        schema = {"type": "array", "minItems": self._least, "maxItems": self._most}
        return schema if self._item.is_empty else {**schema, "items": self._item.schema()}

    def example(self, source: ExampleSource, field: str) -> tuple[Any, ...]:
        return tuple(self._item.example(source, field) for _ in range(self._example_length(source)))

    def _example_length(self, source: ExampleSource) -> int:
        return source.random.randint(
            self._least, min(self._most, self._least + _MOST_IN_AN_EXAMPLE)
        )


class SomeOf(ListOf):
    """From `least` to `most` different values out of `choices`."""

    def __init__(self, choices: OneOf, least: int, most: int, why: Text = "") -> None:
        super().__init__(choices, least, min(most, len(choices.values)), why)
        self._choices = choices

    def objection(self, value: Any, field: str) -> Text | None:
        if isinstance(value, tuple) and len(set(value)) < len(value):
            return self._why or f"{field} must not name anything twice."
        return super().objection(value, field)

    def schema(self) -> Schema:
        return {**super().schema(), "uniqueItems": True}

    def example(self, source: ExampleSource, field: str) -> tuple[Any, ...]:
        return tuple(source.random.sample(self._choices.values, self._example_length(source)))


class ForEach(Hole):
    """A map with a value for every one of the keys, and no others."""

    def __init__(self, keys: OneOf, value: Hole, why: Text = "") -> None:
        self._keys, self._value, self._why = keys, value, why

    def objection(self, value: Any, field: str) -> Text | None:
        if not isinstance(value, dict) or set(value) != set(self._keys.values):
            every = listing(map(self._keys.label, self._keys.values))
            return self._why or f"{field} needs an entry for {every}."
        return next(filter(None, (self._value.objection(v, field) for v in value.values())), None)

    def schema(self) -> Schema:
        keys, each = self._keys, self._value.schema()
        return {
            "type": "object",
            "properties": {str(key): {**each, **_named(keys, key)} for key in keys.values},
            "required": [str(key) for key in keys.values],
            "additionalProperties": False,
        }

    def example(self, source: ExampleSource, field: str) -> dict[Any, Any]:
        return {key: self._value.example(source, field) for key in self._keys.values}


class Budget(Hole):
    """Exactly `total` points shared out, each key up to its cap. A key left out gets none."""

    def __init__(self, caps: Mapping[Any, int], total: int, why: Text = "") -> None:
        self._caps, self._total, self._why = caps, total, why

    @property
    def is_empty(self) -> bool:
        return sum(self._caps.values()) < self._total

    def objection(self, value: Any, field: str) -> Text | None:
        fits = (
            isinstance(value, dict)
            and all(0 <= points <= self._caps.get(key, -1) for key, points in value.items())
            and sum(value.values()) == self._total
        )
        rule = f"{field} must add up to {self._total}, with each entry within its limit."
        return None if fits else self._why or rule

    def schema(self) -> Schema:
        keys = OneOf(tuple(self._caps))
        return {
            "type": "object",
            "properties": {
                str(key): {"type": "integer", "minimum": 0, "maximum": cap, **_named(keys, key)}
                for key, cap in self._caps.items()
            },
            "additionalProperties": False,
            "x-total": self._total,
        }

    def example(self, source: ExampleSource, field: str) -> dict[Any, int]:
        points = [key for key, cap in self._caps.items() for _ in range(cap)]
        spent = source.random.sample(points, self._total)
        return {key: spent.count(key) for key in self._caps if key in spent}
