"""JSON Patch (RFC 6902) between two values, found without encoding what has not changed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, cast

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import astuple

_MOST_RECENT = 256
_MOST_SKIPPED = 12
"""How far ahead an item is looked for, which keeps the work in proportion to the list."""


_recent: dict[int, tuple[Any, Any, list[tuple[Any, ...]]]] = {}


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
    passed, end = 0, len(old)
    for index, now in enumerate(new):
        if passed < end and (old[passed] is now or old[passed] == now):
            passed += 1
            continue
        name, here = _name_of(now), f"{path}/{index}"
        for found in range(passed, min(end, passed + _MOST_SKIPPED)):
            if _name_of(old[found]) == name:
                patch += [Operation("remove", here)] * (found - passed)
                patch += [
                    Operation(op, here + rest, to) for op, rest, to in _within(old[found], now)
                ]
                passed = found + 1
                break
        else:
            patch.append(Operation("add", here, now))
    patch += [Operation("remove", f"{path}/{len(new)}")] * (len(old) - passed)


def _within(old: Any, new: Any) -> list[tuple[Any, ...]]:
    """Seats share many items, and are patched one after another, so recent answers are kept."""
    if old is new:
        return []
    if not isinstance(new, Struct):
        # Only a struct holds references in place of words, which must not outlive their deletion.
        return [*map(astuple, patch_between(old, new))]
    known = _recent.get(id(new))
    if known is None or known[0] is not old:
        if len(_recent) >= _MOST_RECENT:
            _recent.clear()
        known = _recent[id(new)] = (old, new, [*map(astuple, patch_between(old, new))])
    return known[2]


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
