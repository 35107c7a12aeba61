"""An event that can be awaited with a timeout."""

import asyncio


class Notifier:
    """Wakes everyone who is waiting now."""

    def __init__(self) -> None:
        self._waiters: set[asyncio.Future[bool]] = set()

    def notify(self) -> None:
        for waiter in self._waiters:
            _wake(waiter, True)

    async def wait(self, seconds: float) -> bool:
        """Whether it was notified in time."""
        loop = asyncio.get_running_loop()
        waiter: asyncio.Future[bool] = loop.create_future()
        self._waiters.add(waiter)
        alarm = loop.call_later(seconds, _wake, waiter, False)
        try:
            return await waiter
        finally:
            alarm.cancel()
            self._waiters.discard(waiter)


def _wake(waiter: asyncio.Future[bool], was_notified: bool) -> None:
    if not waiter.done():
        waiter.set_result(was_notified)
