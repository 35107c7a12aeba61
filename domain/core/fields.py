"""The hole for a whole struct, and the holes that its fields' types give when not narrowed."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, Self

import msgspec
from msgspec import inspect

from domain.core.collections import ListOf
from domain.core.examples import ExampleSource
from domain.core.holes import AnyOf, Between, Hole, Nothing, OneOf, Schema, Writing
from domain.core.prose import Text, question_on, subject_of

_EXAMPLE_ATTEMPTS = 2_000


class Objection(NamedTuple):
    why: Text
    field: str | None = None


class Fields(Hole):
    """A struct. Each keyword narrows a field to a hole, or fixes it to a value."""

    def __init__(self, struct: type[msgspec.Struct], /, **narrowed: Any) -> None:
        self.struct = struct
        self._narrowed = narrowed and {name: _as_hole(hole) for name, hole in narrowed.items()}
        self._conditions: tuple[tuple[Callable[[Any], bool], Objection], ...] = ()
        self._questions: Mapping[str, Text] = {}
        if narrowed and not narrowed.keys() <= _fields_of(struct).keys():
            raise TypeError(f"{struct.__name__} lacks some of {list(narrowed)}")

    def where(self, holds: Callable[[Any], bool], why: Text, field: str | None = None) -> Self:
        """A copy with a rule across fields, which a schema cannot state and so only describes.

        `field` is the one that a refusal points to.
        """
        return self._copy(_conditions=(*self._conditions, (holds, Objection(why, field))))

    def asking(self, **questions: Text) -> Self:
        """A copy that asks for these fields in other words, which may speak of the moment."""
        return self._copy(_questions={**self._questions, **questions})

    def _copy(self, **changes: Any) -> Self:
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    @property
    def is_plain(self) -> bool:
        """Whether it is all of its struct, and so the same at any moment."""
        return not (self._narrowed or self._conditions or self._questions)

    @property
    def is_empty(self) -> bool:
        return bool(self._narrowed) and any(hole.is_empty for hole in self._narrowed.values())

    def objection(self, value: Any, field: str) -> Text | None:
        if not isinstance(value, self.struct):
            return f"{field} cannot take that form now."
        return next((each.why for each in self.objections(value)), None)

    def objections(self, value: Any) -> list[Objection]:
        return [
            Objection(why, name)
            for name, hole in self._holes()
            if (why := hole.objection(getattr(value, name), subject_of(self.struct, name)))
        ] or [objection for holds, objection in self._conditions if not holds(value)]

    def fixed_fields_missed(self, value: Any) -> int:
        """How many of the fields that leave no choice the value gets wrong."""
        return sum(
            hole.objection(getattr(value, name), name) is not None
            for name, hole in self._narrowed.items()
            if isinstance(hole, OneOf) and len(hole.values) == 1
        )

    def schema(self) -> Schema:
        return _plain_schema(self.struct) if self.is_plain else self._build_schema()

    def _build_schema(self) -> Schema:
        config, fields = self.struct.__struct_config__, _fields_of(self.struct)
        properties: Schema = {config.tag_field: {"const": config.tag}} if config.tag_field else {}
        required = list(properties)
        for name, hole in self._holes():
            question, default = fields[name].question, fields[name].default
            question = self._questions.get(name, question)
            properties[name] = hole.schema()
            if question:
                limit = properties[name].get("x-limit")
                asked = f"{question} ({limit})" if limit else question
                properties[name] = {**properties[name], "description": asked}
            if default is msgspec.NODEFAULT or hole.objection(default, name):
                required.append(name)
            elif isinstance(default, int | str):
                properties[name] = {**properties[name], "default": default}
        schema = {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }
        rules = " ".join(each.why for _, each in self._conditions)
        return {**schema, "description": rules} if rules else schema

    def example(self, source: ExampleSource, field: str) -> Any:
        prefix = f"{field}." if field else ""
        for _ in range(_EXAMPLE_ATTEMPTS):
            parts = {name: hole.example(source, prefix + name) for name, hole in self._holes()}
            value = self.struct(**parts)
            if all(holds(value) for holds, _ in self._conditions):
                return value
        raise LookupError(f"No example of {self.struct.__name__} meets its conditions")

    def _holes(self) -> list[tuple[str, Hole]]:
        struct, narrowed = self.struct, self._narrowed
        return [
            (name, narrowed.get(name) or _free_field(struct, name)) for name in _fields_of(struct)
        ]


@cache
def free(annotation: Any) -> Hole:
    """Any value of a type, as in `ListOf(free(Line), 2, 2)`."""
    return _hole_for(inspect.type_info(annotation))


def on_topic(prose: Any, topic: str) -> Hole:
    """Prose whose examples are the sample lines under `topic`, and not those for its field."""
    return Writing(free(prose).schema(), topic)


@cache
def _plain_schema(struct: type[msgspec.Struct]) -> Schema:
    return Fields(struct)._build_schema()


def _as_hole(value: Any) -> Hole:
    if isinstance(value, Hole):
        return value
    return Nothing() if value is None else OneOf((value,))


class _Field(msgspec.Struct, frozen=True):
    node: inspect.Type
    question: str | None
    default: Any


@cache
def _fields_of(struct: type[msgspec.Struct]) -> dict[str, _Field]:
    node = inspect.type_info(struct)
    assert isinstance(node, inspect.StructType)
    return {
        field.name: _Field(
            field.type,
            question_on(field.type),
            field.default
            if field.default_factory is msgspec.NODEFAULT
            else field.default_factory(),
        )
        for field in node.fields
    }


@cache
def _free_field(struct: type[msgspec.Struct], name: str) -> Hole:
    try:
        return _hole_for(_fields_of(struct)[name].node)
    except TypeError as error:
        raise TypeError(f"{struct.__name__}.{name} must be narrowed by its offer") from error


def _hole_for(node: inspect.Type) -> Hole:
    # A bare str, int or list has no hole, so that nothing unbounded or unsealed reaches the log.
    match node:
        case inspect.Metadata(extra={"prose": _}):
            return Writing(node.extra_json_schema or {})
        case inspect.Metadata(extra={"hole": Hole() as hole}):
            return hole
        case inspect.Metadata():
            return _hole_for(node.type)
        case inspect.NoneType():
            return Nothing()
        case inspect.BoolType():
            return OneOf((True, False))
        case inspect.EnumType():
            return OneOf(node.cls)
        case inspect.LiteralType():
            return OneOf(node.values)
        case inspect.IntType(ge=int(least), le=int(most)):
            return Between(least, most)
        case inspect.VarTupleType(max_length=int(most)):
            return ListOf(_hole_for(node.item_type), node.min_length or 0, most)
        case inspect.StructType():
            return Fields(node.cls)
        case inspect.UnionType():
            members = sorted(node.types, key=lambda member: isinstance(member, inspect.NoneType))
            holes = [_hole_for(member) for member in members]
            return AnyOf(*holes, lean=1 if isinstance(holes[0], Writing) else 0.7)
    raise TypeError(f"No hole for {node}")
