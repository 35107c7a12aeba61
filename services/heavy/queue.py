"""The queue for heavy work, such as a recap or an export.

A job runs in a worker process, so no request waits for it. Short jobs have a worker of their own,
so they do not wait for long ones. The output is spooled, so a slow reader holds up no worker.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import Any

from services.errors import TooMany, TryLater, Unavailable
from services.heavy.fairness import FairLock
from services.heavy.worker import Signal, Worker

LONG_FROM_BYTES = 2 * 2**20
MOST_SHORT_JOBS = 256
MOST_LONG_JOBS = 32
MOST_JOBS_AN_OWNER = 16
MOST_SPOOLED_BYTES = 2**30
MOST_SPOOLED_BYTES_AN_OWNER = 256 * 2**20
MOST_WAIT_SECONDS = 60
MOST_RUN_SECONDS = 300
_SPOOL_IN_MEMORY_BYTES = 512 * 1024
_RETRY_SECONDS = 5


@dataclass(frozen=True)
class Job:
    """`work(inputs, *arguments)` runs in the worker, and yields the bytes of the output.

    It is a function at the top of a module. Its `inputs` iterate over what `feed()` yields here on
    the node, item by item as it asks; keep each to about a megabyte. It may raise a `Refusal`.
    """

    work: Callable[..., Iterable[bytes]]
    feed: Callable[[], AsyncGenerator[Any]]
    arguments: tuple[Hashable, ...] = ()
    owner: str = ""
    """Whose turn and limits it takes: a session's id, or a caller's."""
    version: Hashable = None
    """What the feed depends on. Jobs that differ in nothing but `feed` are run once, and shared."""
    size: int = LONG_FROM_BYTES
    """About how many bytes the feed will give."""


class Output:
    """What a job wrote. Each caller that is given it must `release` it."""

    def __init__(self, owner: str, forget: Callable[[], object]) -> None:
        self.owner = owner
        self.size = 0
        self.holders = 0
        self.making: asyncio.Task[None]
        self._forget = forget
        self._spool = SpooledTemporaryFile(_SPOOL_IN_MEMORY_BYTES)  # noqa: SIM115

    def write(self, piece: bytes) -> None:
        try:
            self.size += self._spool.write(piece)
        except OSError as error:
            raise Unavailable("There is no room in the server’s temporary folder.") from error

    def read(self, offset: int, length: int) -> bytes:
        self._spool.seek(offset)
        return self._spool.read(length)

    def release(self) -> None:
        self.holders -= 1
        if not self.holders:
            self._forget()
            self.making.cancel()
            self.making.add_done_callback(lambda _: self._spool.close())


class HeavyWork:
    def __init__(self) -> None:
        self._short = _Lane(MOST_SHORT_JOBS, idle_seconds=300)
        self._long = _Lane(MOST_LONG_JOBS, idle_seconds=5)

    async def run(self, job: Job) -> Output:
        """Raises `TooMany` at once if the queue is full."""
        return await (self._short if job.size < LONG_FROM_BYTES else self._long).run(job)

    async def close(self) -> None:
        await self._short.close()
        await self._long.close()


class _Lane:
    """One worker and its line. The worker starts when it is needed, and stops when it is idle."""

    def __init__(self, most_jobs: int, idle_seconds: float) -> None:
        self._most_jobs, self._idle_seconds = most_jobs, idle_seconds
        self._outputs: dict[Hashable, Output] = {}
        self._turn = FairLock()
        self._thread = ThreadPoolExecutor(1, "heavy")
        self._worker: Worker | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, job: Job) -> Output:
        key = (job.work, job.arguments, job.owner, job.version)
        if (output := self._outputs.get(key)) is None:
            self._check_count(job.owner)
            self._check_bytes(job.owner)
            output = self._outputs[key] = Output(job.owner, lambda: self._outputs.pop(key))
            output.making = asyncio.create_task(self._make(job, output))
        output.holders += 1
        try:
            await asyncio.shield(output.making)
        except BaseException:
            output.release()
            raise
        return output

    async def close(self) -> None:
        making = [output.making for output in self._outputs.values()]
        for task in making:
            task.cancel()
        await asyncio.gather(*making, return_exceptions=True)
        self._stop_worker()
        await asyncio.to_thread(self._thread.shutdown)

    def _check_count(self, owner: str) -> None:
        owners = [each.owner for each in self._outputs.values()]
        if owners.count(owner) >= MOST_JOBS_AN_OWNER:
            raise _busy(f"{MOST_JOBS_AN_OWNER} long reads of this table are under way.")
        if sum(not each.making.done() for each in self._outputs.values()) >= self._most_jobs:
            raise _busy("The server has too many long reads waiting.")

    def _check_bytes(self, owner: str) -> None:
        outputs = self._outputs.values()
        if sum(each.size for each in outputs if each.owner == owner) >= MOST_SPOOLED_BYTES_AN_OWNER:
            raise _busy("Earlier downloads of this table have not finished.")
        if sum(each.size for each in outputs) >= MOST_SPOOLED_BYTES:
            raise _busy("The server has too many long downloads under way.")

    async def _make(self, job: Job, output: Output) -> None:
        async with AsyncExitStack() as stack:
            try:
                async with asyncio.timeout(MOST_WAIT_SECONDS):
                    await stack.enter_async_context(self._turn.held_for(job.owner))
            except TimeoutError:
                raise _busy(f"This read waited {MOST_WAIT_SECONDS} s for its turn.") from None
            self._check_bytes(job.owner)
            if self._idle:
                self._idle.cancel()
            try:
                async with asyncio.timeout(MOST_RUN_SECONDS):
                    await self._converse(job, output)
            except BaseException as error:
                # It may be anywhere in the job, so the next job gets a new one.
                self._stop_worker()
                if isinstance(error, TimeoutError):
                    raise Unavailable(f"This read took over {MOST_RUN_SECONDS} s.") from None
                raise
            loop = asyncio.get_running_loop()
            self._idle = loop.call_later(self._idle_seconds, self._stop_worker)

    async def _converse(self, job: Job, output: Output) -> None:
        in_thread = asyncio.get_running_loop().run_in_executor
        if self._worker is None or not self._worker.is_alive:
            self._stop_worker()
            self._worker = await in_thread(self._thread, Worker)
        exchange = self._worker.exchange
        message: object = (job.work, job.arguments)
        async with aclosing(job.feed()) as feed:
            while await in_thread(self._thread, exchange, message, output.write) != Signal.DONE:
                message = await anext(feed, Signal.NO_MORE_INPUT)

    def _stop_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.kill()
            self._thread.submit(worker.close)


def _busy(why: str) -> TryLater:
    return TooMany("busy", f"{why} Try again in a moment.", _RETRY_SECONDS)
