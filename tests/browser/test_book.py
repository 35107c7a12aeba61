"""The recap page: the story, edited in place, then saved, and the log."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.support.client import Party


def test_a_player_reads_edits_and_saves_the_story_on_a_phone(site, new_device):
    party = Party(site, title="Low Tide").dealt()
    party.play_until(lambda view: view["state"]["scene"])
    party.players[1].send("narrate", text="I *nevr* <b>said</b> so.\n\nNot once.")
    party.host.send("narrate", text="Not Ben’s to amend.")
    ben = new_device(PHONE).sit(party.players[1])
    page = ben.page
    page.goto(f"./#/recap/{party.created['id']}")
    expect(page.locator(".typed em")).to_have_text("nevr")
    ben.sees("<b>said</b>")

    def edit(button, question, text):
        button.tap()
        page.get_by_label(question).fill(text)
        ben.check_readable()
        assert ben.sending(ben.button("Save").tap)[1].ok

    page.get_by_label("Edit the story").check()
    expect(page.locator(".told", has_text="Not Ben’s").get_by_role("button")).to_have_count(0)
    own = page.locator(".told", has_text="Not once.").get_by_role("button")
    edit(own, "How should it read?", "I *never* said so.")
    expect(page.locator(".typed em")).to_have_text("never")
    edit(ben.button("Title this chapter").last, "What is it called?", "The Denial")
    expect(page.get_by_role("heading", name="The Denial")).to_be_visible()
    edit(ben.button("Set my character’s pronouns"), "Pronouns, such as", "she/her")
    ben.sees("Played by Ben · she/her")
    edit(ben.button("Add an epilogue"), "What comes after?", "She kept the boat.")
    expect(page.locator(".typed").last).to_have_text("She kept the boat.")

    with page.expect_download() as download:
        ben.button("E-book").tap()
    assert re.fullmatch(r"low-tide-fall-[\w-]+\.epub", download.value.suggested_filename)
    assert b"She kept the boat." in ZipFile(download.value.path()).read("book/epilogues.xhtml")

    page.get_by_label("Show the log").check()
    ben.sees("(amended)")
    ben.check_readable()


def test_a_strike_takes_an_open_amendment_and_asks_the_questions_again(site, new_device):
    party = Party(site).start()
    creating = party.host.action("create_character")
    made = party.host.send(**creating["example"] | {"desire": "something cruel"})
    ana = new_device().sit(party.host)
    ana.page.goto(f"./#/recap/{party.created['id']}")
    ana.page.get_by_label("Edit the story").check()
    ana.page.get_by_role("button", name=re.compile("^Amend.*cruel")).click()
    ana.page.get_by_role("textbox").fill("something cruel, and more")
    party.players[1].send("strike", version=made["events"][0]["version"])
    question = creating["schema"]["properties"]["desire"]["description"]
    ana.button(f"Answer again: {question}").click()
    expect(ana.page.get_by_role("textbox")).to_have_value("")
