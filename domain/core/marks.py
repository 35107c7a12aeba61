"""Rewrites the parts of a value whose type carries a mark, such as "prose" or "secret"."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct, inspect, structs

T = TypeVar("T")

Visit = Callable[[Any, Any, Struct, str], Any]
"""Given a marked value, its mark, and the struct and field that hold it, gives the new value."""
Rewrite = Callable[[Any, Struct, str, Visit], Any]


def children(node: inspect.Type) -> Iterator[inspect.Type]:
    match node:
        case inspect.Metadata():
            yield node.type
        case inspect.UnionType():
            yield from node.types
        case inspect.CollectionType():
            yield node.item_type
        case inspect.TupleType():
            yield from node.item_types
        case inspect.DictType():
            yield node.value_type
        case inspect.StructType():
            yield from (field.type for field in node.fields)


class Rewriter:
    """Visits every value with one mark. The walk is planned once a type, and skips the rest."""

    def __init__(self, mark: str) -> None:
        self._mark = mark
        self._plans: dict[type, list[tuple[str, Rewrite]]] = {}

    def __call__(self, value: T, visit: Visit) -> T:
        assert isinstance(value, Struct)
        plan = self._plans.get(type(value))
        if plan is None:
            plan = self._plans[type(value)] = self._plan(type(value))
        if not plan:
            return value
        changes = {}
        for name, step in plan:
            part = getattr(value, name)
            if (rewritten := step(part, value, name, visit)) is not part:
                changes[name] = rewritten
        return structs.replace(value, **changes) if changes else value

    def occurs_in(self, node: inspect.Type) -> bool:
        return self._mark_on(node) is not None or any(map(self.occurs_in, children(node)))

    def _mark_on(self, node: inspect.Type) -> Any:
        return (node.extra or {}).get(self._mark) if isinstance(node, inspect.Metadata) else None

    def _plan(self, struct: type) -> list[tuple[str, Rewrite]]:
        node = inspect.type_info(struct)
        assert isinstance(node, inspect.StructType)
        return [
            (each.name, self._step(each.type)) for each in node.fields if self.occurs_in(each.type)
        ]

    def _step(self, node: inspect.Type) -> Rewrite:
        if (mark := self._mark_on(node)) is not None:
            return self._marked_step(node, mark)
        if isinstance(node, inspect.StructType):
            return lambda value, _holder, _field, visit: (
                self(value, visit) if isinstance(value, Struct) else value
            )
        inner = self._step(next(filter(self.occurs_in, children(node))))
        match node:
            case inspect.Metadata() | inspect.UnionType():
                return lambda value, *where: None if value is None else inner(value, *where)
            case inspect.VarTupleType():
                return lambda value, *where: (
                    value and tuple([inner(item, *where) for item in value])
                )
            case inspect.DictType():
                return lambda value, *where: (
                    value and {k: inner(v, *where) for k, v in value.items()}
                )
        raise TypeError(f"A {self._mark} value may sit in a struct, tuple[X, ...] or dict: {node}")

    def _marked_step(self, node: inspect.Type, mark: Any) -> Rewrite:
        nested = next(filter(self.occurs_in, children(node)), None)
        inner = nested and self._step(nested)

        def step(value: Any, holder: Struct, field: str, visit: Visit) -> Any:
            value = None if value is None else visit(value, mark, holder, field)
            return inner(value, holder, field, visit) if inner and value is not None else value

        return step
