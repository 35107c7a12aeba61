"""The events that open, start and end a session, and what each changes in the figures."""

import asyncio
import pickle
from collections.abc import AsyncGenerator, Iterable, Iterator
from itertools import chain

from domain.core.command import tag_of
from domain.mechanics.flow import GameEnded
from domain.table.history import Abandoned, GameStarted
from domain.table.lobby import SessionOpened
from projections.analytics.counting import Change, change_at_milestone
from services import catalogue
from services.analytics.ports import CounterStore, Notice
from services.heavy.queue import HeavyWork, Job
from services.log import records
from services.ports import StoredRow

LONG_FROM_EVENTS = 2_000
_EVENTS_A_READ = 1_000


def milestones() -> list[str]:
    """Their topics."""
    of_tables = [tag_of(event) for event in (SessionOpened, GameStarted, Abandoned)]
    return [
        *(f"{records.TABLE}.{tag}" for tag in of_tables),
        *(f"{slug}.{tag_of(GameEnded)}" for slug in catalogue.slugs()),
    ]


async def change_at(counters: CounterStore, notice: Notice, heavy: HeavyWork | None) -> Change:
    """Folds the session up to the milestone: in a thread, or if it is long, in a worker process."""
    last = notice.row.version

    async def pages() -> AsyncGenerator[list[StoredRow]]:
        for after in range(0, last - 1, _EVENTS_A_READ):
            yield await counters.stream(
                notice.session, after, min(after + _EVENTS_A_READ, last - 1)
            )
        yield [notice.row]

    if heavy is None or last < LONG_FROM_EVENTS:
        return await asyncio.to_thread(_change, [page async for page in pages()])
    output = await heavy.run(Job(write_change, pages, owner="analytics", version=notice.position))
    try:
        change: Change = pickle.loads(output.read(0, output.size))
    finally:
        output.release()
    return change


def write_change(pages: Iterable[list[StoredRow]]) -> Iterator[bytes]:
    yield pickle.dumps(_change(pages))


def record_in(row: StoredRow) -> records.Record:
    return records.read_record(records.open_envelope(row.state).record)


def _change(pages: Iterable[list[StoredRow]]) -> Change:
    rows = list(chain.from_iterable(pages))

    def revision_at(version: int) -> int:
        commands = (record_in(row).command for row in reversed(rows[:version]))
        return next(command.rules_revision for command in commands if command)

    app = records.open_envelope(rows[0].state).app or ""
    return change_at_milestone(records.load_session(rows), revision_at, app)
