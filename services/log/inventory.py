"""Going through every session in the store, for an operator's commands."""

from collections.abc import AsyncIterator
from typing import Protocol

from domain.core import Value


class StoredSession(Value, frozen=True):
    """What the store can say of a session without folding it."""

    session: str
    version: int
    ended_at_version: int | None
    has_words: bool


class Inventory(Protocol):
    def sessions(self) -> AsyncIterator[StoredSession]: ...
