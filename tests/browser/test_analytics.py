import csv

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.support.client import Party, http, ok
from tests.support.servers import eventually

GAME = "swords-by-starlight"


def test_a_designer_compares_endings_sets_bots_beside_them_and_saves_the_rows(site, new_device):
    url = f"{site.url}/v1/analytics/games/{GAME}"
    for _ in range(2):
        Party(site, GAME, 2).start().play_out()
    eventually(lambda: ok(http.get(url))["finished"] >= 2)
    ana = new_device(PHONE)
    ana.page.goto(f"./#/analytics/{GAME}")

    ana.page.get_by_label("Compare endings by").select_option(label="Dice rolled in the duel")
    figures = ok(http.get(url, params={"by": "measure.duel_pool"}))
    comparison = ana.page.get_by_role("region", name="Comparison")
    expect(comparison.get_by_role("status")).to_have_text(figures["comparison"]["statement"])
    expect(comparison.get_by_role("list").first.locator("li > :first-child")).to_have_text(
        [group["label"] for group in figures["groups"]]
    )

    ana.button("Have bots play it").click()
    bars = ana.page.get_by_role("region", name="People beside bots").get_by_role("listitem")
    expect(bars.filter(has_text="that try").first).to_contain_text("of 100")
    killed = ok(http.get(f"{url}/simulation", params={"policy": "purposeful"}))["shares"][0]
    expect(bars.filter(has_text="that try").first).to_contain_text(f"{killed['count']}% of 100")
    expect(bars.first).to_contain_text("People")
    ana.check_readable()

    with ana.page.expect_download() as download:
        ana.button("Save a row for each game").click()
    rows = list(csv.DictReader(download.value.path().read_text().splitlines()))
    assert len(rows) == figures["sessions"]
