"""The service's one source of time and of randomness that is not a game's chance."""

import os
import time


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def random_hex() -> str:
    """128 random bits."""
    return os.urandom(16).hex()
