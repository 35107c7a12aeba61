"""Finding a game, gathering, and the host's choices, with no traps on the way."""

from playwright.sync_api import expect

from domain import games
from tests.browser.devices import PHONE, SMALL_PHONE
from tests.support.client import Party, Player, bearer, http
from tests.support.servers import eventually
from tests.support.stores import sql


def test_search_forgives_spelling_and_back_keeps_it(new_device):
    phone = new_device(SMALL_PHONE)
    phone.page.goto("./")
    every = [games.load(slug).about for slug in games.slugs()]
    titles, search = phone.page.locator(".tile h3"), phone.page.get_by_label("Search")
    for genre in ("horror", "fantasy", "comedy"):
        search.fill(genre.upper())
        expect(titles).to_contain_text([each.title for each in every if each.genre == genre])
    for typed, title in (("van gogh's", "Van Gogh’s"), (" dog town", "Hero Dog Saves Town")):
        search.fill(typed)
        expect(titles).to_contain_text([title])
    phone.check_readable()
    titles.first.tap()
    phone.sees("Open a table")
    phone.check_readable()
    phone.page.go_back()
    expect(search).to_have_value(" dog town")


def test_one_tap_tries_a_game_with_bots_and_another_waves_them_on(site, new_device):
    phone = new_device(PHONE)
    phone.page.goto("./")
    phone.page.get_by_role("radio", name="2").check()
    first = phone.page.locator(".first-games > li").first
    about = games.load(first.get_by_role("link").get_attribute("href").split("/")[-1]).about
    assert about.first_game
    assert about.min_seats <= 2 <= about.max_seats
    first.get_by_role("button").tap()
    expect(phone.button("X-card")).to_be_visible()

    phone.page.goto("./#/games/fall")
    with phone.page.expect_response("**/sessions") as opening:
        phone.button("Try it with bots").tap()
    me = Player(site, opening.value.json())
    phone.sees("Your move")
    # The bots hold back for a player who types. Stretched to an hour, only the button ends that.
    ours = f"WHERE session = '{me.joined['id']}'"
    http.post(f"{site.url}{me.joined['url']}/typing", headers=bearer(me.token))
    [(until,)] = sql(site, f"SELECT until + 3600000 FROM tabletale_typing {ours}")
    sql(site, f"UPDATE tabletale_typing SET until = {until} {ours}")
    while (view := me.view())["phase"] == "setup":
        for action in [each for each in view["actions"] if each["kind"] == "game"][:1]:
            me.post(action["example"])
    eventually(lambda: sql(site, f"SELECT due_at FROM tabletale_heads {ours}") == [(until,)])
    phone.reach(me.view()["version"])
    phone.button("Let the bots go on").tap()
    eventually(lambda: "ScenePitched" in [event["data"]["type"] for event in me.events()])


def test_tapping_add_a_bot_again_and_again_never_starts_the_game(site, new_device):
    party = Party(site, seats=1)
    phone = new_device(SMALL_PHONE).sit(party.host)
    add, most = phone.button("Add a bot"), games.load("fall").about.max_seats
    place = add.bounding_box()
    for seats in range(2, most + 1):
        add.tap()
        expect(phone.page.locator(".seats li")).to_have_count(seats)
        assert add.bounding_box() == place
    expect(add).to_be_disabled()
    expect(phone.button("Start the game")).to_be_in_viewport()
    phone.check_readable()


def test_the_host_cannot_reissue_their_own_seat_and_is_told_what_abandoning_means(site, new_device):
    party = Party(site).start()
    phone = new_device(PHONE).sit(party.host)
    phone.button("Menu").tap()
    seats = phone.form("reissue_seat").locator('label:has([name="seat"])')
    expect(seats).to_have_text(["Ben", "Cleo"])
    form = phone.form("abandon")
    expect(form).to_contain_text("secrets stay closed for good")
    form.locator('[type="submit"]').tap()
    expect(form.get_by_role("alert")).to_have_text("Choose one.")
    form.get_by_label("Ask everyone first").check()
    phone.submit(form)
    phone.sees("yet to vote")


def test_a_wrong_option_is_marked_with_its_range(new_device):
    phone = new_device(PHONE)
    phone.page.goto("./#/games/break-room")
    phone.page.get_by_label("Your name").fill("Ana")
    phone.page.get_by_text("Options", exact=True).tap()
    scale = phone.page.locator('[name="time_scale"]')
    scale.fill("100000")
    phone.page.get_by_text("Options", exact=True).tap()
    phone.button("Open the table").tap()
    expect(scale).to_be_focused()
    expect(scale).to_have_attribute("aria-invalid", "true")
    expect(phone.page.get_by_role("alert")).to_contain_text(f"to {scale.get_attribute('max')}")


def test_a_seventh_tab_opens_and_the_first_still_follows(site, new_device):
    party = Party(site).start()
    browser = new_device().sit(party.host)
    tabs = [browser.context.new_page() for _ in range(6)]
    for tab in tabs:
        tab.goto(browser.page.url)
        tab.locator(".room").wait_for()
    party.players[1].send("narrate", text="Heard in every tab.")
    for tab in (tabs[-1], browser.page):
        expect(tab.get_by_role("log")).to_contain_text("Heard in every tab.")


def test_a_try_with_bots_takes_the_form_and_its_bots_play_again(start_server, tmp_path, new_device):
    # At their usual pace in tests, the bots would end the game by themselves.
    server = start_server(database_url=f"sqlite:///{tmp_path}/log.db", bot_pace_ms=60_000)
    phone = new_device(PHONE, server)
    phone.page.goto("./#/games/hero-dog-saves-town")
    phone.page.get_by_label("A title for this story").fill("Woof")
    phone.page.get_by_text("Options", exact=True).tap()
    phone.page.get_by_label("Player 2", exact=True).check()
    phone.button("Try it with bots").tap()
    phone.sees("Bot 1 is the star")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Woof")
    phone.button("Menu").tap()
    phone.submit(phone.form("abandon"))
    phone.button("Play again").tap()
    expect(phone.button("Start the game")).to_be_enabled()
