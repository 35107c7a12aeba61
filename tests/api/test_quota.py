"""The limit on bytes written."""

import asyncio
import sys
from contextlib import closing

from api.rest import gate, quota
from infra.memory import MemoryLimiter
from services.ports import Limit
from tests.support.client import Party, bearer, http, ok, problem
from tests.support.servers import Server

PASSAGE = {"type": "narrate", "text": "x" * 50_000}

_WITH_SMALLER_QUOTAS = """
from api.cli.main import main
from api.rest import gate
gate.BYTES_PER_ADDRESS = gate.Limit("bytes", 520_000, 600)
gate.BYTES_PER_KEY = gate.Limit("bytes-key", 1_020_000, 600)
main()
"""


def passages_taken(post):
    for taken in range(100):
        if not (reply := post()).is_success:
            assert problem(reply) == (429, "rate_limited")
            assert 0 < int(reply.headers["retry-after"]) <= 600
            return taken
    return None


def test_an_address_and_a_key_each_have_a_quota_past_which_safety_still_works(new_store):
    program = [sys.executable, "-c", _WITH_SMALLER_QUOTAS]
    settings = {"rate_limits": "on", "trusted_proxies": "127.0.0.1", "open": "create"}
    with closing(Server(program, **new_store(), **settings)) as server:
        key = server.new_key()
        first, second = (Party(server, headers=each).start() for each in (None, bearer(key)))
        writer, neighbour = ({"X-Forwarded-For": f"198.51.100.{n}"} for n in (15, 16))
        assert passages_taken(lambda: first.host.post(PASSAGE, writer)) == 10
        assert problem(second.host.post(PASSAGE, writer))[0] == 429
        creating = f"{server.url}/v1/games/fall/sessions"
        assert problem(http.post(creating, json={"name": "Ana"}, headers=writer))[0] == 429
        ok(first.host.post(PASSAGE, neighbour))

        ok(first.host.get(headers=writer))
        ok(first.host.post({"type": "erase_me"}, writer))
        short = {"type": "narrate", "text": "Hi."}
        taken = passages_taken(lambda: first.players[1].post(short, writer))
        assert taken == gate.SMALL_BODIES_PAST_QUOTA.requests

        as_app = writer | bearer(key) | {"Tabletale-Seat": "0"}
        assert passages_taken(lambda: second.host.post(PASSAGE, as_app)) == 20


def test_small_bodies_are_all_counted_in_few_calls_to_the_limiter():
    class Counting(MemoryLimiter):
        calls = 0

        async def take(self, *terms):
            self.calls += 1
            return await super().take(*terms)

    async def taken(limiter):
        bytes_quota, limit = quota.ByteQuota(limiter), Limit("bytes", 2**20, 600)
        return [await bytes_quota.take(limit, "one", 44) for _ in range(10_000)].count(0)

    limiter = Counting()
    assert 2**20 // 300 <= asyncio.run(taken(limiter)) < 2**20 // 300 + 110
    assert limiter.calls < 40
