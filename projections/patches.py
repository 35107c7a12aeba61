"""JSON Patch (RFC 6902) between two values, found without encoding what has not changed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, cast

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import astuple

_MOST_SKIPPED = 50
"""How far ahead an item is looked for, which keeps the work in proportion to the list."""


class Operation(Struct):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = UNSET


def patch_between(old: Any, new: Any) -> list[Operation]:
    """Structs, maps and sequences are taken as the JSON that msgspec makes of them."""
    patch: list[Operation] = []
    if old != new:
        _change(old, new, "", patch)
    return patch


def _change(old: Any, new: Any, path: str, patch: list[Operation]) -> None:
    kind = cast(Any, type(new))
    if type(old) is not type(new):
        patch.append(Operation("replace", path, new))
    elif isinstance(new, dict):
        _change_entries(old, new, path, patch)
    elif isinstance(new, (tuple, list)):
        _change_items(old, new, path, patch)
    elif steps := _steps_to_fields(kind):
        for step, was, now in zip(steps, astuple(old), astuple(new), strict=True):
            if was is not now and was != now:
                _change(was, now, path + step, patch)
    else:
        patch.append(Operation("replace", path, new))


def _change_entries(
    old: Mapping[Any, Any], new: Mapping[Any, Any], path: str, patch: list[Operation]
) -> None:
    # A form lists its fields in the order of their keys, and a patch can only append one.
    if [*old] != [*new][: len(old)]:
        patch.append(Operation("replace", path, new))
        return
    for key, now in new.items():
        was = old.get(key, UNSET)
        if was is now or was == now:
            continue
        if (step := _step(key)) is None:
            patch.append(Operation("replace", path, new))
            return
        if was is UNSET:
            patch.append(Operation("add", path + step, now))
        else:
            _change(was, now, path + step, patch)


def _change_items(
    old: Sequence[Any], new: Sequence[Any], path: str, patch: list[Operation]
) -> None:
    if not old or not new:
        patch.append(Operation("replace", path, new))
    elif isinstance(new[0], Struct | dict):
        _change_named_items(old, new, path, patch)
    elif len(old) > len(new) - len(old) and old == new[: len(old)]:
        patch += (Operation("add", f"{path}/{n}", new[n]) for n in range(len(old), len(new)))
    else:
        patch.append(Operation("replace", path, new))


def _change_named_items(
    old: Sequence[Any], new: Sequence[Any], path: str, patch: list[Operation]
) -> None:
    """An item is known by its first field, such as an action's type or a widget's title."""
    passed, names = 0, None
    for index, now in enumerate(new):
        if passed < len(old) and (old[passed] is now or old[passed] == now):
            passed += 1
            continue
        names = names or [*map(_name_of, old)]
        name = _name_of(now)
        try:
            found = names.index(name, passed, passed + _MOST_SKIPPED)
        except ValueError:
            patch.append(Operation("add", f"{path}/{index}", now))
            continue
        patch += [Operation("remove", f"{path}/{index}")] * (found - passed)
        if old[found] != now:
            _change(old[found], now, f"{path}/{index}", patch)
        passed = found + 1
    patch += [Operation("remove", f"{path}/{len(new)}")] * (len(old) - passed)


def _name_of(item: Any) -> Any:
    if isinstance(item, Struct):
        return astuple(item)[:1]
    return item.get("title", item.get("type")) if isinstance(item, dict) else item


def _step(key: Any) -> str | None:
    """None for a key that holds a reference, whose words are not known here."""
    name = key if type(key) is str else str(msgspec.to_builtins(key))
    return None if "⟦" in name else "/" + name.replace("~", "~0").replace("/", "~1")


@cache
def _steps_to_fields(kind: Any) -> tuple[str, ...]:
    """Empty unless this is a struct that always writes every field by its name."""
    if not issubclass(kind, Struct):
        return ()
    config, fields = kind.__struct_config__, msgspec.structs.fields(kind)
    if config.array_like or config.omit_defaults or any(f.default is UNSET for f in fields):
        return ()
    return tuple(f"/{field.encode_name}" for field in fields)
