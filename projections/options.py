"""A game's options as a form that a host can fill in."""

from typing import Any

import msgspec
from msgspec import inspect

from domain.core import Game, Listed, OneOf, sentence
from domain.core.marks import children
from domain.table.vocabulary import vocabulary_of


def options_schema(rules: Game[Any]) -> dict[str, Any]:
    """A JSON Schema with no references, in which every option and choice has a label."""
    vocabulary = vocabulary_of(rules)
    (root,), named = msgspec.json.schema_components([vocabulary.options], ref_template="{name}")
    for pick_list in _pick_lists(inspect.type_info(vocabulary.options)):
        named[pick_list.__name__] |= OneOf(pick_list).schema()

    def inline(node: Any) -> Any:
        if not isinstance(node, dict):
            return [inline(item) for item in node] if isinstance(node, list) else node
        # A class's own title is its name in our code.
        referred = {k: v for k, v in named.get(node.get("$ref", ""), {}).items() if k != "title"}
        schema = {key: inline(value) for key, value in (referred | node).items() if key != "$ref"}
        if schema.get("x-widget") == "seat" and "maximum" in schema:
            seats = range(schema.get("minimum", 0), schema["maximum"] + 1)
            schema |= {"enum": [*seats], "x-labels": [f"Player {seat + 1}" for seat in seats]}
        for name, field in schema.get("properties", {}).items():
            titles = (each.get("title") for each in (field, *field.get("anyOf", ())))
            field["title"] = next(filter(None, titles), sentence(name.replace("_", " ")))
        return schema

    schema: dict[str, Any] = inline(root)
    if "timers" not in vocabulary.state.__struct_fields__:
        del schema["properties"]["time_scale"]
    return schema


def _pick_lists(node: inspect.Type) -> set[type[Listed]]:
    if isinstance(node, inspect.EnumType) and issubclass(node.cls, Listed):
        return {node.cls}
    return {each for child in children(node) for each in _pick_lists(child)}
