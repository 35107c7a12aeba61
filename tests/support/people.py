"""A person as a client knows them: by a token of their own, or by an app's key and its id."""

from tests.support.client import bearer, http, listening, ok


class Person:
    def __init__(self, server, name, headers=None):
        self.server, self.name = server, name
        if headers is None:
            self.signed_in = ok(http.post(f"{server.url}/v1/people", json={"name": name}))
        self.headers = headers or bearer(self.signed_in["token"])

    @classmethod
    def of_app(cls, server, key, id):
        return cls(server, id, bearer(key) | {"Tabletale-Person": id})

    def on(self, server):
        return Person(server, self.name, self.headers)

    def call(self, method, path, body=None, headers=None, **query):
        headers = self.headers | (headers or {})
        return http.request(
            method, self.server.url + path, json=body, params=query, headers=headers
        )

    def create(self, game="fall", **fields):
        return ok(self.call("POST", f"/v1/games/{game}/sessions", {"name": self.name, **fields}))

    def join(self, table):
        return ok(self.call("POST", "/v1/join", {"code": table["join_code"], "name": self.name}))

    def post(self, table, type, **fields):
        return self.call("POST", f"{table['url']}/commands", {"type": type, **fields})

    def send(self, table, type, **fields):
        return ok(self.post(table, type, **fields))

    def view(self, table):
        return ok(self.call("GET", table["url"]))

    def tables(self, **query):
        return ok(self.call("GET", "/v1/me/sessions", **query))["items"]

    def stream(self, after=0):
        return listening(f"{self.server.url}/v1/me/stream?after={after}", self.headers)


def seated(server, game="fall", names=("Ana", "Ben", "Cleo"), **fields):
    """A lobby of people. Gives the reply to its creation, and each person."""
    host, *guests = people = [Person(server, name) for name in names]
    table = host.create(game, **fields)
    for guest in guests:
        guest.join(table)
    return table, *people
