"""An app as the service knows it: a key, its people and its webhooks."""

import secrets

from services.access.credentials import APP_KEY_PREFIX, hash_of
from tests.support.client import bearer, http, ok
from tests.support.servers import eventually
from tests.support.stores import sql


class App:
    def __init__(self, server):
        # Running `keys create` would cost each test a second.
        self.server, self.id = server, secrets.token_hex(6)
        self.key = APP_KEY_PREFIX + secrets.token_urlsafe(32)
        values = f"'{self.id}', 'tests', '{hash_of(self.key)}', 0, NULL"
        sql(server, f"INSERT INTO tabletale_keys VALUES ({values})")

    def headers(self, person=None):
        return bearer(self.key) | ({"Tabletale-Person": person} if person else {})

    def call(self, method, path, headers=None, **request):
        headers = self.headers() | (headers or {})
        return http.request(
            method, f"{self.server.url}/v1/webhooks{path}", headers=headers, **request
        )

    def hook(self, url, **fields):
        return ok(self.call("POST", "", json={"url": url, **fields}))

    def describe(self, hook):
        return ok(self.call("GET", f"/{hook['id']}"))

    def deliveries(self, hook):
        """Oldest first."""
        return ok(self.call("GET", f"/{hook['id']}/deliveries?limit=1000"))["items"][::-1]

    def settled(self, hook):
        """Its deliveries, once none is pending."""
        eventually(lambda: all(each["status"] != "pending" for each in self.deliveries(hook)))
        return self.deliveries(hook)

    def tried(self, hook, times=1):
        """Its latest delivery, once that has been tried so often."""
        eventually(lambda: self.deliveries(hook)[-1]["tries"] >= times)
        return self.deliveries(hook)[-1]

    def skip_the_wait(self, hook):
        pending = f"endpoint = '{hook['id']}' AND due_at IS NOT NULL AND claim IS NULL"
        sql(self.server, f"UPDATE tabletale_deliveries SET due_at = 1 WHERE {pending}")
