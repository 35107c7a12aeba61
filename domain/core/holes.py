"""A hole is one field of an offered command that the seat fills in, with the values it allows.

From each hole come a JSON Schema, an example and a refusal.

Every hole takes `why`, the rule that a seat is told when its value does not fit.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from domain.core.examples import ExampleSource
from domain.core.prose import Text
from domain.core.sentences import listing, who
from domain.core.value import Listed

Schema = dict[str, Any]
Labels = Mapping[Any, Text] | Callable[[Any], Text]
Hints = Mapping[Any, Text | None] | Callable[[Any], Text | None]


class Hole:
    """The values that one field of an offered command may take."""

    def objection(self, value: Any, field: str) -> Text | None:
        """Why the value does not fit, if it does not. `field` names it in a player's words."""
        raise NotImplementedError

    def schema(self) -> Schema:
        raise NotImplementedError

    def example(self, source: ExampleSource, field: str) -> Any:
        raise NotImplementedError

    @property
    def is_empty(self) -> bool:
        """An offer with a hole that nothing fits is not made."""
        return False


class OneOf(Hole):
    """One of these values. A mapping gives each its label; `lean` weights the examples.

    `hints` says what a value means here and now, such as "favours you".
    """

    def __init__(
        self,
        values: Iterable[Any],
        why: Text = "",
        *,
        labels: Labels | None = None,
        hints: Hints | None = None,
        lean: Mapping[Any, float] | None = None,
        widget: str = "",
    ) -> None:
        self.values = tuple(dict.fromkeys(values))
        self._labels = values if isinstance(values, Mapping) else labels
        self._why = why
        self._hints = hints
        self._lean = lean
        self._widget = widget

    @property
    def is_empty(self) -> bool:
        return not self.values

    def label(self, value: Any) -> Text:
        if self._labels is not None:
            return self._labels(value) if callable(self._labels) else self._labels[value]
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value is None:
            return "none"
        return value.label if isinstance(value, Listed) else str(value).replace("_", " ")

    def hint(self, value: Any) -> Text | None:
        if self._hints is not None:
            return self._hints(value) if callable(self._hints) else self._hints.get(value)
        return value.hint if isinstance(value, Listed) else None

    def objection(self, value: Any, field: str) -> Text | None:
        if value in self.values:
            return None
        return self._why or f"{field} must be {listing(map(self.label, self.values), 'or')} now."

    def schema(self) -> Schema:
        schema: Schema = {
            "enum": self.values,
            "x-labels": [self.label(value) for value in self.values],
        }
        if any(hints := [self.hint(value) for value in self.values]):
            schema["x-hints"] = hints
        return {**schema, "x-widget": self._widget} if self._widget else schema

    def example(self, source: ExampleSource, field: str) -> Any:
        lean = self._lean or {}
        return source.random.choices(self.values, [lean.get(value, 1) for value in self.values])[0]


def seat_in(seats: Iterable[int], why: Text = "", *, hints: Hints | None = None) -> OneOf:
    return OneOf(seats, why, labels=who, hints=hints, widget="seat")


def flag(usually: float, *, labels: Labels | None = None, hints: Hints | None = None) -> OneOf:
    """Either answer, with examples that are true this share of the time."""
    return OneOf(
        (True, False), labels=labels, hints=hints, lean={True: usually, False: 1 - usually}
    )


class Between(Hole):
    """A whole number, both ends included. Examples stay within `usually`."""

    def __init__(
        self, least: int, most: int, why: Text = "", *, usually: tuple[int, int] | None = None
    ) -> None:
        self._least, self._most, self._why = least, most, why
        self._usually = usually or (least, most)

    @property
    def is_empty(self) -> bool:
        return self._least > self._most

    def objection(self, value: Any, field: str) -> Text | None:
        if isinstance(value, int) and self._least <= value <= self._most:
            return None
        return self._why or f"{field} must be from {self._least} to {self._most} now."

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self._least, "maximum": self._most}

    def example(self, source: ExampleSource, field: str) -> int:
        return min(max(source.random.randint(*self._usually), self._least), self._most)


class Writing(Hole):
    """Prose, whose limits were checked when it was sealed."""

    def __init__(self, schema: Schema, topic: str = "") -> None:
        self._schema, self._topic = schema, topic

    def objection(self, value: Any, field: str) -> Text | None:
        return None if isinstance(value, str) else f"{field} is needed now."

    def schema(self) -> Schema:
        return {"type": "string", **self._schema}

    def example(self, source: ExampleSource, field: str) -> str:
        return source.line(self._topic or field)


class AnyOf(Hole):
    """Whatever fits one of the holes. The first gives the refusal, and most of the examples."""

    def __init__(self, *holes: Hole, lean: float = 0.85) -> None:
        self._holes = [hole for hole in holes if not hole.is_empty]
        self._lean = lean

    @property
    def is_empty(self) -> bool:
        return not self._holes

    def objection(self, value: Any, field: str) -> Text | None:
        alike = [hole for hole in self._holes if getattr(hole, "struct", None) is type(value)]
        objections = [hole.objection(value, field) for hole in alike or self._holes]
        return objections[0] if all(objections) else None

    def schema(self) -> Schema:
        schemas = [hole.schema() for hole in self._holes]
        return {"anyOf": schemas} if len(schemas) > 1 else schemas[0]

    def example(self, source: ExampleSource, field: str) -> Any:
        first, *rest = self._holes
        chosen = (
            source.random.choice(rest) if rest and source.random.random() > self._lean else first
        )
        return chosen.example(source, field)


class Nothing(Hole):
    def objection(self, value: Any, field: str) -> Text | None:
        return None if value is None else f"{field} must be left out now."

    def schema(self) -> Schema:
        return {"type": "null"}

    def example(self, source: ExampleSource, field: str) -> None:
        return None


def optional(hole: Hole, *, usually: float = 0.7) -> AnyOf:
    """The hole, or null. Examples fill it this share of the time."""
    return AnyOf(hole, Nothing(), lean=usually)
