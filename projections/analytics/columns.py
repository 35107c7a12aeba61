"""A game's columns: the same for every session, as they follow from its types alone."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from enum import Enum
from functools import cache, lru_cache
from math import isfinite
from typing import Any, Literal

import msgspec
from msgspec import inspect

from domain.core import Game, Value, sentence
from domain.core.marks import children
from domain.core.refusal import Malformed
from domain.table.vocabulary import vocabulary_of

OPTION, MEASURE = "option.", "measure."
_LONGEST_ECHO = 80

Cell = bool | int | float | str | None
ColumnType = Literal["boolean", "integer", "number", "text", "date", "json"]


class Column(Value, frozen=True):
    """One column of a game's rows. A cell of the type `json` is text that holds a list or a map."""

    name: str
    type: ColumnType
    label: str
    choices: dict[str, str] = {}
    """The label of each value, where the game has a list of them."""


_COMMON = (
    Column("session", "text", "Session"),
    Column("result", "text", "Ending"),
    Column("seats", "integer", "Number of players"),
    Column("players", "text", "Played by"),
    Column("rules_revision", "integer", "Revision of the rules"),
    Column("day", "date", "Day opened"),
    Column("commands", "integer", "Moves made"),
    Column("events", "integer", "Things that happened"),
    Column("minutes", "integer", "Minutes played"),
)


@cache
def columns_of(rules: Game[Any]) -> Mapping[str, Column]:
    vocabulary = vocabulary_of(rules)
    options = (_option(field) for field in _fields(vocabulary.options) if _is_plain(field.type))
    measures = (
        column
        for field in _fields(vocabulary.measures)
        for column in _measure(rules, MEASURE + field.encode_name, field.type, _spelt(field.name))
    )
    return {column.name: column for column in (*_COMMON, *options, *measures)}


def can_group_by(column: Column) -> bool:
    if column.name.startswith(MEASURE):
        return column.type != "json"
    return column.name in ("seats", "players") or column.name.startswith(OPTION)


def grouping_column(rules: Game[Any], name: str) -> Column:
    columns = {each.name: each for each in columns_of(rules).values() if can_group_by(each)}
    if name in columns:
        return columns[name]
    near = [each for each in columns if name in each] or get_close_matches(name, columns, 1, 0.8)
    hint = f"Did you mean {near[0]}?" if near else f"It can be by {', '.join(columns)}."
    problem = f"{rules.about.title} cannot be grouped by {name[:_LONGEST_ECHO]!r}. {hint}"
    raise Malformed(problem, "by")


@lru_cache(4_096)
def label_of(rules: Game[Any], name: str) -> str:
    """Of a column, or of a part of one, such as `measure.marks[]` or `measure.rounds[].mood`."""
    columns, whole = columns_of(rules), name
    while whole and whole not in columns:
        whole = re.sub(r"(\[\]|\.?[^.\[]*|.)$", "", whole, count=1)
    parts = re.findall(r"[^.\[\]]+", name.removeprefix(whole).removeprefix(MEASURE))
    return ": ".join([*([columns[whole].label] if whole else []), *map(_spelt, parts)])


def option_cells(rules: Game[Any], options: Value) -> dict[str, Cell]:
    given = msgspec.to_builtins(options, str_keys=True)
    return _cells(rules, OPTION, given)


def measure_cells(rules: Game[Any], measures: Value | None) -> dict[str, Cell]:
    return _cells(rules, MEASURE, msgspec.to_builtins(measures, str_keys=True))


