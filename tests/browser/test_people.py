"""A person at the web table: their tables on any device, invitations, and leaving for good."""

import json

from playwright.sync_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE
from tests.browser.test_a_whole_game import join, open_table
from tests.browser.test_accessibility import check
from tests.support.client import Party, Player, bearer, http, ok
from tests.support.client import join as join_by_api


def rows(device):
    return device.page.locator(".my-tables li")


def go(device, *address):
    device.page.goto(f"./#/{'/'.join(address)}")


def invitation(party):
    return f"./#/join/{party.created['join_code']}"


def enter_code(device, text):
    device.page.get_by_label("Code or link").fill(text)
    device.button("Continue").click()


def clear_script_storage(device):
    """As Safari does after a week."""
    device.page.evaluate("localStorage.clear()")
    device.page.reload()


def test_one_person_on_two_devices_at_three_tables_plays_again_and_is_deleted(site, new_device):
    phone, laptop = new_device(SMALL_PHONE), new_device()
    own = open_table(phone)
    parties = {}
    for title in ("The Quarry", "The Ferry"):
        parties[title] = party = Party(site, seats=2, title=title)
        party.players.append(join(phone, invitation(party), "Zora"))
    quarry, ferry = parties.values()
    assert [each["httpOnly"] for each in phone.context.cookies()] == [True]
    assert "tts_" not in phone.page.evaluate("JSON.stringify(localStorage)")

    # The list is live, and the table that waits for her comes before one that moved later.
    go(phone)
    expect(rows(phone)).to_contain_text(["The Ferry", "The Quarry", "The Ice House"])
    quarry.start()
    expect(rows(phone).first).to_contain_text("Your move")
    ferry.host.send("rename", name="Anouk")
    expect(rows(phone).nth(1)).to_contain_text("With Anouk and Ben")
    expect(rows(phone)).to_contain_text(["The Quarry", "The Ferry", "The Ice House"])
    expect(phone.page).to_have_title("Your move · Tabletale")
    check(phone, "Last moved just now")

    clear_script_storage(phone)
    expect(rows(phone)).to_have_count(3)
    phone.page.get_by_role("link", name="The Ice House").click()
    fresh = phone.page.get_by_label("Invitation link", exact=True).input_value()
    assert ok(join_by_api(site, fresh[-11:]))["id"] == own.joined["id"]

    go(phone, "me")
    phone.page.get_by_label("Your name").fill("Zora K")
    phone.button("Save").click()
    phone.sees("Saved")
    phone.button("Add a device").click()
    code = phone.page.locator(".code").inner_text()
    check(phone, "for ten minutes")
    go(laptop, "me")
    enter_code(laptop, code.lower().replace("-", " "))
    laptop.button("Sign in on this device").click()
    expect(rows(laptop)).to_have_count(3)
    phone.sees("is signed in.")
    expect(phone.page.locator(".devices li")).to_have_count(2)

    # A table's address alone is enough on the new device, as when a notice is tapped.
    zora = quarry.players[2]
    go(laptop, "table", zora.joined["id"])
    laptop.sees("Your move")
    laptop.make_move(zora.view(), zora.action("create_character"))
    zora.send("narrate", text="I pawn the trumpet.")
    quarry.host.send("add_line", topic="Spiders")
    quarry.agree("abandon", ask_everyone=True)
    laptop.button("Play again").click()
    expect(laptop.page.get_by_label("Invitation link", exact=True)).to_be_visible()
    laptop.sees("Spiders")
    again = Player(
        site,
        ok(http.post(f"{site.url}{zora.joined['url']}/rematch", headers=bearer(quarry.host.token))),
    )
    assert [seat["name"] for seat in again.view()["seats"]] == ["Zora", "Ana"]
    go(phone)
    expect(rows(phone)).to_have_count(4)

    phone.allow("401")
    go(laptop, "me")
    expect(laptop.page.get_by_label("Your name")).to_have_value("Zora K")
    laptop.button("Delete me…").click()
    check(laptop, "erased at 4 tables")
    assert "trumpet" in json.dumps(quarry.host.events())
    laptop.button("Delete me and my words").click()
    laptop.sees("You are deleted")
    for player in (quarry.host, ferry.host, again):
        told = json.dumps([player.events(), player.view()])
        assert "trumpet" not in told
        assert "Zora" not in told
    assert not laptop.context.cookies()
    phone.page.reload()
    phone.sees("One whole story")
    for device in (phone, laptop):
        kept = device.page.evaluate("JSON.stringify(localStorage)")
        assert "Zora" not in kept
        assert "The Ice House" not in kept


