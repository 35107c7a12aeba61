"""A JSON Schema of ours in words: what each field asks, and what it takes."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import msgspec

from domain.core import Text, count
from domain.core.holes import Schema

_WORTH_NOT_REPEATING = 60
_ROOM_ENOUGH = 2_000


def as_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


class FieldNotes:
    """Describes the fields of several forms. What it said last of a field, it does not repeat."""

    def __init__(self) -> None:
        self._last_lines: dict[str, Text] = {}
        self._last_choices: dict[str, Text] = {}

    def of(self, schema: Schema, description: Text = "") -> Iterator[Text]:
        """A line for each field that leaves a choice, and then any rule across fields.

        A field with no choice is given only for a hint that the `description` lacks.
        """
        repeated = []
        for name, field in schema["properties"].items():
            if _is_fixed(field) and (field.get("x-hints") or [""])[0] in description:
                continue
            if self._is_repeated(name, as_json(field)):
                repeated.append(name)
            else:
                question, takes = _asked(field), self._takes(field, name)
                yield f"{name}: {question} -> {takes}" if question else f"{name} -> {takes}"
        if repeated:
            yield f"{', '.join(repeated)}: as above"
        if rule := schema.get("description"):
            yield "The same rule holds." if self._is_repeated("", rule) else rule

    def _is_repeated(self, name: str, said: Text) -> bool:
        before, self._last_lines[name] = self._last_lines.get(name), said
        return before == said

    def _takes(self, schema: Schema, name: str) -> Text:
        if "const" in schema:
            return as_json(schema["const"])
        if "enum" in schema:
            return self._once(_choices(schema), name)
        if "anyOf" in schema:
            return " or ".join(self._takes(each, name) for each in schema["anyOf"])
        match schema.get("type"):
            case "string":
                longest = schema.get("maxLength", _ROOM_ENOUGH)
                is_short = longest < _ROOM_ENOUGH and "x-limit" not in schema
                return f"text, at most {count(longest, 'character')}" if is_short else "text"
            case "integer" | "number" if "minimum" in schema and "maximum" in schema:
                return f"{schema['minimum']} to {schema['maximum']}"
            case "boolean":
                return "true or false"
            case "array":
                return self._list(schema, name)
            case "object" if "properties" in schema:
                return self._object(schema, name)
        return str(schema.get("type", "as in the example"))

    def _once(self, choices: Text, name: str) -> Text:
        before, self._last_choices[name] = self._last_choices.get(name), choices
        is_repeated = before == choices and len(choices) > _WORTH_NOT_REPEATING
        return f"one of the choices last given for {name}" if is_repeated else choices

    def _list(self, schema: Schema, name: str) -> Text:
        least, most = schema.get("minItems", 0), schema.get("maxItems", "any number")
        amount = least if least == most else f"{least} to {most}"
        different = " different" if schema.get("uniqueItems") else ""
        if not schema.get("items"):
            return f"list of {amount}"
        return f"list of {amount}{different}: {self._takes(schema['items'], name)}"

    def _object(self, schema: Schema, name: str) -> Text:
        """Neighbouring keys that take the same are named together."""
        parts = []
        for bare, fields in groupby(schema["properties"].items(), lambda each: _bare(each[1])):
            named = dict(fields)
            keys = ", ".join(_noted(as_json(key), key, field) for key, field in named.items())
            parts.append(f"{keys}: {self._takes(bare, f'{name}.{next(iter(named))}')}")
        total = f" adding up to {schema['x-total']}" if "x-total" in schema else ""
        return f"{{{'; '.join(parts)}}}{total}"


def _is_fixed(field: Schema) -> bool:
    has_no_room = field.get("maxItems") == 0
    return (
        has_no_room
        or "const" in field
        or field.get("type") == "null"
        or len(field.get("enum", ())) == 1
    )


def _bare(field: Schema) -> Schema:
    return {key: value for key, value in field.items() if key not in ("title", "description")}


def _asked(field: Schema) -> Text:
    return str(field.get("description") or field.get("title") or "")


def _noted(shown: str, value: Any, field: Schema) -> Text:
    """The value, with its label unless that only spells it out, and with its hint."""
    label, hint = field.get("title"), field.get("description")
    plain = {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)
    if label and label.lower() == plain.replace("_", " ").lower():
        label = None
    notes = ": ".join(filter(None, (label, hint)))
    return f"{shown} ({notes})" if notes else shown


def _choices(schema: Schema) -> Text:
    values = msgspec.to_builtins(schema["enum"])
    labels, hints = (schema.get(key) or [None] * len(values) for key in ("x-labels", "x-hints"))
    return " | ".join(
        _noted(as_json(value), value, {"title": label, "description": hint})
        for value, label, hint in zip(values, labels, hints, strict=True)
    )
