"""Waiting for something to happen, but not for ever."""

import asyncio


class Bell:
    """Wakes everyone who is waiting now."""

    def __init__(self) -> None:
        self._waiters: set[asyncio.Future[bool]] = set()

    def ring(self) -> None:
        for waiter in self._waiters:
            _wake(waiter, True)

    async def wait(self, seconds: float) -> bool:
        """Whether it rang in time."""
        loop = asyncio.get_running_loop()
        waiter: asyncio.Future[bool] = loop.create_future()
        self._waiters.add(waiter)
        alarm = loop.call_later(seconds, _wake, waiter, False)
        try:
            return await waiter
        finally:
            alarm.cancel()
            self._waiters.discard(waiter)


def _wake(waiter: asyncio.Future[bool], has_rung: bool) -> None:
    if not waiter.done():
        waiter.set_result(has_rung)
