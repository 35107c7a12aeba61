"""Trying at start-up all that a node asks of Redis, since a fault would later pass unnoticed."""

from contextlib import aclosing

from redis.exceptions import ResponseError

from infra.redis.connection import OUTAGE, connect
from infra.redis.limiter import RedisLimiter
from infra.redis.news import RedisNews
from services.errors import SetupError


async def probe(url: str) -> None:
    try:
        async with connect(url) as client, aclosing(RedisLimiter(client, url)) as limiter:
            await client.ping()
            await RedisNews(client).probe()
            await limiter.probe()
    except (ValueError, TypeError):
        raise SetupError("The Redis URL is malformed. Use redis://HOST:PORT.") from None
    except ResponseError as error:
        raise SetupError(
            f"Redis refused: {error}. Tabletale needs scripts, and the keys and channels"
            " tabletale:*."
        ) from None
    except OUTAGE as error:
        raise SetupError(f"Cannot reach Redis: {error}") from None
