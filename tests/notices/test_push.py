from base64 import urlsafe_b64decode

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.client import Party, bearer, http, ok, problem
from tests.support.receivers import LOOPBACK, Browser
from tests.support.servers import eventually, tabletale
from tests.support.stores import sql

SOLO = "with-sword-heavy-in-hand"


class Phone:
    def __init__(self, server, **sign_in):
        self.server = server
        self.person = ok(http.post(f"{server.url}/v1/people", json=sign_in or {"name": "Ana"}))
        self.headers = bearer(self.person["token"])

    def call(self, method, path, **request):
        headers = self.headers | {"Origin": "https://tales.example"}
        return http.request(method, f"{self.server.url}/v1/me{path}", headers=headers, **request)

    def subscribe(self, endpoint):
        browser = Browser(endpoint)
        assert self.call("POST", "/push", json=browser.subscription).status_code == 204
        return browser

    def another(self):
        return Phone(self.server, code=ok(self.call("POST", "/devices"))["code"])

    def open_table(self):
        return Party(self.server, SOLO, 1, self.headers)

    def endpoints(self):
        mine = f"SELECT url FROM tabletale_endpoints WHERE owner = '{self.person['id']}'"
        return sorted(url for (url,) in sql(self.server, mine))


def push_key(server):
    return ok(http.get(f"{server.url}/v1/push-key"))["public_key"]


def claims_of(push, public_key, audience):
    scheme, _, rest = push.headers["authorization"].partition(" ")
    given = dict(each.strip().split("=", 1) for each in rest.split(","))
    assert (scheme, given["k"]) == ("vapid", public_key)
    point = urlsafe_b64decode(public_key + "=")
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    return jwt.decode(given["t"], key, ["ES256"], audience=audience)


def test_a_push_is_signed_and_only_its_browser_can_read_it(server, receiver):
    phone = Phone(server)
    browser = phone.subscribe(receiver.url)
    table = phone.open_table().created
    (push,) = eventually(lambda: receiver.got)

    message = browser.decrypt(push.body)
    assert (message["type"], message["data"]) == (
        "turn.waiting",
        {"session": table["id"], "url": table["url"], "game": SOLO, "version": 1, "seat": 0},
    )
    claims = claims_of(push, push_key(server), receiver.url.removesuffix("/hook"))
    assert claims["sub"] == "https://tales.example"
    assert (push.headers["content-encoding"], push.headers["ttl"]) == ("aes128gcm", "86400")
    assert table["id"] not in repr(push)
    phone.call("DELETE", "/push")


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(sqlite_server, new_receiver, status):
    phone = Phone(sqlite_server)
    phone.subscribe(new_receiver(status).url)
    assert phone.endpoints()
    phone.open_table()
    eventually(lambda: not phone.endpoints())


def test_subscriptions_end_by_request_with_their_device_and_with_their_person(server, receiver):
    phones = [Phone(server)]
    phones += [phones[0].another(), phones[0].another()]
    urls = [f"{receiver.url}/{n}" for n in range(3)]
    for phone, url in zip(phones, urls, strict=True):
        phone.subscribe(url)
    first, second, third = phones
    table = first.open_table().created["id"]
    eventually(lambda: len(receiver.got) == 3)

    assert first.call("DELETE", "/push").status_code == 204
    assert first.endpoints() == urls[1:]
    (device,) = [e["id"] for e in ok(second.call("GET", "/devices"))["items"] if e["current"]]
    first.call("DELETE", f"/devices/{device}")
    assert first.endpoints() == urls[2:]
    third.call("DELETE", "")
    assert first.endpoints() == []
    assert sql(server, f"SELECT * FROM tabletale_deliveries WHERE session = '{table}'") == []


def test_a_browser_belongs_to_whoever_subscribed_it_last(sqlite_server, receiver):
    before, after = Phone(sqlite_server), Phone(sqlite_server)
    before.subscribe(receiver.url)
    after.subscribe(receiver.url)
    assert (before.endpoints(), after.endpoints()) == ([], [receiver.url])
    for number in range(3):
        after.subscribe(f"{receiver.url}/{number}")
    assert after.endpoints() == [f"{receiver.url}/{number}" for number in range(3)]


def test_a_subscription_that_cannot_work_is_refused(sqlite_server, receiver, new_app):
    phone, good = Phone(sqlite_server), Browser(receiver.url).subscription
    off_the_curve = good | {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}
    assert problem(phone.call("POST", "/push", json=off_the_curve)) == (422, "invalid_shape")
    not_allowed = good | {"endpoint": receiver.url.replace(LOOPBACK, "127.0.0.2")}
    assert problem(phone.call("POST", "/push", json=not_allowed)) == (422, "address_not_allowed")
    phone.headers = new_app(sqlite_server).headers("ana")
    assert problem(phone.call("POST", "/push", json=good)) == (403, "person_needed")


def test_a_copied_store_keeps_its_key_subscriptions_webhooks_and_outbox(
    start_server, tmp_path, postgres, receiver, new_receiver, new_app
):
    source, target = f"sqlite:///{tmp_path}/log.db", postgres.new_database()
    old, hooks = start_server(database_url=source, webhook_allow=LOOPBACK), new_receiver(500)
    phone, app = Phone(old), new_app(old)
    browser, hook, key = phone.subscribe(receiver.url), app.hook(hooks.url), push_key(old)
    Party(old, SOLO, 1, app.headers())
    pending = app.tried(hook)
    old.stop()
    copied = tabletale("copy-store", source, target)
    assert copied.returncode == 0, copied.stderr

    hooks.status = 200
    phone.server = app.server = start_server(database_url=target, webhook_allow=LOOPBACK)
    app.skip_the_wait(hook)
    assert [(e["id"], e["status"]) for e in app.settled(hook)] == [(pending["id"], "delivered")]
    phone.open_table()
    (push,) = eventually(lambda: receiver.got)
    assert browser.decrypt(push.body)["type"] == "turn.waiting"
    claims_of(push, key, receiver.url.removesuffix("/hook"))
