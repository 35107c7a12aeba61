"""JSON Patch (RFC 6902) between two values, found without encoding what has not changed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, cast

import msgspec
from msgspec import Struct

Operation = dict[str, Any]


def patch_between(old: Any, new: Any) -> list[Operation]:
    """Structs, maps and sequences are taken as the JSON that msgspec makes of them."""
    operations: list[Operation] = []
    if old != new:
        _change(old, new, "", operations)
    return operations


def _change(old: Any, new: Any, path: str, operations: list[Operation]) -> None:
    kind = type(new)
    if kind is type(old):
        if kind is tuple or kind is list:
            return _change_items(old, new, path, operations)
        if kind is dict and _only_gained_keys(old, new):
            return _change_entries(old, new, path, operations)
        if isinstance(new, Struct) and (fields := _plain_fields(cast(Any, kind))):
            for field, name in fields:
                was, now = getattr(old, field), getattr(new, field)
                if was is not now and _differ(was, now):
                    _change(was, now, f"{path}/{name}", operations)
            return None
    return operations.append({"op": "replace", "path": path, "value": new})


def _change_entries(
    old: Mapping[Any, Any], new: Mapping[Any, Any], path: str, operations: list[Operation]
) -> None:
    for key, now in new.items():
        if key not in old:
            operations.append({"op": "add", "path": f"{path}/{_step(key)}", "value": now})
        elif old[key] is not now and _differ(old[key], now):
            _change(old[key], now, f"{path}/{_step(key)}", operations)


def _change_items(
    old: Sequence[Any], new: Sequence[Any], path: str, operations: list[Operation]
) -> None:
    """Items are matched from both ends, and whatever lies between is swapped."""
    start, old_end, new_end = 0, len(old), len(new)
    shared = min(old_end, new_end)
    while start < shared and _alike(old[start], new[start]):
        start += 1
    while min(old_end, new_end) > start and _alike(old[old_end - 1], new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    if start == 0 and (old_end, new_end) == (len(old), len(new)):
        return operations.append({"op": "replace", "path": path, "value": new})
    for index in range(start, min(old_end, new_end)):
        if _alike(old[index], new[index]):
            _change_item(old[index], new[index], path, index, operations)
        else:
            operations.append({"op": "replace", "path": f"{path}/{index}", "value": new[index]})
    for index in range(old_end, new_end):
        operations.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
    for _ in range(new_end, old_end):
        operations.append({"op": "remove", "path": f"{path}/{new_end}"})
    shift = len(old) - len(new)
    for index in range(start):
        if old[index] is not new[index]:
            _change_item(old[index], new[index], path, index, operations)
    for index in range(new_end, len(new)):
        if old[index + shift] is not new[index]:
            _change_item(old[index + shift], new[index], path, index, operations)
    return None


def _change_item(old: Any, new: Any, path: str, index: int, operations: list[Operation]) -> None:
    if _differ(old, new):
        _change(old, new, f"{path}/{index}", operations)


def _differ(old: Any, new: Any) -> bool:
    # To Python, True is 1.
    return bool(old != new) or (type(old) is bool) is not (type(new) is bool)


def _alike(old: Any, new: Any) -> bool:
    """Whether one is the other, changed. A struct's first field names it: a type, a title."""
    if old is new:
        return True
    if type(old) is not type(new):
        return False
    if isinstance(new, Struct):
        return all(getattr(old, each) == getattr(new, each) for each in new.__struct_fields__[:1])
    return isinstance(new, dict) or bool(old == new)


def _only_gained_keys(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> bool:
    """A form lists its fields in the order of their keys, and a patch can only append one."""
    keys = list(new)
    return list(old) == keys[: len(old)] and "⟦" not in str(keys)


def _step(key: Any) -> str:
    name = key if type(key) is str else str(msgspec.to_builtins(key))
    return name.replace("~", "~0").replace("/", "~1")


@cache
def _plain_fields(kind: Any) -> list[tuple[str, str]]:
    """Each field with its name in JSON, if the struct always writes them all."""
    config, fields = kind.__struct_config__, msgspec.structs.fields(kind)
    if config.array_like or config.omit_defaults or any(f.default is msgspec.UNSET for f in fields):
        return []
    return [(field.name, _step(field.encode_name)) for field in fields]
