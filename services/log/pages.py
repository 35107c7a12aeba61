"""Reading a session's log a page at a time, so that no query grows with the session."""

from collections.abc import AsyncIterator, Sequence

from domain.core.prose import Words
from services.errors import BrokenLog
from services.log import records
from services.ports import Store, StoredRow

FIRST_PAGE_EVENTS = 100
_MOST_EVENTS = 500
_USUAL_BYTES = 2**20

Page = tuple[list[StoredRow], list[Words]]


async def pages(
    store: Store, session: str, after: int = 0, follows: str | None = None
) -> AsyncIterator[Page]:
    """A command's words come with its first event. A page may end within a command.

    Raises `BrokenLog` where a version is missing, and `Diverged` as `Store.read` does.
    """
    limit = FIRST_PAGE_EVENTS
    while True:
        rows, words = await store.read(session, after, limit, follows)
        if not rows:
            return
        for version, row in enumerate(rows, start=after + 1):
            if row.version != version:
                raise BrokenLog(version)
        yield rows, words
        if len(rows) < limit:
            return
        after, follows = rows[-1].version, records.open_envelope(rows[-1].state).hash
        limit = max(1, min(_MOST_EVENTS, limit * _USUAL_BYTES // size_of(rows, words)))


def size_of(rows: Sequence[StoredRow], words: Sequence[Words] = ()) -> int:
    """In bytes, or near it: a character counts as one."""
    return sum(len(row.state) for row in rows) + sum(len(each.text) for each in words)
