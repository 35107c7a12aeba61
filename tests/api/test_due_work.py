"""Bots and timers, which act with nobody connected."""

from domain.core.sentences import milliseconds
from tests.faults.scenes import ready_to_speak
from tests.support.client import Party, ok
from tests.support.servers import eventually
from tests.support.stores import sql


def count(player, type):
    return sum(event["data"]["type"] == type for event in player.events())


def with_two_bots(server):
    party = Party(server, seats=1)
    party.host.send("add_bot")
    party.host.send("add_bot")
    return party.start().host


def test_bots_move_once_on_two_nodes_and_then_wait_for_the_person(server, other_node):
    host = with_two_bots(server)
    eventually(lambda: host.on(other_node).view()["waiting_on"] == [0])
    assert [count(host, each) for each in ("PromptAnswered", "CharacterCreated", "WantSet")] == [
        2,
        2,
        2,
    ]


def test_bots_go_along_with_votes(server):
    host = with_two_bots(server)
    host.send("pause")
    host.send("abandon", ask_everyone=True)
    eventually(lambda: host.view()["status"] == "ended")
    assert ok(host.get("/audit"))["rules"] == "ok"


def test_bots_carry_on_after_a_crash(new_store, start_server):
    server = start_server(**new_store(), bot_pace_ms=600_000)
    host = with_two_bots(server)
    server.kill()
    # The move is due at once on the new node, unless the old one had already put it off.
    sql(server, "UPDATE tabletale_heads SET due_at = 1 WHERE due_at IS NOT NULL")
    server.settings["bot_pace_ms"] = 1
    server.start()
    eventually(lambda: count(host, "CharacterCreated") == 2)


def test_a_timer_fires_once_with_two_nodes_and_nobody_connected(server, other_node):
    speaker = ready_to_speak(server, 0.005)
    started = speaker.send("start_turn", action="rant")["events"][-1]
    assert started["data"]["timer"]["milliseconds"] == 300
    eventually(lambda: count(speaker.on(other_node), "TimerExpired"))
    assert speaker.refused("pitch") == (409, "not_offered")
    assert count(speaker, "TimerExpired") == 1


def test_a_timer_fires_after_a_restart(new_store, start_server):
    server = start_server(**new_store())
    speaker = ready_to_speak(server, 0.02)
    speaker.send("start_turn", action="rant")
    server.kill()
    server.start()
    assert eventually(lambda: count(speaker, "TimerExpired")) == 1


def test_a_view_gives_the_deadline_and_a_pause_moves_it(server):
    def deadline_and_now():
        view = speaker.view()
        timer = next(each for each in view["board"] if each["type"] == "timer")
        return milliseconds(timer["deadline"]), milliseconds(view["now"])

    speaker = ready_to_speak(server, 100)
    speaker.send("start_turn", action="rant")
    paused = milliseconds(speaker.send("pause")["events"][0]["at"])
    deadline, now = deadline_and_now()
    assert now == paused
    resumed = milliseconds(speaker.send("resume")["events"][0]["at"])
    assert deadline_and_now()[0] == deadline + resumed - paused
