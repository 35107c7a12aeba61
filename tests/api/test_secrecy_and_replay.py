import pytest

from tests.support.client import Party, ok, problem
from tests.support.stores import everything_stored, sql


def hand(player):
    deck = player.view()["state"]["decks"]["main"]
    return [each["card"] for each in deck["held"] if each["seat"] == player.seat]


def all_that_is_shown(player):
    version = player.view()["version"]
    pages = [player.get(at=at) for at in range(1, version + 1)]
    pages += [player.get("/events", limit=1000)]
    pages += [player.get("/recap", format=format) for format in ("json", "markdown", "html")]
    return "".join(page.text for page in pages)


def test_no_output_shows_another_hand_the_seed_or_a_salt(server):
    party = Party(server).dealt()
    ana, ben, _ = party
    cards = hand(ana)
    assert len(cards) == 2
    assert all(f'"{card}"' in all_that_is_shown(ana) for card in cards)
    shown = all_that_is_shown(ben) + all_that_is_shown(party.watcher())
    assert not any(f'"{card}"' in shown for card in cards)

    party.agree("propose_ending")
    export = ok(ben.get("/export"))
    withheld = [export["seed"], *(event["salt"] for event in export["events"])]
    withheld += [words["salt"] for event in export["events"] for words in event["words"]]
    shown += all_that_is_shown(ben)
    assert not any(secret in shown for secret in withheld)
    assert all(f'"{card}"' in ben.get("/events", open="true", limit=1000).text for card in cards)


def test_tokens_and_codes_are_neither_stored_nor_logged(server):
    party = Party(server, headers={"Idempotency-Key": "a-key-that-seals-the-tokens"}).start()
    party.host.send("narrate", text="Words for the table only.")
    secrets = [each.token for each in party] + ["a-key-that-seals-the-tokens"]
    secrets += [
        party.created[code].replace("-", dash)
        for code in ("join_code", "watch_code")
        for dash in ("", "-")
    ]
    stored = everything_stored(server)
    assert b"Words for the table only." in stored
    assert not any(secret.encode() in stored for secret in secrets)
    assert "send_command" in server.log
    assert not any(secret in server.log for secret in [*secrets, "for the table only"])


def test_the_log_opens_only_to_seats_and_only_after_the_end(server):
    party = Party(server).dealt()
    for path in ("", "/events", "/recap", "/export", "/audit"):
        assert problem(party.host.get(path, open="true")) == (409, "log_closed")
    party.agree("propose_ending")
    assert problem(party.watcher().get("/export")) == (403, "watcher")


def test_an_abandoned_game_opens_only_if_every_seat_agreed(server):
    ended_by_host, agreed = Party(server).dealt(), Party(server).dealt()
    ended_by_host.host.send("abandon")
    assert ended_by_host.host.view()["outcome"]["result"] == "abandoned"
    assert problem(ended_by_host.host.get("/export")) == (409, "log_closed")
    assert ended_by_host.host.refused("narrate", text="Wait.") == (409, "ended")

    ana, ben, cleo = agreed
    ben.send("abandon")
    ana.vote()
    assert ana.view()["status"] == "playing"
    cleo.vote()
    assert ok(ana.get("/audit"))["ok"]


def test_replay_gives_exactly_what_the_viewer_had(server, other_node):
    party, views = Party(server).start(), []
    party.play_until(lambda view: views.append(view) or len(views) > 45)
    for then in views:
        again = party.host.on(other_node).view(at=then["version"])
        assert {**again, "actions": []} == {**then, "actions": []}
    assert problem(party.host.get(at=10_000)) == (404, "not_found")


@pytest.mark.parametrize(
    "change", ["UPDATE tabletale_events SET topic = 'x'", "DELETE FROM tabletale_events"]
)
def test_the_database_refuses_to_change_an_event(server, change):
    Party(server, seats=1)
    with pytest.raises(Exception, match="append-only"):
        sql(server, change)


def test_an_audit_notices_words_that_went_with_no_logged_erasure(server):
    party = Party(server).dealt()
    party.agree("propose_ending")
    sql(
        server,
        f"DELETE FROM tabletale_words WHERE session = '{party.created['id']}' AND version = 2",
    )
    report = ok(party.host.get("/audit"))
    assert (report["ok"], report["words"], report["version"]) == (False, "failed", 2)
