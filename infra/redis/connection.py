"""Reaching Redis, and knowing when it cannot be reached."""

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.exceptions import RedisClusterException, RedisError

OUTAGE = (RedisError, RedisClusterException, OSError, TimeoutError)

TIMEOUT_SECONDS = 1
_TIMEOUTS = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS}
_MOST_CONNECTIONS = 32


def connect(url: str) -> Redis:
    pool = BlockingConnectionPool.from_url(
        url, max_connections=_MOST_CONNECTIONS, timeout=TIMEOUT_SECONDS, **_TIMEOUTS
    )
    return Redis.from_pool(pool)


def connect_to_cluster(url: str) -> RedisCluster:
    return RedisCluster.from_url(url, **_TIMEOUTS)
