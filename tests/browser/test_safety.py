"""The safety tools, as two people at the table see them."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.support.client import Party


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
    ana.sees("Ana: [removed]")
    assert "cruel" not in ana.page.content()


def test_a_rewind_is_asked_for_from_the_event_and_crosses_it_out(site, new_device):
    party = Party(site).start()
    party.host.send("add_setting", text="It is always raining.")
    ana = new_device().sit(party.host)
    pick(ana, "It is always raining.")
    ana.button("Rewind to before this").click()
    ana.sees("yet to vote")
    for player in party.players[1:]:
        player.vote()
    expect(ana.page.locator(".undone").first).to_contain_text("It is always raining.")
    expect(ana.page.locator(".pane.cloth")).not_to_contain_text("It is always raining.")
