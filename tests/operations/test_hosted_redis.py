"""Redis as hosts offer it: shared by number, as a cluster, and with limited rights."""

import asyncio
from contextlib import ExitStack, aclosing, closing
from uuid import uuid4

import pytest
from redis import Redis as Client

from infra.redis.connection import connect
from infra.redis.limiter import RedisLimiter
from infra.redis.news import RedisNews
from infra.redis.probe import probe
from services.errors import SetupError
from services.ports import Limit, Update
from tests.support.servers import PATIENCE_SECONDS, Redis, eventually, free_port


async def first_heard(listener_url, *senders):
    """Each sender is a URL and its news. They send in turn."""
    heard = asyncio.Queue()
    clients = [connect(url) for url in (listener_url, *(url for url, _ in senders))]
    listener, *others = every = [RedisNews(client) for client in clients]
    tasks = [asyncio.create_task(listener.listen(heard.put_nowait))]
    tasks += [asyncio.create_task(each.listen(repr)) for each in others]
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not all(each.is_connected for each in every):
            await asyncio.sleep(0.01)
        for news, (_, update) in zip(others, senders, strict=True):
            news.publish(update)
            await news._sender
        first = await heard.get()
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    for client in clients:
        await client.aclose()
    return first


def test_deployments_under_other_database_numbers_do_not_hear_each_other(redis):
    ours, theirs = Update("ours", 1), Update("theirs", 1)
    senders = [(f"{redis.url}/{n}", theirs) for n in (0, 2)] + [(f"{redis.url}?db=1", ours)]
    assert asyncio.run(first_heard(f"{redis.url}/1", *senders)) == ours


@pytest.fixture
def cluster(has_servers, tmp_path):
    with ExitStack() as stack:
        buses, shards, clients = [free_port(), free_port()], [], []
        for bus, slots in zip(buses, ["0 8191", "8192 16383"], strict=True):
            options = f"--cluster-enabled yes --cluster-port {bus} --cluster-config-file"
            shards.append(
                stack.enter_context(closing(Redis(*options.split(), tmp_path / str(bus))))
            )
            clients.append(stack.enter_context(Client.from_url(shards[-1].url)))
            clients[-1].execute_command(f"CLUSTER ADDSLOTSRANGE {slots}")
        clients[0].execute_command(f"CLUSTER MEET 127.0.0.1 {shards[1].port} {buses[1]}")
        eventually(lambda: all(each.cluster("INFO")["cluster_state"] == "ok" for each in clients))
        yield [shard.url for shard in shards]


def test_on_a_cluster_nodes_count_together_and_hear_each_other(cluster):
    limit, callers = Limit("few", 3, 600), [uuid4().hex for _ in range(8)]

    async def allowed_through(url):
        await probe(url)
        async with connect(url) as client, aclosing(RedisLimiter(client, url)) as limiter:
            waits = await asyncio.gather(*(limiter.take(limit, whom) for whom in callers * 2))
        return waits.count(0)

    assert [asyncio.run(allowed_through(url)) for url in cluster] == [16, 8]
    assert asyncio.run(first_heard(cluster[0], (cluster[1], Update("s", 1)))) == Update("s", 1)


@pytest.mark.parametrize(
    "without", [None, "resetchannels", "resetkeys", "-publish", "-subscribe", "-@scripting"]
)
def test_a_user_who_lacks_a_right_is_stopped_at_the_start(redis, without):
    user = uuid4().hex
    with Client.from_url(redis.url) as admin:
        rights = f"on >secret ~tabletale:* &tabletale:* +@all {without or ''}"
        admin.execute_command("ACL", "SETUSER", user, *rights.split())
    probing = probe(redis.url.replace("//", f"//{user}:secret@"))
    if without is None:
        asyncio.run(probing)
    else:
        with pytest.raises(SetupError, match=r"^Redis refused: .*permission"):
            asyncio.run(probing)
