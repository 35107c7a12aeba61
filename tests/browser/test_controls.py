"""Controls and widgets that a game's first few moves may not reach."""

from playwright.sync_api import expect

from domain import games
from tests.browser.parties import played_to, started
from tests.support.client import Party


def test_the_catalogue_is_filtered(new_device):
    ana = new_device()
    ana.page.goto("./")
    ana.page.get_by_label("Players").select_option("2")
    every = [games.load(slug).about for slug in games.slugs()]
    fitting = [each.title for each in every if each.min_seats <= 2 <= each.max_seats]
    expect(ana.page.get_by_role("heading", level=3)).to_have_text(fitting)
    for time in ("14–90 days", "1–2 hours", "30–60 min"):
        ana.sees(time)
    ana.page.get_by_label("Time").select_option(label="Up to 60 min")
    short = [each.title for each in every if each.title in fitting and each.max_minutes <= 60]
    expect(ana.page.get_by_role("heading", level=3)).to_have_text(short)


def test_options_are_sent_with_a_new_table(new_device):
    ana = new_device()
    ana.page.goto("./#/games/fall")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.page.get_by_text("Options", exact=True).click()
    ana.page.get_by_label("Clubs").fill("fists")
    ana.button("Add one").click()
    ana.page.get_by_label("1 of 1").fill("Who owes you?")
    with ana.page.expect_response("**/sessions") as waiting:
        ana.button("Open the table").click()
    assert waiting.value.ok
    assert waiting.value.request.post_data_json["options"] == {
        "approach_names": {"clubs": "fists"},
        "sheet_questions": ["Who owes you?"],
    }


def test_picks_keep_their_order(site, new_device):
    party = Party(site)
    ana = new_device().sit(party.host)
    ana.button("Menu").click()
    form = ana.form("order_seats")
    for name in ("Cleo", "Ana", "Ben"):
        form.get_by_label(name).check()
    ana.submit(form)
    assert [seat["name"] for seat in party.host.view()["seats"]] == ["Cleo", "Ana", "Ben"]


def test_a_line_is_drawn_by_keyboard(site, new_device):
    player, _, _ = played_to(started(site, "doomed-stars"), "draw")
    ana = new_device().sit(player)
    form = ana.form("draw")
    form.get_by_label("Red ink").check()
    for key in ("Space", "ArrowRight", "ArrowDown"):
        form.get_by_role("application").press(key)
    sent, _ = ana.sending(lambda: form.get_by_role("application").press("Space"))
    assert sent["strokes"][0]["points"] == [[500, 500], [525, 500], [525, 525]]
    expect(ana.page.locator('.cloth polyline[data-ink="red"]')).to_have_count(1)


def test_a_timer_counts_down_and_stands_still_in_a_pause(site, new_device):
    party = started(site, "post-match-interview")
    party.play_until(lambda view: view["now"])
    ana = new_device()
    ana.page.clock.install()
    timer = ana.sit(party.host).page.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    ana.reach(party.host.send("pause")["version"])
    frozen = timer.inner_text()
    ana.page.clock.run_for(5_000)
    assert timer.inner_text() == frozen


def test_a_watcher_sees_no_hand_and_has_no_move(site, new_device):
    watcher = new_device().sit(Party(site).dealt().watcher())
    watcher.sees("You are watching.")
    expect(watcher.page.locator(".is-cards[data-seat] .back")).to_have_count(6)
    expect(watcher.page.locator("form")).to_have_count(0)
