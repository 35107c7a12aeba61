"""The safety tools, as two people at the table see them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.support.client import Party

TRIES_OF_ANY_REQUEST = 5


def pick(device, words):
    device.page.get_by_role("log").locator(".line", has_text=words).get_by_role("button").click()


def test_one_tap_raises_the_x_card_and_anyone_resumes(site, new_device):
    party = Party(site).start()
    ana, ben = new_device().sit(party.host), new_device(PHONE).sit(party.players[1])
    ben.button("X-card").tap()
    expect(ana.page.get_by_role("alert").filter(has_text="Someone raises")).to_be_visible()
    ben.button("Name a topic").tap()
    form = ben.form("x_card")
    form.get_by_role("textbox").fill("drowning")
    ben.submit(form)
    ana.sees("Someone raises the X-card: drowning.")
    ana.button("Resume").click()
    ben.sees("Your move")
    ben.button("Safety").tap()
    ben.page.get_by_role("button", name="Go gently").tap()
    ana.sees("Someone shows yellow")


def test_struck_words_leave_every_screen(site, new_device):
    party = Party(site).start()
    party.host.send("narrate", text="Something cruel.")
    ana, ben = new_device().sit(party.host), new_device().sit(party.players[1])
    pick(ben, "Something cruel.")
    ben.button("Strike its words").click()
    ben.sees("for everyone and for good")
    assert "cruel" in party.host.events()[-1]["text"]
    ben.button("Delete them").click()
    ana.sees("Ana: [removed]")
    assert "cruel" not in ana.page.content()


def test_a_rewind_is_asked_for_from_the_event_and_crosses_it_out(site, new_device):
    party = Party(site).start()
    party.host.send("add_setting", text="It is always raining.")
    party.players[1].send("add_line", topic="spiders")
    ana = new_device().sit(party.host)
    pick(ana, "It is always raining.")
    ana.button("Rewind to before this").click()
    ana.sees("yet to vote")
    for player in party.players[1:]:
        player.vote()
    expect(ana.page.locator(".undone").first).to_contain_text("It is always raining.")
    expect(ana.page.locator(".undone", has_text="spiders")).to_have_count(0)
    ana.sees("A line is drawn: spiders.")
    assert not re.search(r"event \d", ana.page.locator("main").text_content())
    expect(ana.page.locator(".pane.cloth")).not_to_contain_text("It is always raining.")


def test_the_x_card_is_seen_and_can_be_raised_with_the_menu_open(site, new_device):
    party = Party(site).start()
    version = party.host.send("narrate", text="Something cruel.")["version"]
    ben = new_device(PHONE).sit(party.players[1])
    ben.button("Menu").tap()
    party.players[2].send("x_card", version=version)
    expect(ben.page.get_by_role("alert")).to_contain_text("Something cruel")
    ben.button("Resume").tap()
    ben.sending(ben.button("X-card").tap)
    ben.button("Close").tap()
    expect(ben.page.locator(".flagged")).to_contain_text("Something cruel.")


@pytest.mark.parametrize("page", ["recap", "replay"])
def test_looking_back_has_the_x_card_and_loses_struck_words(page, site, new_device):
    party = Party(site).start()
    version = party.host.send("add_setting", text="Something cruel.")["version"]
    ben = new_device(PHONE).sit(party.players[1])
    ben.page.goto(f"./#/{page}/{party.created['id']}")
    if page == "replay":
        ben.page.get_by_role("slider").press("End")
    ben.sees("Something cruel.")
    ben.button("X-card").tap()
    expect(ben.page.get_by_role("alert")).to_be_in_viewport()
    party.players[2].send("strike", version=version)
    expect(ben.page.locator("body")).not_to_contain_text("cruel")
    ben.check_readable()


def test_only_words_can_be_struck_and_a_struck_veil_is_gone(site, new_device):
    party = Party(site).start()
    version = party.host.send("add_veil", topic="surgery")["version"]
    party.host.send("fast_forward")
    ben = new_device(PHONE).sit(party.players[1])
    pick(ben, "fast-forward")
    expect(ben.button("X-card this")).to_be_visible()
    expect(ben.button("Strike its words")).to_have_count(0)
    ben.button("Safety").tap()
    ben.sees("Veils: only off screen")
    party.host.send("strike", version=version)
    expect(ben.page.get_by_text(re.compile("Veils: only|A veil is drawn"))).to_have_count(0)


def test_publishing_during_play_warns_and_leaves_a_sign(site, new_device):
    party = Party(site).start()
    ana, ben = new_device(PHONE).sit(party.host), new_device(PHONE).sit(party.players[1])

    def ask():
        ana.button("Menu").tap()
        ana.page.get_by_text("Share the story").tap()
        ana.sees("everything written from now on will be public")
        ana.sending(ana.button("Ask to publish").tap)
        ben.sees("everything written from now on will be public")
        party.players[2].vote()

    ask()
    ben.button("No").tap()
    ana.sees("Not agreed")
    ask()
    ben.button("Yes").tap()
    for device in (ana, ben):
        expect(device.page.locator(".banner.public")).to_be_in_viewport()
    ben.button("Make private").tap()
    expect(ana.page.locator(".banner.public")).to_have_count(0)


def test_the_owner_of_a_struck_character_is_asked_its_questions_again(site, new_device):
    party = Party(site).start()
    creating = party.host.action("create_character")
    made, questions = party.host.send(**creating["example"]), creating["schema"]["properties"]
    ana = new_device(PHONE).sit(party.host)
    party.players[1].send("strike", version=made["events"][0]["version"])
    pick(ana, re.compile(r"^Ana plays .*\[removed\]"))
    for name, words in (("name", "Wren"), ("desire", "to go home")):
        form = ana.page.get_by_role("form", name="Enter the words again").first
        form.get_by_label(questions[name]["description"]).fill(words)
        ana.submit(form)
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    expect(ana.page.get_by_role("log")).to_contain_text(re.compile("Ana plays Wren.*to go home"))


def test_an_x_card_that_is_raised_with_no_connection_arrives(site, new_device):
    party = Party(site).start()
    ben = new_device(PHONE).sit(party.players[1])
    ben.allow("net::ERR_")
    ben.context.set_offline(True)
    ben.sees("Reconnecting")
    failed = []
    ben.page.on("requestfailed", lambda it: it.url.endswith("/commands") and failed.append(it))
    ben.button("X-card").tap()
    # A click goes only to what nothing covers.
    ben.page.get_by_text("This goes as soon as").click(trial=True)
    ben.until(lambda: len(failed) > TRIES_OF_ANY_REQUEST)
    ben.context.set_offline(False)
    ben.sees("Someone raises the X-card")
    expect(ben.page.get_by_text("This goes as soon as")).to_have_count(0)
