"""The system clock, and randomness that is not a game's chance."""

import os
import time

_unused: list[str] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unused.clear)


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def random_hex() -> str:
    """128 random bits, fetched in bulk because a command takes several."""
    while True:
        try:
            return _unused.pop()
        except IndexError:
            _unused.extend(os.urandom(4096).hex(" ", 16).split())
