"""The database goes back to an earlier state under a running node, or has a hole already."""

import subprocess
from contextlib import closing

from tests.faults.scenes import events_of_type
from tests.support.client import Party, Player, join, ok, problem
from tests.support.servers import eventually, postgres_programs
from tests.support.stores import connect, lose_events, past_any_pooler, url_of


def back_up(server, folder):
    """Gives the way to restore it."""
    url, programs = url_of(server), postgres_programs()
    if url.startswith("sqlite"):

        def copy(source, target):
            with closing(connect(source)) as one, closing(connect(target)) as other:
                one.backup(other)

        copy(url, f"sqlite:///{folder}/backup.db")
        return lambda: copy(f"sqlite:///{folder}/backup.db", url)
    url = past_any_pooler(server)
    dump = subprocess.run([programs / "pg_dump", "-Fc", url], capture_output=True, check=True)
    restore = [programs / "pg_restore", "--clean", "--single-transaction", f"--dbname={url}"]
    # It may lose a deadlock with the node's reads.
    return lambda: eventually(lambda: not subprocess.run(restore, input=dump.stdout).returncode)


def test_after_a_restore_a_node_says_so_ends_streams_and_goes_on_from_the_log(
    new_store, start_server, tmp_path
):
    node = start_server(**new_store())
    party, lobby = Party(node).start(), Party(node, seats=1)
    kept = party.host.send("narrate", text="Kept.")["version"]
    restore = back_up(node, tmp_path)
    lost = Player(node, ok(join(node, lobby.created["join_code"], "Lost")))
    lost.view()
    for _ in range(5):
        last = party.host.send("narrate", text="Lost.")["version"]

    with party.host.stream(after=last) as stream:
        restore()
        assert list(stream) == []
    assert "dropping the cache" in node.log
    eventually(lambda: party.host.get().is_success)
    assert party.host.send("narrate", text="After.")["version"] == kept + 1
    told = [each["text"].split()[-1] for each in events_of_type(party.host, "Narrated")]
    assert told == ["Kept.", "After."]
    # The next player is seated at the version that the lost token was made for.
    assert ok(join(node, lobby.created["join_code"], "New"))["seat"] == lost.seat
    assert problem(lost.get()) == (401, "unauthorized")


def test_a_command_on_a_log_that_has_gone_back_is_never_acknowledged_past_its_end(
    new_store, start_server
):
    node = start_server(**new_store())
    host = Party(node).start().host
    kept = host.view()["version"]
    host.send("narrate", text="Lost.")
    # A later event elsewhere keeps the node from noticing by itself.
    Party(node, seats=1)
    lose_events(node, f"originator_version > {kept}")
    refused = host.post({"type": "narrate", "text": "Never stored."})
    assert problem(refused) == (503, "unavailable")
    assert "earlier state" in refused.json()["detail"]
    assert host.send("narrate", text="After.")["version"] == kept + 1


def test_a_session_with_a_hole_gets_a_clear_error_and_harms_no_other(new_store, start_server):
    node = start_server(**new_store())
    broken, whole = Party(node).start(), Party(node).start()
    for _ in range(3):
        last = broken.host.send("narrate", text="Words.")["version"]
    broken.agree("abandon", ask_everyone=True)
    node.stop()
    id = broken.created["id"]
    lose_events(node, f"originator_id = '{id}' AND originator_version = {last - 1}")
    node.start()
    replies = [broken.host.get(path) for path in ("", "/events", "/stream", "/export", "/recap")]
    for reply in (*replies, broken.host.post({"type": "erase_me"})):
        assert problem(reply) == (409, "log_broken")
        assert f"event {last - 1}" in reply.json()["detail"]
    assert node.log.count("has a hole") == 1
    whole.host.send("narrate", text="Unharmed.")
    pruned = node.run("prune", "--idle-days", 0, "--erase-after-days", 0)
    assert (pruned.returncode, id in pruned.stderr) == (1, True)
    assert whole.host.view()["status"] == "ended"
