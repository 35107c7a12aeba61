"""One writer, which commits the waiting commands of many sessions in one transaction."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from infra.database import ConnectionLost
from services.errors import Unavailable
from services.ports import Commit

_MOST_IN_A_BATCH = 256

_Waiting = tuple[Commit, asyncio.Future[None]]


class GroupCommit:
    def __init__(self, write: Callable[[Sequence[Commit]], None], give_up_seconds: float) -> None:
        self._write = write
        self._give_up_seconds = give_up_seconds
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "writer")

    def submit(self, commit: Commit) -> asyncio.Future[None]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        return done

    def close(self) -> None:
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch = [each for each in self._waiting[:_MOST_IN_A_BATCH] if not each[1].done()]
            del self._waiting[:_MOST_IN_A_BATCH]
            commits = [commit for commit, _ in batch]
            try:
                async with asyncio.timeout(self._give_up_seconds):
                    failures = await loop.run_in_executor(
                        self._thread, self._write_or_bisect, commits
                    )
            except TimeoutError:
                # Those queued behind a stalled write hear of it too, and are never written.
                batch, self._waiting = batch + self._waiting, []
                failures = [Unavailable()] * len(batch)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.done():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)

    def _write_or_bisect(self, commits: list[Commit]) -> Sequence[Exception | None]:
        """One conflict rolls back its whole batch, and halving the batch finds it."""
        try:
            with suppress(ConnectionLost):
                self._write(commits)
                return [None] * len(commits)
            # If the lost try was committed after all, this one conflicts and the caller finds out.
            self._write(commits)
        except Unavailable as outage:
            return [outage] * len(commits)
        except Exception as failure:
            if len(commits) == 1:
                return [failure]
            half = len(commits) // 2
            return [*self._write_or_bisect(commits[:half]), *self._write_or_bisect(commits[half:])]
        return [None] * len(commits)
