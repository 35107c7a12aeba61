"""The replay, the public link and the charts of a finished game."""

from playwright.sync_api import expect

from tests.support.client import Party, Player, bearer, http, ok
from tests.support.servers import eventually


def test_the_replay_scrubs_and_opens_secrets(finished, new_device):
    ana = new_device().sit(finished.host)
    ana.page.get_by_role("link", name="Watch the replay").click()
    ana.sees("Gathering")
    scrubber = ana.page.get_by_role("slider")
    scrubber.fill("16")
    hidden_hands = ana.page.locator(".is-cards[data-seat] .back")
    expect(hidden_hands.first).to_be_visible()
    ana.page.get_by_label("Show every secret").check()
    expect(hidden_hands).to_have_count(0)
    scrubber.press("End")
    ana.sees(finished.host.view()["outcome"]["text"])


def test_a_stranger_replays_a_published_story_until_it_is_revoked(finished, new_device):
    ana, stranger = new_device().sit(finished.host), new_device()
    ana.button("Ask to publish").click()
    ana.sees("yet to vote")
    for player in finished.players[1:]:
        player.vote()
    stranger.page.goto(ana.page.get_by_label("Public replay link").input_value())
    stranger.page.get_by_role("slider").press("End")
    stranger.sees(finished.host.view()["outcome"]["text"])
    stranger.allow("404")
    ana.button("Revoke the public link").click()
    expect(ana.button("Ask to publish")).to_be_visible()
    stranger.sees("has been revoked")
    stranger.page.reload()
    stranger.sees("has been revoked")


def test_struck_words_leave_a_strangers_open_replay(site, new_device):
    party, stranger = Party(site).start(), new_device()
    version = party.host.send("add_setting", text="Something cruel.")["version"]
    party.host.send("publish")
    for player in party.players[1:]:
        player.vote()
    stranger.page.goto(f"./#/published/{party.host.view()['published'].rpartition('/')[2]}")
    stranger.page.get_by_role("slider").press("End")
    stranger.sees("Something cruel.")
    party.players[2].send("strike", version=version)
    stranger.sees("[removed]")
    expect(stranger.page.locator("body")).not_to_contain_text("cruel")


def test_the_charts_show_the_servers_figures(site, finished, new_device):
    url = f"{site.url}/v1/analytics/games/fall"
    result = finished.host.view()["outcome"]["result"]
    times = eventually(lambda: ok(http.get(url))["outcomes"][result])
    ana = new_device()
    ana.page.goto("./#/analytics")
    ana.page.get_by_role("link", name="Fall", exact=True).click()
    ending = finished.host.view()["outcome"]["text"].removesuffix(".")
    expect(ana.page.get_by_role("listitem").filter(has_text=ending)).to_contain_text(f"({times})")
    ana.check_readable()
    ana.page.get_by_label("Players").select_option("bots")
    ana.sees("No such table has ended yet.")


def test_a_rematch_that_has_closed_is_not_joined_unawares(site, new_device):
    party = Party(site).start()
    party.host.send("abandon")
    url, asker = f"{site.url}{party.created['url']}/rematch", bearer(party.players[1].token)
    opener = Player(site, ok(http.post(url, json={"game": "pyrewaltz"}, headers=asker)))
    ana = new_device().sit(party.host)
    ana.allow("404")
    ana.sees("Ben has a table for Pyrewaltz")
    opener.send("leave")
    ana.button("Join the next game").click()
    ana.sees("That table has changed")
    expect(ana.button("Play again")).to_be_visible()
    new_device().sit(opener).sees("It closed before its game began")


def test_a_bot_that_stood_in_leaves_its_players_seat_free_at_the_rematch(site, new_device):
    party = Party(site).start()
    party.host.send("seat_bot", seat=1), party.host.send("abandon")
    ana = new_device().sit(party.host)
    ana.button("Play again").click()
    ana.page.wait_for_url(lambda url: party.created["id"] not in url)
    expect(ana.page.locator(".seats li")).to_have_count(1)
