"""What a check is, and what it can find."""

from typing import Protocol

from services.log.export import ExportedEvent


class Flaw(Exception):
    def __init__(self, version: int, problem: str) -> None:
        super().__init__(problem)
        self.version, self.problem = version, problem


class Skipped(Exception):
    """The check cannot be made by this release."""


class Check(Protocol):
    """Sees each event once, in order. Either method may raise `Flaw` or `Skipped`.

    A file may hold anything, so whatever else `see` raises is a flaw of that event.
    """

    def see(self, version: int, event: ExportedEvent) -> None: ...

    def finish(self, last: int) -> None: ...
