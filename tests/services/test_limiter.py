import asyncio
from uuid import uuid4

from infra.redis.connection import connect
from infra.redis.limiter import RedisLimiter
from services.ports import Limit


def test_simultaneous_requests_on_two_nodes_are_each_counted_against_their_own_limit(redis):
    few, many, whom = Limit("few", 7, 600), Limit("many", 30, 300), uuid4().hex

    async def waits():
        async with connect(redis.url) as client:
            nodes = [RedisLimiter(client, redis.url), RedisLimiter(client, redis.url)]
            takes = [node.take(limit, whom) for node in nodes * 20 for limit in (few, many)]
            answers = await asyncio.gather(*takes)
            await nodes[0].take(many, whom, -11)
            return answers[::2], answers[1::2], [await node.take(many, whom) for node in nodes]

    of_few, of_many, after_refund = asyncio.run(waits())
    assert (of_few.count(0), of_many.count(0)) == (7, 30)
    assert max(of_many) <= many.seconds < max(of_few) <= few.seconds
    assert [bool(wait) for wait in after_refund] == [False, True]
