"""The hole for naming one of a session's own versions."""

from collections.abc import Callable, Iterable
from typing import Any

from domain.core import Hole, Text
from domain.core.examples import ExampleSource
from domain.core.holes import Schema
from domain.table.history import History


class Version(Hole):
    """A version in a range that also `fits`. There may be thousands, so they are never listed."""

    def __init__(
        self, within: range, fits: Callable[[int], bool], likely: Iterable[int], why: Text
    ) -> None:
        self._within, self._fits, self._why = within, fits, why
        self._first_fit = next(filter(fits, likely), None)

    @property
    def is_empty(self) -> bool:
        return self._first_fit is None

    def objection(self, value: Any, field: str) -> Text | None:
        return None if value in self._within and self._fits(value) else self._why

    def schema(self) -> Schema:
        limits = {"minimum": self._within.start, "maximum": self._within.stop - 1}
        return {"type": "integer", **limits, "x-widget": "version"}

    def example(self, source: ExampleSource, field: str) -> int | None:
        return self._first_fit


class AnyVersion(Version):
    """Its schema gives no upper end, and so does not change with every event."""

    def __init__(
        self, history: History, fits: Callable[[int], bool], likely: Iterable[int], why: Text
    ) -> None:
        super().__init__(range(1, history.version + 1), fits, likely, why)

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": 1, "x-widget": "version"}
