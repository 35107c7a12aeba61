"""Ending a node's background tasks."""

import asyncio
from collections.abc import Collection
from typing import Any

_AGAIN_SECONDS = 0.5


async def stop(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Cancels until all have ended, since one cancellation can be lost in the Redis client."""
    while tasks := [task for task in tasks if not task.done()]:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=_AGAIN_SECONDS)
