"""No notice is lost with a node, and none is sent twice by nodes that live."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from standardwebhooks import Webhook

from tests.support.apps import App
from tests.support.client import Party, http, ok
from tests.support.receivers import LOOPBACK, Receiver
from tests.support.servers import eventually
from tests.support.stores import sql

SOLO = "with-sword-heavy-in-hand"


def test_a_node_is_killed_between_commit_and_delivery(start_server, new_store, thorough):
    node = start_server(**new_store(), webhook_allow=LOOPBACK)
    with closing(Receiver()) as receiver:
        app = App(node)
        hook = app.hook(receiver.url, events=["session.started"])
        receiver.may_answer.clear()
        parties = [Party(node, SOLO, 1, app.headers()) for _ in range(4)]
        # One notice is on its way when the node dies, and the rest have only been committed.
        parties[0].start()
        (on_its_way,) = receiver.wait_for("session.started")
        for party in parties[1:]:
            party.start()
        node.kill()
        receiver.got.clear()
        receiver.may_answer.set()
        if not thorough:
            # As if its claim had run out.
            sql(node, "UPDATE tabletale_deliveries SET due_at = 1 WHERE claim IS NOT NULL")
        node.start()

        assert [each["status"] for each in app.settled(hook)] == ["delivered"] * 4
        told = [Webhook(hook["secret"]).verify(each.body, each.headers) for each in receiver.got]
        assert {e["data"]["session"] for e in told} == {e.created["id"] for e in parties}
        assert on_its_way.id in {each.id for each in receiver.got}


def test_two_nodes_share_one_push_key_and_send_each_notice_once(start_server, postgres):
    settings = {"database_url": postgres.new_database(), "webhook_allow": LOOPBACK}
    nodes = [start_server(**settings), start_server(**settings)]
    with closing(Receiver()) as receiver, ThreadPoolExecutor(8) as pool:
        one, other = pool.map(lambda node: ok(http.get(f"{node.url}/v1/push-key")), nodes)
        assert one == other
        app = App(nodes[0])
        hook = app.hook(receiver.url, events=["session.started"])
        parties = pool.map(
            lambda node: Party(node, SOLO, 1, app.headers()).start(), nodes[::-1] * 30
        )
        expected = Counter(party.created["id"] for party in parties)
        eventually(lambda: len(receiver.got) >= len(expected))
        app.settled(hook)
        assert Counter(each.data["session"] for each in receiver.got) == expected
