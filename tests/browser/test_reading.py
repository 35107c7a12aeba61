"""One phone screen tells what happened, where the player stands and what to do."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE
from tests.browser.parties import played_to, started
from tests.support.client import Party

SPEECH = "The rain goes on, and so does the argument about who left the door open. " * 2


def line(device, words):
    return device.page.get_by_role("log").locator(".line", has_text=words).last


def talk(player, device, times, first=0):
    for number in range(first, first + times):
        device.reach(player.send("narrate", text=f"Part {number}. {SPEECH}")["version"])


def test_my_dice_and_their_result_stay_in_sight_while_others_go_on(site, new_device):
    party = started(site, "dead-planet")
    player, _, move = played_to(party, "roll_action")
    phone = new_device(PHONE).sit(player).lag()
    _, answer = phone.submit(phone.form(move["type"]))
    roll, result = answer.json()["events"][:2]
    talk(party.players[player.seat - 1], phone, 6)
    dice = line(phone, roll["text"]).get_by_role("img")
    expect(dice).to_have_count(len(roll["data"]["faces"]))
    for shown in (dice.first, line(phone, result["text"]), phone.page.locator(".gauge").first):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(phone.page.locator(".gauge").first).to_contain_text("Stress")
    expect(line(phone, "Part 5.")).not_to_be_in_viewport()
    phone.page.locator(".pointer").tap()
    expect(line(phone, "Part 5.")).to_be_in_viewport()


def test_a_scene_leads_with_the_guide_my_hand_and_a_box_to_write_in(site, new_device):
    party = Party(site).dealt()
    view = party.play_until(lambda view: view["phase"] == "scene")
    phone = new_device(SMALL_PHONE).sit(party.host)
    hand = next(each for each in view["board"] if each.get("cards") and each["seat"] == 0)
    for card in hand["cards"]:
        expect(phone.page.get_by_role("img", name=card["label"])).to_be_in_viewport(ratio=1)
    expect(phone.form("narrate").get_by_role("textbox")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator('.open[data-action="discard_card"]')).to_have_count(0)
    phone.sees(view["guide"])
    phone.check_readable()
    for tool, ready in (("Table", "Draw pile"), ("Safety", "Go gently"), ("Menu", "Pace")):
        phone.button(tool).tap()
        phone.sees(ready)
        phone.check_readable()
        phone.button("Close").tap()


def test_the_screen_opens_at_what_happened_since_i_last_looked(site, new_device):
    party = Party(site).start()
    phone, ben = new_device(PHONE).sit(party.host), party.players[1]
    talk(ben, phone, 5)
    phone.page.locator(".pointer").tap()
    expect(line(phone, "Part 4.")).to_be_in_viewport()
    phone.page.goto("./")
    for number in range(5, 15):
        ben.send("narrate", text=f"Part {number}. {SPEECH}")
    phone.page.go_back()
    expect(phone.page.locator(".divider + .line")).to_contain_text("Part 5.")
    expect(line(phone, "Part 5.")).to_be_in_viewport(ratio=1)
    expect(line(phone, "Part 0.")).not_to_be_in_viewport()


def test_a_form_holds_still_under_the_fingers_and_the_news_is_still_told(site, new_device):
    party = Party(site).start()
    phone = new_device(PHONE).sit(party.host)
    desire = phone.form("create_character").locator('[name="desire"]')
    desire.fill("To be forgiven")
    desire.evaluate("(box) => box.scrollIntoView()")
    top = desire.bounding_box()["y"]
    talk(party.players[1], phone, 3)
    assert abs(desire.bounding_box()["y"] - top) <= 2
    expect(desire).to_be_focused()
    expect(phone.page.locator(".pointer.above")).to_contain_text("Part 2.")


def test_the_chosen_questions_are_beside_the_letter(site, new_device):
    player, _, move = played_to(started(site, "with-sword-heavy-in-hand"), "write_letter")
    phone = new_device(SMALL_PHONE).sit(player)
    form = phone.form(move["type"])
    form.get_by_role("checkbox").first.check()
    form.get_by_role("textbox").scroll_into_view_if_needed()
    question = move["schema"]["properties"]["questions"]["items"]["x-labels"][0]
    expect(form.locator(".about")).to_have_text(question)
    expect(form.locator(".about")).to_be_in_viewport()


def test_a_choice_shows_its_hints(site, new_device):
    player, _, move = played_to(Party(site).start(), "keep_card")
    form = new_device(PHONE).sit(player).form("keep_card")
    hints = [hint for hint in move["schema"]["properties"]["card"]["x-hints"] if hint]
    assert hints
    expect(form.locator("label .hint")).to_have_text(hints)


def test_a_vote_asks_once_and_a_no_is_not_a_tick(site, new_device):
    party = Party(site, seats=4).dealt()
    party.players[1].send("propose_scene")
    party.players[2].vote()
    phone = new_device(PHONE).sit(party.host)
    ballot = phone.page.locator(".is-ballot")
    expect(ballot.get_by_role("button")).to_have_text(["Yes", "No"])
    phone.button("No").tap()
    phone.reach(party.host.view()["version"])
    marks = ballot.locator(".voted path")
    expect(marks).to_have_count(2)
    assert marks.first.get_attribute("d") != marks.last.get_attribute("d")
