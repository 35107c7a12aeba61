"""One device that several players pass around."""

import pytest
from playwright.sync_api import expect

from domain import games
from tests.browser.devices import PHONE
from tests.browser.forms import fill_in
from tests.browser.parties import played_to, started
from tests.support.client import Party

NOTE_ANY_PLAY_SCREEN = """() => new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    window.sawPlay ||= added.some((node) => node.matches?.(".panes"));
}).observe(document.body, { childList: true, subtree: true })"""
TAP_THE_FIRST_NAME_AT_ONCE = """() => new MutationObserver((_, observer) => {
    const name = document.querySelector(".holders button");
    if (!name) return;
    observer.disconnect();
    name.click();
    window.hasTapped = true;
}).observe(document.body, { childList: true, subtree: true })"""

NOTHING_WAITS_TO_BE_SENT = "() => !Object.keys(localStorage).some((key) => key.endsWith(':outbox'))"


def shared(new_device, *players):
    """The last of the players holds it."""
    device = new_device(PHONE)
    for player in players:
        device.sit(player)
    return device


def take(device, name):
    device.page.get_by_role("button", name=f"I am {name}").tap()
    expect(device.button("Cover")).to_be_visible()


def is_covered(device):
    device.sees("Who has the device?")
    expect(device.page.locator(".standing, .now")).to_have_count(0)


def hand_of(player):
    hands = [each for each in player.view()["board"] if each.get("seat") == player.seat]
    return [card["label"] for each in hands for card in each.get("cards", ())]


def test_the_start_is_covered_and_no_screen_calls_out_a_role(site, new_device):
    party = Party(site, "it-wants-souls", games.load("it-wants-souls").about.min_seats)
    tablet = shared(new_device, party.players[1], party.host)
    tablet.page.evaluate(NOTE_ANY_PLAY_SCREEN)
    tablet.button("Start the game").tap()
    is_covered(tablet)
    assert not tablet.page.evaluate("window.sawPlay")
    take(tablet, "Ana")
    expect(tablet.page.locator(".turn h2")).to_have_text("For Ana")
    assert "Your move" not in tablet.page.title()


def test_the_cover_falls_after_a_move_a_pause_a_trip_home_and_a_reload(site, new_device):
    party = Party(site).start()
    tablet = shared(new_device, party.players[1], party.host)
    tablet.make_move(party.host.view(), party.host.action("add_setting"))
    assert party.host.action("create_character")
    is_covered(tablet)
    expect(tablet.button("X-card")).to_be_visible()

    party.play_until(lambda view: view["phase"] == "between_scenes")
    take(tablet, "Ben")
    card = tablet.page.locator(".held .card").first
    expect(card).to_have_accessible_name(hand_of(party.players[1])[0])
    party.players[2].send("pause")
    is_covered(tablet)
    take(tablet, "Ben")
    tablet.page.get_by_role("link", name="Tabletale").tap()
    tablet.sees("Choose a game")
    tablet.page.go_back()
    is_covered(tablet)
    take(tablet, "Ana")
    tablet.page.reload()
    is_covered(tablet)


@pytest.mark.parametrize("had_arrived", [True, False])
def test_an_unanswered_move_brings_the_cover_down_only_if_it_is_made_now(
    had_arrived, site, new_device
):
    party = Party(site).start()
    tablet = shared(new_device, party.players[1], party.host)
    tablet.allow("ERR_FAILED")
    form, action = tablet.form("add_setting"), party.host.action("add_setting")
    fill_in(form, action["schema"], action["example"])
    with tablet.losing_answers() if had_arrived else tablet.losing_commands():
        with tablet.page.expect_event("requestfailed"):
            form.locator('button[type="submit"]').tap()
        tablet.page.reload()
        is_covered(tablet)
    tablet.sending(tablet.page.get_by_role("button", name="I am Ana").tap)
    tablet.page.wait_for_function(NOTHING_WAITS_TO_BE_SENT)
    expect(tablet.page.locator(".holders")).to_have_count(0 if had_arrived else 1)


def test_the_cover_shows_a_roll_but_not_a_card_that_was_drawn(site, new_device):
    party = started(site, "dead-planet")
    player, _, _ = played_to(party, "roll_action")
    tablet = shared(new_device, party.players[player.seat - 1], player)
    _, answer = tablet.submit(tablet.form("roll_action"))
    is_covered(tablet)
    for event in answer.json()["events"][:2]:
        tablet.sees(event["text"])

    party = Party(site).dealt()
    party.host.send("narrate", text="The cards are out.")
    tablet.sit(party.players[1]).sit(party.host).button("Cover").tap()
    tablet.sees("The cards are out.")
    assert hand_of(party.host)[-1] not in tablet.page.content()


def test_a_reissued_seat_leaves_the_device_and_opens_no_other_hand(site, new_device):
    party = Party(site).dealt()
    tablet = shared(new_device, party.players[2], party.players[1])
    tablet.allow("401")
    party.host.send("reissue_seat", seat=1)
    is_covered(tablet)
    expect(tablet.page.locator(".holders button")).to_contain_text(["I am Cleo"])
    tablet.page.reload()
    is_covered(tablet)
    tablet.page.get_by_role("button", name="I am Cleo").tap()
    card = tablet.page.locator(".held .card").first
    expect(card).to_have_accessible_name(hand_of(party.players[2])[0])
    expect(tablet.button("Cover")).to_have_count(0)


def test_a_reissued_link_works_on_the_old_phone(site, new_device):
    party = Party(site).start()
    phone = new_device(PHONE).sit(party.players[1])
    phone.allow("401")
    code = party.host.send("reissue_seat", seat=1)["join_code"]
    phone.sees("This place is no longer yours")
    phone.page.goto(f"./#/claim/{code}")
    phone.page.get_by_label("Your name").fill("Ben")
    phone.button("Join the table").tap()
    phone.sees("Your move")
    phone.page.reload()
    phone.sees("Your move")


def test_a_cover_that_has_just_fallen_takes_no_tap(site, new_device):
    party = Party(site).start()
    tablet = shared(new_device, party.players[1], party.host)
    tablet.button("Cover").tap()
    take(tablet, "Ana")
    tablet.page.evaluate(TAP_THE_FIRST_NAME_AT_ONCE)
    tablet.button("Cover").tap()
    expect(tablet.page.locator(".holders button").first).to_be_enabled()
    assert tablet.page.evaluate("window.hasTapped")
    is_covered(tablet)


@pytest.mark.parametrize("page", ["Read the recap", "Watch the replay"])
def test_a_pause_covers_the_recap_and_the_replay(page, site, new_device):
    party = Party(site).start()
    tablet = shared(new_device, party.players[1], party.host)
    tablet.button("Menu").tap()
    tablet.page.get_by_role("link", name=page).tap()
    tablet.sees("The game is still going")
    party.players[2].send("pause")
    is_covered(tablet)


def test_the_cover_shows_a_running_timer(site, new_device):
    party = started(site, "break-room")
    party.play_until(lambda view: view["now"])
    tablet = shared(new_device, party.players[1], party.host)
    tablet.button("Cover").tap()
    expect(tablet.page.locator(".cover .is-timer")).to_be_in_viewport()
