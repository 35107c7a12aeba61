"""A file of a game's rows. The node reads pages of them, and a worker process writes the file."""

from collections.abc import AsyncGenerator, Iterable, Iterator

import msgspec

from domain.core import Value
from projections.analytics.columns import columns_of
from projections.analytics.row_files import Page, RowFormat, write_rows
from services import catalogue
from services.analytics.ports import CounterStore, FoundRow, Selection
from services.heavy.queue import LONG_FROM_BYTES, Job

_ROWS_A_PAGE = 1_000

_FoundPage = tuple[list[FoundRow], int | None]


class RowRequest(Value, frozen=True):
    """`reader` is the id of the caller's app key, if it has one."""

    game: str
    selection: Selection
    format: RowFormat
    reader: str | None
    after: int = 0
    limit: int | None = None


async def job_for(counters: CounterStore, wanted: RowRequest, until: int, owner: str) -> Job:
    """A row has the same position in every edition, so a rebuild meanwhile does no harm."""

    async def page(after: int, left: int | None) -> list[FoundRow]:
        """It has one row more than is wanted, if there is one."""
        within, size = range(after + 1, until + 1), min(left or _ROWS_A_PAGE, _ROWS_A_PAGE)
        return await counters.rows(wanted.game, wanted.selection, wanted.reader, within, size + 1)

    first = await page(wanted.after, wanted.limit)

    async def feed() -> AsyncGenerator[_FoundPage]:
        rows, left = first, wanted.limit
        while len(rows) > (size := min(left or _ROWS_A_PAGE, _ROWS_A_PAGE)):
            after = rows[size - 1][0]
            yield rows[:size], after
            if left and not (left := left - size):
                return
            rows = await page(after, left)
        yield rows, None

    size = LONG_FROM_BYTES if len(first) > _ROWS_A_PAGE else 0
    return Job(write_file, feed, (wanted.game, wanted.format), owner, (wanted, until), size)


def write_file(pages: Iterable[_FoundPage], game: str, format: RowFormat) -> Iterator[bytes]:
    def decoded(rows: list[FoundRow], after: int | None) -> Page:
        decode = msgspec.json.decode
        return Page([decode(cells) | {"session": session} for _, session, cells in rows], after)

    columns = list(columns_of(catalogue.load(game)).values())
    return write_rows(format, columns, (decoded(*page) for page in pages))
