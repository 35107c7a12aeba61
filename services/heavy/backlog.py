"""Telling a run of events in batches that are small in both bytes and time."""

import asyncio
import time
from collections.abc import Callable

from services.heavy.fairness import FairLock

MOST_BATCH_BYTES = 64 * 1024
_FEW_EVENTS = 50
_SLICE_SECONDS = 0.0005
_REST_SECONDS = 0.001

Batch = list[tuple[int, bytes]]
"""Ids and JSON."""


def batch_of(tell: Callable[[int], bytes], after: int, last: int) -> Batch:
    """The first of those events, and as many more as fit."""
    batch, size, until = [], 0, time.perf_counter() + _SLICE_SECONDS
    for version in range(after + 1, last + 1):
        batch.append((version, told := tell(version)))
        size += len(told)
        if size >= MOST_BATCH_BYTES or (last - after > _FEW_EVENTS and time.perf_counter() > until):
            break
    return batch


class Pacer:
    """Gives out the event loop to all long backlogs together, a batch and then a rest at a time."""

    def __init__(self) -> None:
        self._lock = FairLock()

    async def rest(self, owner: str) -> None:
        """Call it after a batch that did not reach the end."""
        async with self._lock.held_for(owner):
            await asyncio.sleep(_REST_SECONDS)
