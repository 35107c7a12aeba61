"""In the table's own votes, silence neither blocks nor consents."""

import pytest

from domain.mechanics.ballot import Vote
from domain.table.consent import Publish
from domain.table.publicity import withheld_words
from domain.table.seats import SeatBot
from services.audit import audit
from services.conformance.chained import ChainedSandbox
from services.conformance.table import Table


def started(seats=4):
    table = Table("fall", seats)
    table.send(0, "narrate")
    return table


def of_table(table):
    return table.session.now.table


@pytest.mark.parametrize("proposal", ["rewind", "publish", "abandon"])
def test_the_first_no_closes_it_and_says_so(proposal):
    table = started()
    table.send(1, proposal), table.vote({2: "no"})
    assert of_table(table).ballots == ()
    assert "Not agreed" in table.events(0)[-1]["text"]
    table.send(1, proposal)


def test_a_rewind_counts_neither_the_departed_nor_bots_nor_the_overdue():
    table = started()
    table.send(0, "set_pace", turn_seconds=60), table.send(0, "seat_bot", seat=1)
    table.send(0, "rewind"), table.send(2, "leave")
    while of_table(table).ballots:
        table.sandbox.do_due_work()
    events = [event["data"] for event in table.events(0)]
    passed_over = [(e["seat"], e["reason"]) for e in events if e["type"] == "VoterNotCounted"]
    assert passed_over == [(1, "bot"), (2, "left"), (3, "overdue")]
    assert events[-1]["type"] == "Rewound"


def test_a_seat_that_is_already_overdue_does_not_hold_up_a_new_vote():
    table = started(3)
    table.send(0, "set_pace", turn_seconds=60), table.sandbox.do_due_work()
    table.send(0, "add_setting"), table.send(1, "add_setting")
    table.send(0, "publish"), table.vote({1: "yes"})
    before = table.sandbox.now
    table.sandbox.do_due_work()
    assert (bool(of_table(table).published), table.sandbox.now) == (True, before)


@pytest.mark.parametrize(("absent", "opens"), [(True, False), (False, True)])
def test_an_abandoned_games_secrets_open_only_if_every_player_said_yes(absent, opens):
    table = started(3)
    if absent:
        table.send(0, "seat_bot", seat=2)
    table.send(1, "abandon"), table.vote()
    assert (table.view(0)["status"], table.view(0)["log_is_open"]) == ("ended", opens)


def test_one_player_can_take_over_when_all_the_others_have_vanished():
    table = started()
    table.send(3, "replace_host")
    assert of_table(table).host == 0
    table.sandbox.do_due_work()
    assert of_table(table).host == 3


def test_a_proposal_is_taken_back_only_by_its_proposer():
    table = Table("fall", 3).play_until(lambda state: state.phase == "between_scenes")
    table.send(1, "propose_scene"), table.send(1, "publish")
    assert "no open proposal" in table.refused(2, "withdraw")
    table.send(1, "withdraw")
    assert (len(table.state.ballots), of_table(table).ballots) == (1, ())
    table.send(1, "withdraw")
    assert "propose_scene" in table.offered(2)


def test_a_vote_quotes_the_moment_that_it_is_about_and_names_its_proposer():
    table = started(3)
    table.send(1, "narrate", text="The tide comes in over the causeway. " * 9)
    version = table.session.version
    table.send(2, "narrate"), table.send(2, "rewind", version=version)
    assert table.events(0)[-1]["text"] == (
        "Player 3 asks: Shall the game go back to"
        " “Player 2: The tide comes in over the causeway. The tide comes in over…”?"
    )


def as_release_one(sandbox, seat, command):
    sandbox.record(sandbox.session.decide_as_logged(seat, command, sandbox.now))


def test_a_link_that_a_bot_agreed_to_in_an_old_log_withholds_that_player():
    sandbox = ChainedSandbox("fall", 3)
    session = sandbox.session
    sandbox.send(0, SeatBot(2))
    as_release_one(sandbox, 0, Publish())
    [terms] = session.now.table.ballots
    assert terms.waiting == (1, 2)
    for seat in terms.waiting:
        as_release_one(sandbox, seat, Vote(terms.id, "yes"))
    assert [sandbox.words[digest] for digest in withheld_words(session)] == ["Player 3"]
    sandbox.play_out()
    assert audit(sandbox.export()).rules == "ok"


def test_an_old_vote_that_is_stuck_on_a_no_is_closed():
    sandbox = ChainedSandbox("fall", 3)
    as_release_one(sandbox, 0, Publish())
    as_release_one(sandbox, 1, Vote(sandbox.session.version, "no"))
    assert sandbox.session.now.table.ballots
    sandbox.do_due_work()
    assert not sandbox.session.now.table.ballots
    sandbox.play_out()
    assert audit(sandbox.export()).rules == "ok"


def test_a_late_player_who_speaks_and_vanishes_holds_up_a_vote_for_one_turn():
    table = started(3)
    table.send(0, "set_pace", turn_seconds=60), table.sandbox.do_due_work()
    table.send(2, "narrate")
    spoke_at = table.sandbox.now
    table.send(1, "replace_host"), table.sandbox.do_due_work()
    assert (of_table(table).host, table.sandbox.now - spoke_at) == (1, 60_000)


@pytest.mark.parametrize(("leaver", "host"), [(4, 1), (1, 0)], ids=["a voter", "the proposer"])
def test_only_its_proposer_ends_a_takeover_by_leaving(leaver, host):
    table = Table("it-wants-souls", 5)
    table.send(1, "replace_host"), table.vote({2: "yes"}), table.send(leaver, "leave")
    assert (of_table(table).host, of_table(table).ballots) == (host, ())


def test_with_no_pace_a_takeover_has_a_day_however_long_the_table_was_idle():
    table = started()
    table.wait(7 * 86_400)
    asked_at = table.sandbox.now
    table.send(1, "replace_host"), table.sandbox.do_due_work()
    assert (of_table(table).host, table.sandbox.now - asked_at) == (1, 86_400_000)


@pytest.mark.parametrize(
    ("proposal", "command", "fields"),
    [
        ("replace_host", "seat_bot", {"seat": 1}),
        ("replace_host", "reissue_seat", {"seat": 1, "new_player": True}),
        ("abandon", "reissue_seat", {"seat": 1, "new_player": True}),
        ("abandon", "reissue_seat", {"seat": 2, "new_player": True}),
    ],
)
def test_a_vote_does_not_outlive_the_player_behind_it(proposal, command, fields):
    table = Table("it-wants-souls", 5)
    table.send(1, proposal), table.vote({2: "yes"})
    assert of_table(table).ballots
    table.send(0, command, **fields)
    assert (of_table(table).ballots, of_table(table).host) == ((), 0)
