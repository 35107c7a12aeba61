"""Slow tables, bots that wait, and what a move costs."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.support.client import Party


def test_a_table_is_opened_at_a_pace_which_the_host_changes(new_device):
    phone = new_device(PHONE)
    phone.page.goto("./#/games/fall")
    phone.page.get_by_label("Your name").fill("Ana")
    phone.page.get_by_label("A day", exact=True).check()
    phone.page.get_by_label("A bot makes that move").check()
    phone.button("Open the table").tap()
    phone.sees("A day for each move, and then a bot makes it.")
    phone.page.get_by_label("Live").check()
    phone.button("Set the pace").tap()
    phone.sees("nothing is ever due")


def test_a_deadline_shows_and_a_proposer_can_remind_and_withdraw(site, new_device):
    party = Party(site, pace={"turn_seconds": 259_200, "on_overdue": "remind"}).dealt()
    phone = new_device(PHONE).sit(next(each for each in party if each.view()["deadline"]))
    phone.sees("Due in 3 days")
    phone.submit(phone.form("propose_scene"))
    sent, answer = phone.sending(phone.button("Send a reminder").tap)
    assert (sent["type"], answer.ok) == ("nudge", True)
    phone.button("Withdraw my proposal").tap()
    expect(phone.page.locator(".is-ballot")).to_have_count(0)


def test_typing_is_told_to_the_bots_but_not_the_typing_of_a_line(site, new_device):
    party = Party(site, seats=2)
    party.host.send("add_bot")
    phone, told = new_device(PHONE).sit(party.start().host), []
    phone.page.on("request", lambda request: told.append(request.url.endswith("/typing")))
    phone.button("Safety").tap()
    form = phone.form("add_line")
    form.get_by_role("textbox").fill("spiders")
    phone.submit(form)
    phone.button("Close").tap()
    assert not any(told)
    with phone.page.expect_response("**/typing") as waiting:
        phone.form("narrate").get_by_role("textbox").fill("Wait for me")
    assert waiting.value.status == 204


def test_a_move_costs_no_further_request(site, new_device):
    party = Party(site).start()
    phone, requests = new_device(PHONE), []
    with phone.page.expect_response("**/receipt"):
        phone.sit(party.host)
    phone.page.on("request", lambda request: requests.append(request.url))
    ben = party.players[1]
    phone.reach(ben.send(**ben.action("create_character")["example"])["version"])
    phone.make_move(party.host.view(), party.host.action("add_setting"))
    phone.reach(party.host.view()["version"])
    assert [url.rpartition("/")[2] for url in requests if "/sessions/" in url] == ["commands"]
