"""A request takes effect, and whoever made it is never told."""

from contextlib import closing
from types import SimpleNamespace
from uuid import uuid4

import httpx
import pytest

from tests.faults.relays import HttpRelay, PostgresRelay
from tests.faults.scenes import events_of_type, ready_to_speak
from tests.support.client import Party, Player, http, join, ok, problem
from tests.support.servers import Server, eventually
from tests.support.stores import sql


@pytest.fixture(scope="module")
def stack(own_postgres):
    database = own_postgres.new_database()
    with (
        closing(PostgresRelay(database)) as relay,
        closing(Server(database_url=relay.url)) as node,
    ):
        directly = SimpleNamespace(settings={"database_url": database})
        yield SimpleNamespace(relay=relay, node=node, directly=directly)


@pytest.fixture
def relay(stack):
    stack.relay.lost.clear()
    yield stack.relay
    stack.relay.is_down = False
    eventually(lambda: http.get(f"{stack.node.url}/readyz").is_success)


def times_stored(stack, text):
    return len(sql(stack.directly, f"SELECT 1 FROM tabletale_words WHERE text = '{text}'"))


def keyed():
    return {"Idempotency-Key": uuid4().hex}


def until_answered(send):
    return ok(eventually(lambda: (reply := send()).status_code != 503 and reply))


def test_a_node_finds_out_that_its_commit_happened_even_with_no_key(stack, relay):
    host, text = Party(stack.node).start().host, uuid4().hex
    relay.lose_reply_to(text)
    reply = host.send("narrate", text=text)
    assert len(relay.lost) == 1
    assert events_of_type(host, "Narrated") == reply["events"]
    assert times_stored(stack, text) == 1


def test_a_command_that_got_503_but_was_committed_is_not_repeated(stack, relay, start_server):
    host, text = Party(stack.node).start().host, uuid4().hex
    other, request = start_server(**stack.directly.settings), {"type": "narrate", "text": text}
    key = keyed()
    with host.stream(after=host.view()["version"]) as stream:
        relay.lose_reply_to(text, and_stay_down=True)
        assert problem(host.post(request, key)) == (503, "unavailable")
        assert (len(relay.lost), times_stored(stack, text)) == (1, 1)

        reply = ok(host.on(other).post(request, key))
        relay.is_down = False
        assert [next(stream)[1]] == reply["events"]
    assert until_answered(lambda: host.post(request, key)) == reply
    assert events_of_type(host, "Narrated") == reply["events"]


def test_a_retried_create_and_join_give_tokens_for_what_was_committed(stack, relay):
    def after_a_lost_commit(name, send):
        relay.lose_reply_to(name, and_stay_down=True)
        assert problem(send()) == (503, "unavailable")
        assert times_stored(stack, name) == 1
        relay.is_down = False
        return Player(stack.node, until_answered(send))

    node, names, keys = stack.node, [uuid4().hex, uuid4().hex], [keyed(), keyed()]
    url = f"{node.url}/v1/games/fall/sessions"
    host = after_a_lost_commit(
        names[0], lambda: http.post(url, json={"name": names[0]}, headers=keys[0])
    )
    guest = after_a_lost_commit(
        names[1], lambda: join(node, host.joined["join_code"], names[1], keys[1])
    )
    assert [each.view()["you"]["seat"] for each in (host, guest)] == [0, 1]
    assert [times_stored(stack, name) for name in names] == [1, 1]


def test_a_timer_whose_commit_was_not_answered_fires_once(stack, relay):
    speaker = ready_to_speak(stack.node, time_scale=0.005)
    relay.lose_reply_to("TimerExpired")
    speaker.send("start_turn", action="rant")
    eventually(lambda: relay.lost)
    speaker.send("pause")
    assert len(events_of_type(speaker, "TimerExpired")) == 1


def test_a_client_that_lost_the_http_reply_gets_it_again(stack):
    host, text = Party(stack.node).start().host, uuid4().hex
    request = {"type": "narrate", "text": text}, keyed()
    with closing(HttpRelay(stack.node.url)) as to_node:
        to_node.lose_reply_to(text)
        with pytest.raises(httpx.TransportError):
            host.on(to_node).post(*request)
        assert times_stored(stack, text) == 1
        reply = ok(host.on(to_node).post(*request))
    assert events_of_type(host, "Narrated") == reply["events"]
