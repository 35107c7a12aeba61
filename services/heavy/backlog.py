"""Telling a run of events in batches that are small in both bytes and time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

MOST_BATCH_BYTES = 64 * 1024
_FEW_EVENTS = 50
_SLICE_SECONDS = 0.0005
_SHORTEST_REST_SECONDS, _LONGEST_REST_SECONDS = 0.001, 0.012
_BUSY_SHARE = 0.5
"""Where other work takes this much of a core, backlogs get their longest rests."""
_MEMORY_SECONDS = 0.25
_MOST_TURNS = 32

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
    """Shares the event loop between all long backlogs and everything else.

    After each rest, the backlogs get turns of one batch each, table by table. The more other work
    the node has, the longer they rest. A rest that overruns earns more turns, so none is starved.
    """

    def __init__(self) -> None:
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        self._spare_turns = 0
        self._is_resting = False
        self._others_share = 0.0
        """Of a core, during recent rests."""

    async def rest(self, owner: str) -> None:
        """Call it after a batch that did not reach the end."""
        if self._spare_turns:
            self._spare_turns -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(owner, deque()).append(turn)
        self._begin_rest()
        await turn

    def _begin_rest(self) -> None:
        if self._waiting and not self._is_resting:
            self._is_resting = True
            asyncio.get_running_loop().call_later(
                self.rest_seconds, self._give_turns, time.perf_counter(), time.process_time()
            )

    @property
    def rest_seconds(self) -> float:
        crowding = min(1, self._others_share / _BUSY_SHARE) ** 2
        return max(_SHORTEST_REST_SECONDS, _LONGEST_REST_SECONDS * crowding)

    def _give_turns(self, rested_from: float, worked_from: float) -> None:
        rested, worked = time.perf_counter() - rested_from, time.process_time() - worked_from
        self._others_share += (worked - self._others_share * rested) / (_MEMORY_SECONDS + rested)
        turns = max(1, min(int(rested / self.rest_seconds), _MOST_TURNS))
        while turns and self._waiting:
            owner = next(iter(self._waiting))
            line = self._waiting.pop(owner)
            if not (turn := line.popleft()).cancelled():
                turn.set_result(None)
                turns -= 1
            if line:
                self._waiting[owner] = line
        self._spare_turns = turns
        # This runs after those turns, so that their own time earns nothing.
        asyncio.get_running_loop().call_soon(self._end_turns)

    def _end_turns(self) -> None:
        self._spare_turns, self._is_resting = 0, False
        self._begin_rest()