def option_value(rules: Game[Any], name: str, text: str) -> Any:
    """Reads what someone typed for the column `option.NAME`, as JSON or as a bare word."""
    key = name.removeprefix(OPTION)
    fields = msgspec.structs.fields(vocabulary_of(rules).options)
    [shape] = (field.type for field in fields if field.encode_name == key)
    value: Any = text.strip()
    if columns_of(rules)[name].type != "text":
        with suppress(ValueError, RecursionError):
            value = msgspec.json.decode(value)
    try:
        return msgspec.to_builtins(msgspec.convert(value, shape, strict=False), str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        choices = columns_of(rules)[name].choices
        why = f"It is one of {', '.join(choices)}" if choices else str(error)[:_LONGEST_ECHO]
        raise Malformed(f"{name} cannot be {text[:_LONGEST_ECHO]!a}. {why}.", name) from None


def cell_of(value: Any) -> Cell:
    """Equal values give the same JSON: 2.0 is 2, and a map's keys are in order."""
    if isinstance(value, dict | list | tuple):
        return msgspec.json.encode(value, order="sorted").decode()
    if isinstance(value, float):
        return int(value) if value.is_integer() else value if isfinite(value) else None
    cell: Cell = value
    return cell


def _cells(rules: Game[Any], prefix: str, values: Any) -> dict[str, Cell]:
    names = (name for name in columns_of(rules) if name.startswith(prefix))
    return {name: cell_of(_find(values, name.removeprefix(prefix).split("."))) for name in names}


def _find(value: Any, path: Sequence[str]) -> Any:
    for key in path:
        if value is None:
            break
        value = value.get(key) if isinstance(value, dict) else len(value)
    return value


def _fields(struct: type[Value]) -> tuple[inspect.Field, ...]:
    node = inspect.type_info(struct)
    assert isinstance(node, inspect.StructType)
    return node.fields


def _is_plain(node: inspect.Type) -> bool:
    """False if any part may hold a player's words or a secret, marked as such or not."""
    if isinstance(node, inspect.Metadata) and {"prose", "secret"} & set(node.extra or ()):
        return False
    if isinstance(node, inspect.StrType | inspect.AnyType | inspect.BytesType):
        return False
    keys = [node.key_type] if isinstance(node, inspect.DictType) else []
    return all(map(_is_plain, [*keys, *children(node)]))


def _option(field: inspect.Field) -> Column:
    node, notes = _bare(field.type)
    label = notes.get("title", _spelt(field.name))
    choices = _choices(node)
    choices |= zip(map(str, notes.get("enum", choices)), notes.get("x-labels", ()), strict=False)
    return Column(OPTION + field.encode_name, _type_of(node), label, choices)


def _measure(
    rules: Game[Any], name: str, shape: inspect.Type, label: str, length: str | None = None
) -> Iterator[Column]:
    node, notes = _bare(shape)
    label, length = notes.get("label", label), notes.get("length", length)
    if isinstance(node, inspect.StructType):
        for field in node.fields:
            inner = f"{label}: {field.name.replace('_', ' ')}"
            yield from _measure(rules, f"{name}.{field.encode_name}", field.type, inner)
    elif isinstance(node, inspect.DictType) and (keys := _keys(rules, node, notes)):
        template = label if "{" in label else label + ": {key}"
        for key, said in keys.items():
            inner, items = _filled(template, said), length and _filled(length, said)
            yield from _measure(rules, f"{name}.{key}", node.value_type, inner, items)
    else:
        yield Column(name, _type_of(node), label, _choices(node))
        if isinstance(node, inspect.CollectionType | inspect.TupleType):
            yield Column(f"{name}.length", "integer", length or f"{label}: how many")


def _filled(template: str, key: str) -> str:
    return sentence(template.replace("{key}", key).replace("{seat}", key))


def _keys(rules: Game[Any], node: inspect.DictType, notes: Mapping[str, Any]) -> dict[str, str]:
    if "{seat}" in notes.get("label", ""):
        return {str(seat): f"player {seat + 1}" for seat in range(rules.about.max_seats)}
    return {str(key): str(key) for key in notes.get("keys", ())} or _choices(node.key_type)


def _bare(node: inspect.Type) -> tuple[inspect.Type, dict[str, Any]]:
    """The type without `| None` and without its annotations, which come second."""
    if isinstance(node, inspect.Metadata):
        inner, notes = _bare(node.type)
        return inner, notes | (node.extra_json_schema or {}) | (node.extra or {})
    if isinstance(node, inspect.UnionType):
        others = [each for each in node.types if not isinstance(each, inspect.NoneType)]
        if len(others) == 1:
            return _bare(others[0])
    return node, {}


def _type_of(node: inspect.Type) -> ColumnType:
    kinds = {type(value) for value in _values(node)}
    if isinstance(node, inspect.BoolType):
        return "boolean"
    if isinstance(node, inspect.IntType) or kinds == {int}:
        return "integer"
    if isinstance(node, inspect.FloatType):
        return "number"
    return "text" if isinstance(node, inspect.StrType) or kinds == {str} else "json"


def _values(node: inspect.Type) -> list[Any]:
    if isinstance(node, inspect.EnumType):
        return [member.value for member in node.cls]
    return list(node.values) if isinstance(node, inspect.LiteralType) else []


def _choices(node: inspect.Type) -> dict[str, str]:
    members: dict[Any, Enum] = {}
    if isinstance(node, inspect.EnumType):
        members = {member.value: member for member in node.cls}
    return {str(each): getattr(members.get(each), "label", str(each)) for each in _values(node)}


def _spelt(name: str) -> str:
    return sentence(name.replace("_", " "))
