"""The table behind a proxy that shows it under a prefix."""

from tests.browser.devices import PHONE


def test_every_address_stays_under_the_prefix(site, new_device):
    ana, front, strays = new_device(PHONE), f"{site.url}/tales/", []

    def strip_the_prefix(route):
        if not route.request.url.startswith(front):
            strays.append(route.request.url)
        route.continue_(url=route.request.url.replace("/tales/", "/", 1))

    ana.page.route("**/*", strip_the_prefix)
    ana.page.goto(front)
    ana.page.get_by_role("link", name="Fall", exact=True).last.click()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.button("Open the table").click()
    link = ana.page.get_by_label("Invitation link", exact=True).input_value()
    assert link.startswith(f"{front}#/join/")
    assert not strays
