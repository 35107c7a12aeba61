"""Secrets are marked once, in a field's type. Masked values are derived from the marks."""

from collections.abc import Container
from typing import Any, Final, TypeVar

from msgspec import Meta

from domain.core.marks import Rewriter

T = TypeVar("T")


class _Everyone:
    def __contains__(self, _viewer: object) -> bool:
        return True


Audience = int | Container[object] | None
"""Who may know something: one seat, several, `EVERYONE` (watchers too) or nobody."""

EVERYONE: Final = _Everyone()
ALL_SEATS: Final = range(1_000)


def secret(readers: str = "") -> Meta:
    """Marks a field that is null to all but its readers: `Annotated[Card, secret("seat")]`.

    `readers` names a field or property of the same struct that gives an `Audience`. Without one,
    nobody may read the field until the log opens.
    """
    return Meta(extra={"secret": readers}, extra_json_schema={"x-secret": True})


def may_read(audience: Audience, viewer: int | None) -> bool:
    if isinstance(audience, int):
        return audience == viewer
    return audience is not None and viewer in audience


rewrite_secrets = Rewriter("secret")


def mask(value: T, viewer: int | None) -> T:
    """The value as this seat, or a watcher, may know it."""

    def hide(part: Any, readers: str, holder: Any, _field: str) -> Any:
        return part if readers and may_read(getattr(holder, readers), viewer) else None

    return rewrite_secrets(value, hide)


def known(value: T) -> T | None:
    """Tells the type checker that a secret field is null in `tell` and `board` when masked."""
    return value
