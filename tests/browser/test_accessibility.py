"""Every page against all of axe's default rules, and a move made with the keyboard alone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.support.client import Party


def check(device, ready):
    device.sees(ready)
    device.check_readable()
    violations = Axe().run(device.page).response["violations"]
    assert not [
        (each["id"], node["html"], node["failureSummary"])
        for each in violations
        for node in each["nodes"]
    ]


@pytest.mark.parametrize(
    ("screen", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_axe_finds_nothing(screen, scheme, site, finished, new_device):
    device, party = new_device(screen, color_scheme=scheme), Party(site)
    device.allow("409")  # Another test's person may have adopted the finished table's seat.
    check(device.sit(party.host), "How it is played")
    party.dealt().players[1].send(**party.players[1].action("propose_scene")["example"])
    check(device, "yet to vote")
    device.button("Safety").click()
    check(device, "Fast-forward past this")
    check(device.sit(finished.host), "Check this game")
    pages = {
        "./#/": "Desperate people",
        "./#/games/fall": "Open the table",
        "./#/join": "Pull up a chair",
        f"./#/recap/{finished.created['id']}": "The cast",
        f"./#/replay/{finished.created['id']}": "Gathering",
        "./#/analytics/fall": "How it ends",
    }
    for address, ready in pages.items():
        device.page.goto(address)
        check(device, ready)


def test_a_vote_is_cast_by_keyboard_and_focus_stays_near(site, new_device):
    party = Party(site).dealt()
    party.players[1].send(**party.players[1].action("propose_scene")["example"])
    ana = new_device().sit(party.host)
    ana.page.locator(".moves").focus()
    for key in ("Tab", "Enter"):
        ana.page.keyboard.press(key)
    ana.sees(f"{party.host.view()['seats'][0]['character']} votes yes.")
    expect(ana.page.locator(".moves")).to_be_focused()
