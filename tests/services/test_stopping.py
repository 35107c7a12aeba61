import asyncio
from contextlib import suppress

from services.background.stopping import stop


def test_a_task_that_loses_its_cancellation_is_still_stopped():
    async def listen():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    async def test():
        task = asyncio.create_task(listen())
        await asyncio.sleep(0)
        await stop([task])
        assert task.cancelled()

    asyncio.run(test())
