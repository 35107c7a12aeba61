"""Reaching Redis, and knowing when it cannot be reached."""

import redis
from redis.asyncio import BlockingConnectionPool, Redis

from services.errors import SetupError

OUTAGE = (redis.RedisError, OSError, TimeoutError)

_TIMEOUT_SECONDS = 1
_TIMEOUTS = {"socket_timeout": _TIMEOUT_SECONDS, "socket_connect_timeout": _TIMEOUT_SECONDS}
_MOST_CONNECTIONS = 32


def probe(url: str) -> None:
    """Redis must answer at start-up, since a wrong URL would otherwise pass unnoticed."""
    try:
        with redis.Redis.from_url(url, **_TIMEOUTS) as client:
            client.ping()
    except (ValueError, TypeError):
        raise SetupError("The Redis URL is malformed. Use redis://HOST:PORT.") from None
    except OUTAGE as error:
        raise SetupError(f"Cannot reach Redis: {error}") from None


def connect(url: str) -> Redis:
    pool = BlockingConnectionPool.from_url(
        url, max_connections=_MOST_CONNECTIONS, timeout=_TIMEOUT_SECONDS, **_TIMEOUTS
    )
    return Redis.from_pool(pool)
