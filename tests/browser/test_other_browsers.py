"""The main flows in Firefox and WebKit, in a narrow window."""

import shutil
from contextlib import closing

import pytest

from tests.browser.parties import played_to, started
from tests.browser.webdriver import Firefox, WebKit
from tests.conftest import need
from tests.support.client import Party, Player, join, ok
from tests.support.servers import eventually

pytestmark = pytest.mark.thorough

BROWSERS = {
    "firefox": (Firefox, "firefox-esr", "firefox-esr"),
    "webkit": (WebKit, "WebKitWebDriver", "webkit2gtk-driver xvfb"),
}
STORY_BOX = "//form[@data-action='narrate']//textarea"


@pytest.fixture(scope="module", params=BROWSERS)
def other(request, tmp_path_factory):
    kind, program, packages = BROWSERS[request.param]
    need(shutil.which(program), kind.__name__, packages)
    with closing(kind(program, tmp_path_factory.mktemp(request.param))) as running:
        yield running


def sit(browser, player):
    joined = player.joined
    browser.goto(f"{player.server.url}/#/seat/{joined['game']}/{joined['id']}/{player.token}")


def test_a_table_is_opened_played_paused_and_read_back(site, other):
    other.goto(f"{site.url}/#/games/fall")
    other.type("//input[@autocomplete='nickname']", "Ana")
    other.press("Open the table")
    other.sees("Invite players")
    code = other.run("return document.querySelector('.code').textContent")
    ben, _ = (Player(site, ok(join(site, code, name))) for name in ("Ben", "Cleo"))
    other.press("Start the game")

    other.type("//form[@data-action='add_setting']//textarea", "A salt marsh.")
    other.click("//form[@data-action='add_setting']//button[@type='submit']")
    eventually(lambda: any("A salt marsh." in each["text"] for each in ben.events()))
    other.type(STORY_BOX, "Half a thought")
    ben.send("narrate", text="The tide turns.")
    other.sees("Ben: The tide turns.")
    other.reload()
    other.sees("Ben: The tide turns.")
    other.press("Narrate")
    other.sees("Ana: Half a thought")

    other.press("Menu")
    other.press("X-card")
    other.sees("Someone raises the X-card")
    other.press("Resume")
    # The menu moves up as the banner goes, and WebDriver would click where the link had been.
    eventually(lambda: not other.run("return document.querySelectorAll('.banner.paused').length"))
    other.press("Read the recap")
    other.sees("The setting")
    other.sees("A salt marsh.")


def test_a_vote_is_cast_with_the_hand_and_the_news_in_sight(site, other):
    party = Party(site).dealt()
    sit(other, party.host)
    other.sees("Propose a scene")
    party.players[1].send("propose_scene")
    other.press("Yes")
    other.sees(f"{party.host.view()['seats'][0]['character']} votes yes.")
    in_sight = """return [".held .card", "[role=log] > :last-child", ".composer"].every((part) => {
        const { top, bottom, right } = document.querySelector(part).getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight + 1 && right <= innerWidth;
    })"""
    assert other.run(in_sight)


def test_a_stroke_goes_as_it_is_drawn(site, other):
    player, _, _ = played_to(started(site, "doomed-stars"), "draw")
    sit(other, player)
    other.drag("//*[@class='sketch']", (-60, 0), (0, 40), (60, 0))
    eventually(lambda: player.events()[-1]["data"]["type"] == "StrokesDrawn")
    assert len(player.events()[-1]["data"]["strokes"][0]["points"]) >= 3
