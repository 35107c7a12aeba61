"""Reloads, lost connections, shared devices, closed servers and words that look like markup."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.support.client import Party, http
from tests.support.stores import sql

LETTER = "Dear Mara,\nI never sold the boat. 私は"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def narration(device):
    return device.form("narrate").get_by_role("textbox")


def test_a_draft_and_its_focus_outlast_other_moves_a_pause_and_a_reload(site, new_device):
    party = Party(site).start()
    ana, ben = new_device().sit(party.host), party.players[1]
    desire = ana.form("create_character").locator('[name="desire"]')
    desire.fill(LETTER)
    ana.reach(ben.send(**ben.action("create_character")["example"])["version"])
    ana.reach(ben.send("pause")["version"])
    ana.sees("Play is paused. Your draft is kept")
    ana.reach(ben.send("resume")["version"])
    expect(desire).to_be_focused()
    expect(desire).to_have_value(LETTER)
    ana.page.reload()
    expect(desire).to_have_value(LETTER)


def test_a_refusal_is_shown_in_its_form_and_costs_no_words(site, new_device):
    ana = new_device().sit(Party(site).start().host)
    ana.allow("422")
    form = ana.form("create_character")
    form.locator('[type="submit"]').click()
    expect(form.get_by_role("alert")).to_have_text("This needs an answer.")
    expect(form.locator('[name="name"]')).to_have_attribute("aria-invalid", "true")
    expect(form.locator('[name="name"]')).to_be_focused()
    form = ana.form("add_setting")
    form.get_by_role("textbox").fill("x" * 2_001)
    _, answer = ana.submit(form)
    expect(form.get_by_role("alert")).to_have_text(answer.json()["detail"].replace("`", ""))
    expect(form.get_by_role("textbox")).to_have_value("x" * 2_001)


def test_the_table_catches_up_after_the_server_restarts(start_server, tmp_path, new_device):
    server = start_server(database_url=f"sqlite:///{tmp_path}/log.db")
    party = Party(server).start()
    ana = new_device(server=server).sit(party.host)
    ana.allow("net::ERR_")
    server.kill()
    ana.sees("Reconnecting")
    ana.button("Menu").click()
    ana.page.get_by_text("Share the story").click()
    ana.button("Ask to publish").click()
    ana.sees("cannot be reached")
    server.start()
    party.players[1].send("narrate", text="The lights come back on.")
    expect(ana.page.get_by_text(re.compile("Reconnecting|cannot be reached"))).to_have_count(0)
    ana.button("Close").click()
    ana.sees("The lights come back on.")


@pytest.mark.parametrize("lines_since", [0, 3], ids=["shorter", "overtaken"])
def test_the_table_forgets_what_a_restore_lost(lines_since, start_server, tmp_path, new_device):
    server = start_server(database_url=f"sqlite:///{tmp_path}/log.db")
    party = Party(server).start()
    sql(server, f"VACUUM INTO '{tmp_path}/backup.db'")
    party.host.send("narrate", text="Lost.")
    party.host.send("narrate", text="Lost too.")
    ana = new_device(server=server).sit(party.host)
    ana.allow("net::ERR_")
    ana.sees("Lost too.")

    ana.context.set_offline(True)
    server.stop()
    server.settings["database_url"] = f"sqlite:///{tmp_path}/backup.db"
    server.start()
    for number in range(lines_since):
        party.players[1].send("narrate", text=f"Line {number}.")
    ana.context.set_offline(False)
    expect(ana.page.get_by_role("log")).not_to_contain_text("Lost")
    party.players[1].send("narrate", text="The lights come back on.")
    ana.sees("The lights come back on.")
    expect(ana.page.get_by_role("log").get_by_text(re.compile(r"Line \d"))).to_have_count(
        lines_since
    )


def test_a_command_whose_answer_is_lost_is_retried_and_counts_once(site, new_device):
    party = Party(site).start()
    ana = new_device().sit(party.host)
    ana.allow("net::ERR_")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ana.page.route("**/commands", lose_the_answer, times=1)
    narration(ana).fill("Only once.")
    ana.button("Narrate").click()
    ana.sees("Ana: Only once.")
    expect(ana.page.locator(".on-its-way")).to_have_count(0)
    expect(narration(ana)).to_have_value("")
    assert sum("Only once." in event["text"] for event in party.host.events()) == 1


def test_a_private_link_moves_a_seat_and_a_reissue_ends_it(site, new_device):
    party = Party(site).start()
    laptop, phone, host = new_device().sit(party.players[1]), new_device(PHONE), new_device()
    laptop.button("Menu").click()
    laptop.page.get_by_text("Move to another device").click()
    phone.page.goto(laptop.page.get_by_label("Private link", exact=True).input_value())
    phone.button("Table").tap()
    expect(phone.page.locator("li[data-seat]").filter(has_text="Ben")).to_contain_text("you")
    assert party.players[1].token not in phone.page.url

    for device in (laptop, phone):
        device.allow("401")
    host.sit(party.host).button("Menu").click()
    form = host.form("reissue_seat")
    form.get_by_label("Ben").check()
    form.get_by_label("Someone else").check()
    host.submit(form)
    phone.sees("This place is no longer yours")
    phone.button("Carry on").click()
    phone.page.goto(host.page.get_by_label("Link to the seat", exact=True).input_value())
    phone.page.get_by_label("Your name").fill("Bea")
    phone.button("Join the table").click()
    host.sees("Bea takes the reissued seat.")


def test_the_host_adds_a_bot_and_a_guest_and_starts(site, new_device):
    ana = new_device(PHONE)
    ana.page.goto("./#/games/fall")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.button("Open the table").click()
    expect(ana.page.get_by_role("img", name="QR code")).to_be_visible()
    ana.button("Add a bot").click()
    ana.button("Add a player on this device").click()
    ana.page.get_by_label("Your name").fill("Ben")
    ana.button("Join the table").click()
    ana.page.get_by_role("button", name="I am Ana").click()
    ana.button("Start the game").click()
    ana.page.get_by_role("button", name="I am Ben").click()
    ana.form("create_character")


def test_players_words_stay_text(site, new_device):
    party = Party(site, name=MARKUP, title=MARKUP).start()
    party.host.send("narrate", text=MARKUP)
    ben = new_device().sit(party.players[1])
    expect(ben.page.get_by_role("log")).to_contain_text(f"{MARKUP}: {MARKUP}")
    expect(ben.page.locator("main img, main b")).to_have_count(0)


def test_a_closed_server_asks_for_an_app_key(start_server, tmp_path, new_device):
    server = start_server(database_url=f"sqlite:///{tmp_path}/log.db", trusted_proxies="127.0.0.1")
    key, ana = server.new_key(), new_device(server=server)
    ana.allow("401")
    ana.page.goto("./#/games/fall")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.button("Open the table").click()
    ana.page.get_by_label("App key").fill(key)
    ana.button("Open the table").click()
    ana.sees("Invite players")
    ana.page.goto("./#/analytics")
    ana.page.reload()
    ana.page.get_by_label("App key").fill(key)
    ana.button("Show the figures").click()
    ana.sees("By game")


def test_files_come_with_a_strict_policy_and_only_from_their_folder(site):
    page = http.get(site.url)
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert http.get(site.url, headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    for name in ("missing.js", "..%2Frest%2Fweb.py", "%00"):
        assert http.get(f"{site.url}/web/{name}").status_code == 404
