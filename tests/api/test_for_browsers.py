"""The routes that a page needs and another client does not."""

from tests.support.client import Party, bearer, http, ok, problem


def test_a_page_learns_whose_cookie_it_has_until_that_device_is_signed_out(server):
    made = ok(http.post(f"{server.url}/v1/people", json={"name": "Ana"}))
    cookie = {"Cookie": f"tabletale_person={made['token']}"}
    ours = cookie | {"Tabletale-Cookie": "1"}

    def ask(headers):
        reply = http.get(f"{server.url}/v1/me/cookie", headers=headers)
        http.cookies.clear()
        return ok(reply)["person"], "set-cookie" in reply.headers

    assert ask(ours) == ({"id": made["id"], "name": "Ana", "tables": 0}, True)
    for headers in ({}, cookie, ours | {"Sec-Fetch-Site": "cross-site"}):
        assert ask(headers) == (None, False)
    assert http.delete(f"{server.url}/v1/me", headers=bearer(made["token"])).is_success
    assert ask(ours) == (None, False)


def test_an_invitation_can_be_read_with_its_code_in_the_body(server):
    code, url = Party(server).created["join_code"], f"{server.url}/v1/invitations"
    assert ok(http.post(url, json={"code": code})) == ok(http.get(f"{url}/{code}"))
    assert problem(http.post(url, json={"code": "WRONG"}))[0] == 404
