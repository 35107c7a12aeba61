"""What a check can find."""

from collections.abc import Iterator
from contextlib import contextmanager


class Flaw(Exception):
    def __init__(self, version: int, problem: str) -> None:
        super().__init__(problem)
        self.version, self.problem = version, problem


class Skipped(Exception):
    """The check cannot be made by this release."""


@contextmanager
def reading(version: int) -> Iterator[None]:
    """A file may hold anything. Whatever fails in reading an event is a flaw of that event."""
    try:
        yield
    except (Flaw, Skipped):
        raise
    except Exception as error:
        raise Flaw(version, "the event is malformed") from error
