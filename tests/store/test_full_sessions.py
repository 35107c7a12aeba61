"""A full session never loses the right to erase, strike or stop."""

import sys
from contextlib import closing

import pytest

from tests.support.client import Party, ok, problem
from tests.support.servers import Server

MOST_STORED_BYTES = 1_000_000

_WITH_SMALLER_LIMITS = f"""
from api.cli.main import main
from services.log import writer
writer.MOST_EVENTS, writer._EVENTS_KEPT_FOR_CLOSING = 30, 20
writer.MOST_STORED_BYTES = {MOST_STORED_BYTES}
main()
"""


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"
    with closing(Server([sys.executable, "-c", _WITH_SMALLER_LIMITS], database_url=url)) as running:
        yield running


def until_full(player, command, then=lambda: None):
    """Gives how many times the command was taken."""
    for taken in range(100):
        if not (reply := player.post(command)).is_success:
            assert problem(reply) == (409, "session_full")
            return taken
        then()
    raise AssertionError("the log grows without end")


@pytest.mark.parametrize("by_vote", [False, True])
def test_one_seat_cannot_use_up_the_others_rights_or_its_own(node, by_vote):
    party = Party(node).start()
    ana, ben, cleo = party
    said = ben.send("narrate", text="To be struck.")["version"]
    until_full(cleo, {"type": "narrate", "text": "Filling."})
    until_full(cleo, {"type": "abandon"}, lambda: ana.vote("no"))
    assert until_full(cleo, {"type": "erase_me"}) == 1

    ana.send("strike", version=said)
    ben.send("erase_me")
    if by_vote:
        party.agree("abandon", ask_everyone=True)
        assert ok(ana.get("/audit"))["rules"] == "ok"
    else:
        ana.send("abandon")
    assert ana.view()["status"] == "ended"


def test_the_size_limit_counts_bytes(node):
    passage = "🎲" * 50_000
    taken = until_full(Party(node).start().host, {"type": "narrate", "text": passage})
    assert taken == MOST_STORED_BYTES // len(passage.encode())
