"""Nothing typed or drawn is lost or sent twice, on a phone with a slow connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE
from tests.browser.forms import draw, fill_in
from tests.browser.parties import played_to, started
from tests.support.client import Party
from tests.support.servers import eventually


def times_told(player, words):
    return sum(words in event["text"] for event in player.events())


def strokes_in(player):
    drawn = [each["data"] for each in player.events() if each["data"]["type"] == "StrokesDrawn"]
    return [stroke for data in drawn for stroke in data["strokes"]]


def test_words_typed_on_after_sending_are_the_next_message(site, new_device):
    party = Party(site).start()
    phone = new_device(PHONE).sit(party.host).lag()
    box = phone.form("narrate").get_by_role("textbox")
    for words in ("First part.", "Second part."):
        box.press_sequentially(words)
        phone.button("Narrate").tap()
    phone.sees("Ana: Second part.")
    assert [each["text"] for each in party.host.events()[-2:]] == [
        "Ana: First part.",
        "Ana: Second part.",
    ]


def test_the_next_letter_starts_empty_even_after_a_reload_during_the_send(site, new_device):
    party = started(site, "with-sword-heavy-in-hand")
    player, _, move = played_to(party, "write_letter")
    phone = new_device(PHONE).sit(player)
    phone.allow("net::ERR_")
    form = phone.form("write_letter")
    fill_in(form, move["schema"], move["example"] | {"text": "Letter one."})
    with phone.losing_answers():
        form.locator('[type="submit"]').tap()
        phone.sees("Letter one.")
        phone.form("travel")
    phone.page.reload()
    played_to(party, "write_letter")
    expect(phone.form("write_letter").get_by_role("textbox")).to_have_value("")
    expect(phone.page.locator(".on-its-way, [data-withdrawn]")).to_have_count(0)
    assert times_told(player, "Letter one.") == 1


def test_a_move_that_never_arrived_comes_back_as_a_draft_once_the_table_moves_on(site, new_device):
    party = Party(site).start()
    phone = new_device(PHONE).sit(party.host)
    phone.allow("net::ERR_", "412")
    form = phone.form("add_setting")
    form.get_by_role("textbox").fill("A salt marsh.")
    with phone.losing_commands():
        form.locator('[type="submit"]').tap()
        party.players[1].send("narrate", text="Meanwhile.")
        phone.page.goto("about:blank")
    phone.page.go_back()
    phone.sees("This did not arrive")
    phone.button("Use it now").tap()
    expect(form.get_by_role("textbox")).to_have_value("A salt marsh.")
    assert not times_told(party.host, "A salt marsh.")


def test_strokes_go_as_drawn_before_finish_and_a_second_finger_spoils_none(site, new_device):
    party = started(site, "doomed-stars")
    player, _, _ = played_to(party, "finish")
    before = len(strokes_in(player))
    phone = new_device(PHONE).sit(player).lag()
    pad = phone.form("draw").locator(".sketch")
    pad.scroll_into_view_if_needed()
    box = pad.bounding_box()

    def finger(number, share):
        return {"id": number, "x": box["x"] + share * box["width"], "y": box["y"] + 40}

    phone.touch("touchStart", finger(1, 0.1))
    phone.touch("touchMove", finger(1, 0.3))
    phone.touch("touchStart", finger(1, 0.3), finger(2, 0.9))
    phone.touch("touchMove", finger(1, 0.5), finger(2, 0.9))
    phone.touch("touchEnd")
    for y in (400, 600):
        draw(pad, [(100, y), (800, y)])
    phone.form("finish").locator('[type="submit"]').click()
    phone.sees("lays down the pen")
    expect(
        phone.page.get_by_role("log").locator(".drawing").last.locator("polyline").nth(2)
    ).to_be_attached()
    ends = [[each["points"][at][0] for at in (0, -1)] for each in strokes_in(player)[before:]]
    assert [[round(x, -2) for x in each] for each in ends] == [[100, 500], [100, 800], [100, 800]]


def test_a_double_tap_rolls_one_round(site, new_device):
    player, _, move = played_to(started(site, "pyrewaltz"), "roll_round")
    phone = new_device(PHONE)
    phone.page.clock.install()
    phone.sit(player).page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 60"))
    sent = []
    phone.page.on("request", lambda request: sent.append(request.method))
    phone.submit(phone.form(move["type"]))
    phone.reach(player.view()["version"])
    # Whatever the roll opened, the second tap lands on it within the same half second.
    phone.page.locator('.moves [type="submit"]').evaluate_all("(all) => all[0]?.click()")
    phone.form("narrate").get_by_role("textbox").fill("Done.")
    phone.sending(phone.button("Narrate").tap)
    assert sent.count("POST") == 2


def test_a_plea_is_sent_before_its_timer_ends(site, new_device):
    party = started(site, "break-room")
    view = party.play_until(lambda view: view["now"])
    speaker = party.players[view["waiting_on"][0]]
    timer = next(each for each in view["board"] if each["type"] == "timer")
    phone = new_device(PHONE)
    phone.page.clock.install()
    phone.sit(speaker).page.locator(".action.open").get_by_role("textbox").fill("I was only")
    expect(phone.page.get_by_role("timer")).to_be_in_viewport()
    phone.page.clock.fast_forward(timer["milliseconds"])
    eventually(lambda: times_told(speaker, "I was only"))


def test_a_draft_stays_with_its_own_round_and_in_sight_after_a_reload(site, new_device):
    party = Party(site).dealt()
    phone = new_device(PHONE).sit(party.host)
    phone.form("propose_scene").get_by_role("textbox").fill("The wake")
    party.players[1].send("propose_scene")
    left_over = phone.page.locator("[data-withdrawn]").get_by_role("textbox")
    expect(left_over).to_be_focused()
    party.host.vote("no"), party.players[2].vote("no")
    phone.page.reload()
    expect(left_over).to_have_value("The wake")
    expect(left_over).to_be_in_viewport()
    fresh = phone.form("propose_scene").get_by_role("textbox")
    expect(fresh).to_have_value("")
    phone.button("Use it now").tap()
    expect(fresh).to_have_value("The wake")
    expect(left_over).to_have_count(0)


def test_a_draft_below_the_news_is_in_sight_after_a_reload(site, new_device):
    party = started(site, "hero-dog-saves-town")
    dog, _, _ = played_to(party, "judge_pitch")
    phone = new_device(SMALL_PHONE).sit(dog)
    box = phone.form("judge_pitch").get_by_role("textbox")
    box.fill("Wags.")
    phone.page.reload()
    expect(box).to_be_in_viewport()


def test_a_draft_keeps_its_one_choice_when_another_arrives(site, new_device):
    dog, writer, _ = Party(site, "hero-dog-saves-town").start()
    writer.send("pitch_answer", question="friend", text="a lighthouse keeper")
    phone = new_device(PHONE).sit(dog)
    meant = dog.action("judge_pitch")["example"]
    phone.form("judge_pitch").get_by_role("textbox").fill("Wags.")
    phone.reach(writer.send("pitch_answer", question="rival", text="a cat")["version"])
    sent, answer = phone.submit(phone.form("judge_pitch"))
    assert (answer.ok, sent) == (True, meant | {"reaction": "Wags."})


def test_an_epilogue_outlasts_its_sheet_and_a_reload(site, new_device):
    phone = new_device(PHONE).sit(Party(site).start().host)
    phone.button("Menu").tap()
    phone.form("add_epilogue").get_by_role("textbox").fill("Years later")
    phone.page.reload()
    phone.button("Menu").tap()
    expect(phone.form("add_epilogue").get_by_role("textbox")).to_have_value("Years later")


@pytest.mark.parametrize(
    ("sheet", "type", "sent", "typed", "left"),
    [
        ("Menu", "add_epilogue", "Part one.", "Part one. Part two.", "Part two."),
        ("Safety", "add_line", "rat", "rattlesnakes", "rattlesnakes"),
    ],
)
def test_what_is_typed_while_an_action_is_on_its_way_is_the_next_one(
    sheet, type, sent, typed, left, site, new_device
):
    party = Party(site).start()
    phone = new_device(PHONE).sit(party.host)
    phone.button(sheet).tap()
    form = phone.form(type)
    form.get_by_role("textbox").fill(sent)
    with phone.holding_a_command():
        form.locator('[type="submit"]').tap()
        form.get_by_role("textbox").fill(typed)
    expect(form).to_have_attribute("aria-busy", "false")
    expect(form.get_by_role("textbox")).to_have_value(left)
    phone.submit(form)
    assert [each["text"].rpartition(": ")[2].rstrip(".") for each in party.host.events()[-2:]] == [
        sent.rstrip("."),
        left.rstrip("."),
    ]


def test_an_epilogue_that_arrived_is_no_draft_after_a_reload(site, new_device):
    party = Party(site).start()
    phone = new_device(PHONE).sit(party.host)
    # The page hears no answer, and the test sends the same in its place.
    phone.page.route("**/commands", lambda _: None)
    phone.button("Menu").tap()
    phone.form("add_epilogue").get_by_role("textbox").fill("Years later.")
    with phone.page.expect_request("**/commands") as sent:
        phone.form("add_epilogue").locator('[type="submit"]').tap()
    version = party.host.send(**sent.value.post_data_json)["version"]
    phone.page.reload()
    phone.reach(version)
    phone.button("Menu").tap()
    expect(phone.form("add_epilogue").get_by_role("textbox")).to_have_value("")
