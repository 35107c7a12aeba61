"""Threads for folds and decisions that grow with a session, beside the event loop."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

_USUAL_SWITCH_SECONDS = sys.getswitchinterval()
_QUICK_SWITCH_SECONDS = 0.0001

_threads = ThreadPoolExecutor(4, "folding")
_running: set[object] = set()


async def off_the_loop(work: Callable[[*Args], T], *args: *Args) -> T:
    """The work must touch nothing that the event loop may change meanwhile."""
    done = asyncio.get_running_loop().run_in_executor(_threads, work, *args)
    _running.add(done)
    # By default the event loop would wait 5 ms for the interpreter after every system call.
    sys.setswitchinterval(_QUICK_SWITCH_SECONDS)
    try:
        return await done
    finally:
        _running.remove(done)
        if not _running:
            sys.setswitchinterval(_USUAL_SWITCH_SECONDS)
