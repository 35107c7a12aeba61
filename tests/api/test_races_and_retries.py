from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from uuid import uuid4

import pytest

from tests.support.client import Party, http, join, ok, problem

LINE = {"type": "narrate", "text": "Once."}


def together(calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def key():
    return {"Idempotency-Key": str(uuid4())}


def test_simultaneous_votes_all_count(server, other_node):
    party = Party(server, seats=4).dealt()
    party.host.send("propose_scene")
    vote = {**party.players[1].action("vote")["example"], "choice": "yes"}
    voters = [each.on(node) for each, node in zip(party.players[1:], cycle([server, other_node]))]
    for reply in together([lambda each=each: each.post(vote) for each in voters]):
        ok(reply)
    assert party.host.action("frame_scene")
    assert problem(voters[0].post(vote)) == (409, "not_offered")


def test_racing_joins_never_share_a_seat(server, other_node):
    code = Party(server, seats=1).created["join_code"]
    replies = together([lambda node=node: join(node, code) for node in [server, other_node] * 4])
    assert sorted(each.json()["seat"] for each in replies if each.is_success) == [1, 2, 3]
    assert {problem(each) for each in replies if not each.is_success} == {(409, "table_full")}


def test_many_sessions_commit_together_though_some_conflict(server, other_node):
    hosts = [Party(server).start().host for _ in range(6)]
    calls = [
        partial(host.on(node).post, LINE) for host in hosts for node in [server, other_node] * 3
    ]
    for reply in together(calls):
        ok(reply)
    assert {host.view()["version"] for host in hosts} == {4 + 6}


def test_a_node_that_is_behind_judges_by_the_log(server, other_node):
    party = Party(server)
    party.host.on(other_node).view()
    party.start()
    assert ok(party.host.on(other_node).post(LINE))["version"] == 5
    assert party.host.view()["version"] == 5


def test_a_retry_gives_the_first_answer_on_any_node(server, other_node):
    host, retry = Party(server).start().host, key()
    replies = together(
        [lambda node=node: host.on(node).post(LINE, retry) for node in [server, other_node] * 3]
    )
    assert len({reply.content for reply in replies}) == 1
    assert host.view()["version"] == ok(replies[0])["version"] == 5


def test_a_retry_is_answered_though_the_rules_would_now_refuse_it(server):
    host, retry = Party(server).host, key()
    assert ok(host.post({"type": "start"}, retry)) == ok(host.post({"type": "start"}, retry))


def test_a_key_belongs_to_one_body_and_one_caller(server):
    ana, ben, _ = Party(server).start()
    retry = {"Idempotency-Key": "1"}
    ok(ana.post(LINE, retry))
    assert problem(ana.post({**LINE, "text": "Twice."}, retry)) == (422, "key_reused")
    assert ok(ben.post(LINE, retry))["version"] == 6


def test_a_refused_command_does_not_use_up_its_key(server):
    party, retry = Party(server), key()
    assert problem(party.host.post(LINE, retry)) == (409, "not_started")
    ok(party.start().host.post(LINE, retry))


@pytest.mark.parametrize("code", ["join_code", "watch_code"])
def test_a_retried_join_gives_the_same_token(server, other_node, code):
    party, retry = Party(server, seats=1), key()
    replies = together(
        [
            lambda node=node: join(node, party.created[code], headers=retry)
            for node in [server, other_node] * 2
        ]
    )
    assert len({ok(reply)["token"] for reply in replies}) == 1
    assert len(party.host.view()["seats"]) == 1 + (code == "join_code")


def test_without_a_token_the_key_must_be_long(server):
    short = {"Idempotency-Key": "1"}
    reply = http.post(f"{server.url}/v1/games/fall/sessions", json={"name": "Ana"}, headers=short)
    assert problem(reply) == (422, "invalid_shape")


def test_retries_hold_across_a_crash(new_store, start_server):
    server, creating, sending = start_server(**new_store()), key(), key()
    party = Party(server, headers=creating).start()
    first = ok(party.host.post(LINE, sending))
    server.kill()
    server.start()
    assert ok(party.host.post(LINE, sending)) == first
    assert Party(server, seats=1, headers=creating).created == party.created
    assert party.host.view()["version"] == first["version"]
