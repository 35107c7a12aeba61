"""Named JSON Schemas from msgspec types.

A game's types take its name as a prefix, so no schema is renamed when another game is added.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import inspect

from domain.core import State, Value
from domain.core.marks import children

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/"
ON_REQUEST = msgspec.Meta(extra_json_schema={"x-on-request": True})
"""Marks a field of a reply that is left out unless it is asked for."""

_SHARED_PACKAGES = (
    "api.",
    "domain.core.",
    "domain.mechanics.",
    "domain.table.",
    "projections.",
    "services.",
)
_PROSE_LIMITS = ("minLength", "maxLength", "pattern")


class Union(Value, frozen=True):
    """A tagged union with a name of its own."""

    name: str
    description: str
    members: Any


def pascal_case(slug: str) -> str:
    return "".join(word.capitalize() for word in re.split("[-_]", slug))


def own_names(slug: str, shapes: Iterable[Any]) -> dict[type, str]:
    """The names of the game's own classes among these, in whichever package they live."""
    return {
        cls: pascal_case(slug) + ("State" if issubclass(cls, State) else cls.__name__)
        for cls in _classes_in(shapes)
        if not cls.__module__.startswith(_SHARED_PACKAGES)
    }


def _classes_in(types: Iterable[Any]) -> set[type]:
    found: set[type] = set()
    nodes = list(inspect.multi_type_info([_plain(each) for each in types]))
    while nodes:
        node = nodes.pop()
        if isinstance(node, inspect.StructType | inspect.EnumType):
            if node.cls in found:
                continue
            found.add(node.cls)
        nodes += [node.key_type] if isinstance(node, inspect.DictType) else []
        nodes += children(node)
    return found


def _plain(shape: Any) -> Any:
    return shape.members if isinstance(shape, Union) else shape


class Components:
    def __init__(self, inputs: list[Any], outputs: list[Any], names: dict[type, str]) -> None:
        def name_of(cls: type) -> str:
            return names.get(cls, cls.__name__)

        shapes = list(dict.fromkeys([*inputs, *outputs]))
        schemas, by_own_name = msgspec.json.schema_components(
            map(_plain, shapes), ref_template="{name}"
        )
        classes, accepted = _classes_in(shapes), _classes_in(inputs)
        self._names = {_msgspec_name(cls, by_own_name): name_of(cls) for cls in classes}
        named = [
            (
                name_of(cls),
                self._component(by_own_name[_msgspec_name(cls, by_own_name)], cls in accepted),
            )
            for cls in classes
        ]
        self._references: dict[Any, Schema] = {}
        for shape, schema in zip(shapes, schemas, strict=True):
            self._references[shape] = self._rewrite(schema, is_input=True)
            if isinstance(shape, Union):
                named.append(
                    (shape.name, {"description": shape.description, **self._references[shape]})
                )
                self._references[shape] = {"$ref": _REFERENCE + shape.name}
        self.schemas = dict(sorted(named, key=lambda pair: pair[0]))
        if len(self.schemas) < len(named):
            [(repeated, _)] = Counter(name for name, _ in named).most_common(1)
            raise TypeError(f"Two schemas would be called {repeated}")

    def reference(self, shape: Any) -> Schema:
        return self._references[shape]

    def _component(self, schema: Schema, is_input: bool) -> Schema:
        # With a title, openapi-python-client takes it as the class's name and drops routes.
        schema = {key: value for key, value in schema.items() if key != "title"}
        if "description" in schema:
            schema["description"] = " ".join(schema["description"].split())
        if "properties" in schema and not is_input:
            # A reply always has every field, and may gain more in a later release.
            schema.pop("additionalProperties", None)
            fields = schema["properties"].items()
            schema["required"] = [name for name, field in fields if "x-on-request" not in field]
        rewritten: Schema = self._rewrite(schema, is_input)
        return rewritten

    def _rewrite(self, node: Any, is_input: bool) -> Any:
        if isinstance(node, list | tuple):
            return [self._rewrite(item, is_input) for item in node]
        if not isinstance(node, dict):
            return node
        schema: Schema = {}
        for key, value in node.items():
            if key == "properties":
                schema[key] = {name: self._rewrite(each, is_input) for name, each in value.items()}
            elif key == "$ref":
                schema[key] = _REFERENCE + self._names[value]
            elif key == "mapping":
                schema[key] = {tag: _REFERENCE + self._names[name] for tag, name in value.items()}
            elif key == "default":
                if is_input and not isinstance(value, dict | list | tuple | None):
                    schema[key] = value
            elif is_input or not ("x-prose" in node and key in _PROSE_LIMITS):
                schema[key] = self._rewrite(value, is_input)
        return _simplify(schema)


def _simplify(schema: Schema) -> Schema:
    if "discriminator" in schema and "anyOf" in schema:
        schema = {"oneOf" if key == "anyOf" else key: value for key, value in schema.items()}
    if "enum" in schema and all(isinstance(value, str) for value in schema["enum"]):
        schema = {"type": "string", **schema}
    if (items := schema.get("prefixItems")) and all(item == items[0] for item in items):
        schema = {**schema, "items": items[0]}
        del schema["prefixItems"]
    if schema.pop("x-secret", False):
        return {"anyOf": [schema, {"type": "null"}], "description": "Null if you may not know it."}
    return schema


def _msgspec_name(cls: type, components: dict[str, Any]) -> str:
    """msgspec names a class by its module too, once two classes have the same name."""
    qualified = re.sub(r"[^a-zA-Z0-9.\-_]", "_", f"{cls.__module__}.{cls.__qualname__}")
    return qualified if qualified in components else cls.__name__