def test_old_seats_are_adopted_and_a_saved_link_outlives_a_signed_out_phone(site, new_device):
    alone, shared, watched = (Party(site, title=title) for title in ("Alone", "Shared", "Watched"))
    held = [[alone.players[1]], [shared.host, shared.players[1]], [watched.watcher()]]
    places = {
        each["id"]: {
            "id": each["id"],
            "game": "fall",
            "url": each["url"][1:],
            "codes": {},
            "seen": 1,
            "tokens": [player.token for player in players],
        }
        for players in held
        for each in [players[0].joined]
    }
    phone, spare = new_device(PHONE), new_device(PHONE)
    go(phone, "join")
    for key, value in {"places": places, "name": "Ben"}.items():
        phone.page.evaluate(
            "(pair) => localStorage.setItem(...pair)", [f"tabletale:{key}", json.dumps(value)]
        )
    shared.start()
    go(phone)
    expect(rows(phone)).to_have_count(3)
    expect(rows(phone).filter(has_text="Watched")).to_contain_text("On this device only")
    # On a shared device, whose move it is stays under the cover.
    expect(rows(phone).filter(has_text="Shared")).to_contain_text("Under way")
    phone.page.get_by_role("link", name="Shared").click()
    expect(phone.page.locator(".holders button")).to_contain_text(["I am Ana", "I am Ben"])

    go(phone, "me")
    phone.button("Make a link to keep").click()
    link = phone.page.get_by_label("Your way back in", exact=True).input_value()
    spare.page.goto(link)
    spare.button("Sign in on this device").click()
    expect(rows(spare)).to_have_count(2)
    expect(rows(spare).first).to_contain_text("With Ana and Cleo")
    assert "ttp_" not in spare.page.url

    go(spare, "me")
    devices = spare.page.locator(".devices li")
    expect(devices).to_contain_text(["Added", "Way back in", "This device"])
    for left in (2, 1):
        devices.first.get_by_role("button", name="Sign out").click()
        spare.button("Sign it out").click()
        expect(devices).to_have_count(left)
    phone.allow("401")
    go(phone, "table", alone.created["id"])
    phone.sees("this device was signed out")
    phone.page.goto(link)
    phone.button("Sign in on this device").click()
    phone.sees("This link has been signed out")
    go(phone, "table", shared.created["id"])
    expect(phone.page.locator(".holders button")).to_contain_text(["I am Ana"])
    expect(phone.page.locator(".holders button")).to_have_count(1)


def test_an_invitation_says_what_it_is_before_it_asks_a_name(site, new_device):
    party, phone = Party(site, seats=2, title="<b>Low Tide</b>"), new_device(SMALL_PHONE)
    code, name = party.created["join_code"], phone.page.get_by_label("Your name")
    phone.allow("404", "409")
    go(phone, "join")
    enter_code(phone, "hello")
    phone.sees("ten letters and digits")
    enter_code(phone, "AAAAA-AAAAA")
    phone.sees("No table has that code")
    for typed in (
        f"Come and play! {site.url}/#/join/{code}.",
        f"the code is {code.lower()}, see you",
        "\u200b" + code.replace("-", "\N{EN DASH}"),
    ):
        go(phone, "join")
        enter_code(phone, typed)
        expect(phone.page.get_by_role("heading", level=1)).to_have_text("<b>Low Tide</b>")
    phone.sees("A game of Fall")
    phone.sees("Content:")
    check(phone, "Ana invites you to play")
    assert not phone.context.cookies()
    zed = join(phone, invitation(party), "Zed")

    phone.page.evaluate("localStorage.clear()")
    go(phone, "join", code)
    phone.button("Go to the table").click()
    phone.button("Add a player on this device").click()
    name.fill("Guest of Zed")
    phone.button("Join the table").click()
    expect(phone.page.locator(".holders button")).to_contain_text(["I am Zed", "I am Guest of Zed"])
    assert len(zed.view()["seats"]) == 4

    other = new_device(PHONE)
    other.allow("409")
    while join_by_api(site, code).is_success:
        pass
    go(other, "join", code)
    other.sees("This table is full")
    party.start()
    other.page.reload()
    other.sees("This game has started")
    expect(other.page.get_by_label("Your name")).to_have_count(0)
    go(other, "join", party.created["watch_code"])
    other.sees("invited to watch")
    expect(other.page.get_by_label("Your name")).to_have_count(0)
    ticket = party.host.send("reissue_seat", seat=1)["join_code"]
    go(other, "claim", ticket)
    other.sees("This link is for Ben’s seat")
    other.button("Join the table").click()
    other.sees("Your move")
    go(other, "claim", ticket)
    other.sees("has been used or replaced")


def test_a_new_host_gets_codes_and_a_shared_tablet_plays_again_together(site, new_device):
    party = Party(site, seats=4)
    tablet = new_device(PHONE).sit(party.players[1])
    party.host.send("leave")
    link = tablet.page.get_by_label("Invitation link", exact=True)
    first = link.input_value()
    phone = new_device(PHONE)
    phone.allow("404")
    go(phone, "seat", "fall", party.created["id"], party.players[3].token, first[-11:])
    phone.sees("Invite players")
    tablet.button("Change the codes").click()
    tablet.button("Make new codes").click()
    expect(link).not_to_have_value(first)
    assert join_by_api(site, first[-11:]).status_code == 404
    phone.page.reload()
    phone.sees("At the table")
    expect(phone.page.get_by_text("Invite players")).to_have_count(0)

    ben, cleo, _ = party.players[1:]
    ben.send("start")
    ben.send("abandon")
    tablet.sit(cleo).button("Play something else").click()
    tablet.page.get_by_label("Which game?").select_option("dead-planet")
    tablet.button("Play again").click()
    tablet.page.wait_for_url(lambda url: party.created["id"] not in url)
    expect(tablet.page.locator(".holders button")).to_contain_text(["I am Cleo", "I am Ben"])
    phone.sees("Cleo has a table for Dead Planet")
    phone.button("Join the next game").click()
    phone.sees("Dead Planet")
    expect(phone.page.locator(".seats li")).to_contain_text(["Cleo", "Ben", "Dev"])
