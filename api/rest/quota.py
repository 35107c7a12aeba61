"""A limit on the bytes that a caller sends to be stored."""

import math
import time
from dataclasses import dataclass

from cachetools import LRUCache

from services.ports import Limit, Limiter

BYTES_PER_ADDRESS = Limit("bytes", 32 * 2**20, 600)
BYTES_PER_KEY = Limit("bytes-key", 256 * 2**20, 600)

RECORD_BYTES = 256
"""Added to each body's size, since the shortest command still stores a record."""

_REPORT_BYTES = 32 * 2**10
_MOST_ACCOUNTS = 50_000


@dataclass(slots=True)
class _Account:
    unreported: int = 0
    refused_until: float = 0


class ByteQuota:
    """Small bodies are added up here, so that few of them cost a call to the shared limiter."""

    def __init__(self, limiter: Limiter) -> None:
        self._limiter = limiter
        self._accounts: LRUCache[str, _Account] = LRUCache(_MOST_ACCOUNTS)

    async def take(self, limit: Limit, whom: str, size: int) -> int:
        """Counts a body. Gives the seconds to wait, or 0 if it may go on."""
        account = self._accounts.get(whom) or self._accounts.setdefault(whom, _Account())
        if (left := account.refused_until - time.monotonic()) > 0:
            return math.ceil(left)
        account.unreported += size + RECORD_BYTES
        if account.unreported < _REPORT_BYTES:
            return 0
        amount, account.unreported = account.unreported, 0
        if seconds := await self._limiter.take(limit, whom, amount):
            account.refused_until = time.monotonic() + seconds
        return seconds
