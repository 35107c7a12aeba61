"""Fall, from the front page to its recap, in three browsers and by their controls alone."""

import json

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.support.client import Player

PLAN = ("create_character", "add_setting", "set_want", "propose_scene", "frame_scene", "call")
"""What the table wants to do, in this order, before it plays the call out and stops."""


def open_table(device):
    device.page.goto("./")
    device.page.get_by_label("Search").fill("rock bottom")
    device.page.get_by_role("link", name="Fall", exact=True).click()
    device.page.get_by_label("Your name").fill("Ana")
    device.page.get_by_label("A title for this story").fill("The Ice House")
    return take_place(device, "Open the table", "**/sessions")


def join(device, link, name):
    device.page.goto(link)
    device.page.get_by_label("Your name").fill(name)
    return take_place(device, "Join the table", "**/v1/join")


def take_place(device, button, route):
    with device.page.expect_response(route) as waiting:
        device.button(button).click()
    request = waiting.value.request
    assert len(request.post_data_json["entropy"]) == len(request.headers["idempotency-key"]) == 32
    device.page.wait_for_url("**/#/table/*")
    device.sees("Secrets last until the end")
    return Player(device.server, waiting.value.json())


def next_move(players, made):
    """One scene with one call in it, and then everyone agrees that the story is over."""
    answers = ("vote", "keep_card", "play_card", "seal_fate")
    wanted = (*answers, "discard_card") if made[-1:] == ["call"] else answers
    wanted += ("propose_ending", "propose_cut") if "call" in made else PLAN
    views = [player.view() for player in players]
    for type in wanted:
        for view in views:
            for action in view["actions"]:
                if action["type"] == type and (action["kind"] == "game" or type not in PLAN):
                    agreeing = {"choice": "yes"} if type == "vote" else {}
                    action["example"] |= agreeing
                    return view, action
    return None


def test_three_people_play_fall_to_its_recap(new_device):
    devices = ana, ben, cleo = new_device(), new_device(PHONE), new_device(color_scheme="dark")
    requested = []
    ben.page.on("request", lambda request: requested.append(request.url))
    players = [open_table(ana)]
    link = ana.page.get_by_label("Invitation link", exact=True).input_value()
    players += [join(ben, link, "Ben"), join(cleo, link, "Cleo")]
    ana.button("Start the game").click()
    ben.sees("Your move")

    made = []
    while found := next_move(players, made):
        view, action = found
        devices[view["you"]["seat"]].make_move(view, action)
        made.append(action["type"])
    assert {"play_card", "discard_card"} & set(made)
    assert not [url for url in requested if players[1].token in url or link[-11:] in url]

    ending = players[0].view()["outcome"]["text"]
    for device in devices:
        device.sees("Check this game")
    with ana.page.expect_download() as download:
        ana.button("Export the whole log").click()
    exported = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert len(exported["events"]) == players[0].view()["version"]

    for device in devices:
        device.page.get_by_role("link", name="Read the recap").click()
        expect(device.page.get_by_role("heading", level=1)).to_have_text("The Ice House")
        device.sees("Played by Cleo")
        device.sees(ending)
        device.check_readable()
