"""Who is looking. Everything that leaves the server passes through `Viewer.sees` or `mask`."""

from typing import Any, TypeVar

from domain.core import Event, Value
from domain.core.secret import mask, may_read
from domain.table.safety import Signal

T = TypeVar("T")


class Viewer(Value, frozen=True):
    """A seat, a watcher (no seat), or a reader of a published link."""

    seat: int | None = None
    open: bool = False
    """The game is over, and this seat has asked for every secret."""
    public: bool = False

    def mask(self, value: T) -> T:
        return value if self.open else mask(value, self.seat)

    def sees(self, event: Event[Any]) -> bool:
        if self.public and isinstance(event, Signal):
            return False
        return self.open or may_read(event.seen_by, self.seat)


WATCHER = Viewer()
PUBLIC = Viewer(public=True)
