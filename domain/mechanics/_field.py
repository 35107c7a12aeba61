from typing import Any, TypeVar

from msgspec import structs

T = TypeVar("T")


def changed(state: T, **fields: Any) -> T:
    """`replace` for a state that a mechanic knows only by the fields it needs."""
    return structs.replace(state, **fields)  # type: ignore[type-var]
