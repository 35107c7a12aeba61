"""What analytics needs of a database."""

from collections.abc import Sequence
from datetime import date
from typing import Protocol

from domain.core import Value
from projections.analytics.tally import Cohort, Players, Section, Tallies, Tally
from services.ports import StoredRow


class Selection(Value, frozen=True):
    """Which sessions to take. The dates are those on which they were opened, in UTC, inclusive.

    `options` are `option_token`s, and `app` is the id of the key that opened them.
    """

    seats: int | None = None
    players: Players | None = None
    rules_revision: int | None = None
    since: date | None = None
    until: date | None = None
    options: tuple[str, ...] = ()
    app: str | None = None


class Bookmark(Value, frozen=True):
    """How far one edition of the counters has followed the log, and where the log ends."""

    edition: str
    position: int
    end_of_log: int


class Notice(Value, frozen=True):
    """An event at its position in the log of all sessions."""

    position: int
    session: str
    row: StoredRow


class EndedSession(Value, frozen=True):
    """A session's row, as a JSON object, and the position in the log of the event that ended it."""

    position: int
    session: str
    cohort: Cohort
    cells: str


FoundRow = tuple[int, str | None, str]
"""An ended session's position, its id if the reader may know it, and its cells."""


class CounterStore(Protocol):
    """Where the counters and rows are kept. Any method may raise `Unavailable`.

    A live edition that was made by release 1 has no rows, groups, options or keys. It goes on
    giving the figures that it has, while a *refill*, a draft that has everything, catches up.
    """

    async def bookmark(self, edition: str | None = None) -> Bookmark | None:
        """By default that of the live edition. None if the edition has been dropped."""

    async def refill(self) -> Bookmark | None:
        """That of the refill, if one is under way."""

    async def notices(
        self, after: int, until: int, limit: int, topics: Sequence[str] = ()
    ) -> list[Notice]: ...

    async def stream(self, session: str, after: int, until: int) -> list[StoredRow]: ...

    async def record(
        self, bookmark: Bookmark, position: int, change: Tallies, ended: Sequence[EndedSession] = ()
    ) -> bool:
        """Adds the change and moves the bookmark together, unless it has moved already."""

    async def sums(
        self,
        games: Sequence[str],
        sections: Sequence[Section],
        selection: Selection,
        by: str | None = None,
    ) -> dict[str, Tally]:
        """Each game's tally as of one instant, with the groups of the column `by`.

        It is from the live edition, or from the refill if `needs_refill`.
        """

    async def rows(
        self, game: str, selection: Selection, reader: str | None, within: range, limit: int
    ) -> list[FoundRow]:
        """The first rows at those positions. Only the key `reader`'s own sessions have an id."""

    async def draft(self) -> str:
        """Begins an empty edition that no query sees."""

    async def publish(self, edition: str) -> bool:
        """Makes it live and drops all others, unless it has itself been dropped."""


def needs_refill(selection: Selection, by: str | None) -> bool:
    return bool(by or selection.options or selection.app)
