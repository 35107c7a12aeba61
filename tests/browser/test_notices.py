"""Being told that it is one's move: by a push, and by the tab. No push service is dialled."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.test_a_whole_game import join
from tests.browser.test_accessibility import check
from tests.support.client import Party, http, ok
from tests.support.receivers import LOOPBACK, Browser, Receiver
from tests.support.servers import Server, eventually
from tests.support.stores import sql

# Stands in for the browser's push service, and for nothing else.
SUBSCRIBE_AT_OURS = """
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async (options) => {
        window.subscribedWith = options;
        return { toJSON: () => (%s) };
    };
"""
AS_IN_AN_IPHONES_TAB = "delete window.PushManager; navigator.standalone = false;"
NOTICES = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag }) => [title, body, tag])"""
WATCH_FOR_A_NOTICE = """() => {
    const show = registration.showNotification.bind(registration);
    self.hasShown = false;
    registration.showNotification = (...notice) => show(...notice).then(() => (hasShown = true));
}"""
TELL_ME = "Tell me when it is my move"


@pytest.fixture(scope="module")
def browser(playwright, chromium):
    """The headless shell shows no notices."""
    with closing(playwright.chromium.launch(executable_path=chromium)) as running:
        yield running


def waiting_at_a_table(device):
    """Zed has made his character, and waits for the others."""
    party = Party(device.server, seats=2, reveal_seconds=3_600)
    zed = join(device, f"./#/join/{party.created['join_code']}", "Zed")
    party.players.append(zed)
    party.start()
    expect(device.page).to_have_title("Your move · Fall · Tabletale")
    expect(device.page.locator("link[rel=icon]")).to_have_attribute(
        "href", "web/icons/your-move.svg"
    )
    expect(device.button(TELL_ME)).to_have_count(0)
    while (view := zed.view())["your_move"]:
        zed.send(**next(each for each in view["actions"] if each["kind"] == "game")["example"])
    expect(device.page).to_have_title("Fall · Tabletale")
    expect(device.page.locator("link[rel=icon]")).to_have_attribute("href", "web/icon.svg")
    return party, zed


def deliver(device, message):
    """Hands a push to the service worker, as the browser would, and waits until it is shown.

    It is the worker that is asked: Chromium forgets a notice if a page lists its notices between
    the storing of one and its showing.
    """
    [worker] = device.until(lambda: device.context.service_workers)
    worker.evaluate(WATCH_FOR_A_NOTICE)
    devtools, found = device.context.new_cdp_session(device.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: found.extend(news["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    device.until(lambda: found)
    push = {"origin": device.server.url, "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})
    eventually(lambda: worker.evaluate("hasShown"))


def test_a_waiting_player_asks_to_be_told_and_is(tmp_path, new_device):
    settings = {"database_url": f"sqlite:///{tmp_path}/log.db", "webhook_allow": LOOPBACK}
    with closing(Server(**settings)) as server, closing(Receiver(201)) as service:
        keys = Browser(service.url)
        phone = new_device(
            SMALL_PHONE, server, permissions=["notifications"], service_workers="allow"
        )
        phone.context.add_init_script(SUBSCRIBE_AT_OURS % json.dumps(keys.subscription))
        party, zed = waiting_at_a_table(phone)
        check(phone, TELL_ME)
        phone.button(TELL_ME).click()
        phone.sees("This device will tell you")
        key = ok(http.get(f"{server.url}/v1/push-key"))["public_key"]
        assert phone.page.evaluate("subscribedWith.applicationServerKey") == key

        phone.page.goto("./#/me")
        party.play_until(lambda _: zed.view()["your_move"])
        deliver(phone, keys.decrypt(eventually(lambda: service.got)[0].body))
        shown = phone.page.evaluate(NOTICES)
        assert shown == [["Your move", "In your game of Fall", zed.joined["id"]]]
        phone.page.goto(f"./#/table/{zed.joined['id']}")
        eventually(lambda: not phone.page.evaluate(NOTICES))

        phone.page.goto("./#/me")
        assert sql(server, "SELECT url FROM tabletale_endpoints")
        phone.button("Stop telling me").click()
        phone.sees(TELL_ME)
        assert not sql(server, "SELECT url FROM tabletale_endpoints")


@pytest.mark.thorough
def test_an_iphone_is_told_to_install_the_table_and_can(new_device):
    phone = new_device(SMALL_PHONE)
    phone.context.add_init_script(AS_IN_AN_IPHONES_TAB)
    waiting_at_a_table(phone)
    phone.button(TELL_ME).click()
    check(phone, "Add to Home Screen")
    phone.button("Got it").click()
    expect(phone.page.locator(".tell-me")).to_have_count(0)

    devtools = phone.context.new_cdp_session(phone.page)
    manifest = devtools.send("Page.getAppManifest")
    assert not manifest["errors"]
    assert manifest["manifest"]["display"] == "kStandalone"
    for icon in json.loads(manifest["data"])["icons"]:
        png = http.get(f"{phone.server.url}/{icon['src']}").content
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
