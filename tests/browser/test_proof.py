"""The browser's checker agrees with `tabletale verify`, with no `crypto.subtle`."""

import json
import tarfile
from contextlib import closing

import msgspec
import pytest

from services.audit import Evidence, audit
from services.audit.receipts import Receipt
from services.log.export_file import read_export
from tests.support import dishonest
from tests.support.dishonest import commitment
from tests.support.servers import ROOT, Server

HOME = "http://table.test"
CHECK = """async ([text, evidence]) => {
  const { check, readExport } = await import("./proof/check.js");
  return check(await readExport(new Blob([text])), evidence);
}"""
READ = """async (bytes) => {
  const { readExport, NotAnExport } = await import("./proof/check.js");
  return readExport(new Blob([new Uint8Array(bytes)])).then(
    (log) => log.id, (error) => error instanceof NotAnExport && error.message);
}"""
FINDINGS = (
    *("ok", "chain", "words", "chance", "signature", "signed_by", "receipts"),
    *("entropy_from", "entropy_missing", "deletions", "amendments"),
)


@pytest.fixture(scope="module")
def operator(tmp_path_factory):
    pem, url = dishonest.new_pem(), f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"
    with closing(Server(database_url=url, signing_key=pem)) as server:
        return dishonest.Operator(server, pem)


@pytest.fixture(scope="module")
def page(browser):
    """On plain HTTP and not on localhost, as at a game night. Every request is answered here."""

    def serve(route):
        name = route.request.url.removeprefix(f"{HOME}/")
        if name.endswith(".js"):
            route.fulfill(path=ROOT / "api/web" / name, content_type="text/javascript")
        else:
            route.fulfill(body="<!doctype html>", content_type="text/html")

    with closing(browser.new_page()) as page:
        page.route("**/*", serve)
        page.goto(f"{HOME}/")
        assert page.evaluate("crypto.subtle === undefined")
        yield page


def verdict(page, case, jwks):
    """The browser's, once it is seen to find what the command line does."""
    text = json.dumps(case.export)
    evidence = {"receipts": case.receipts, "jwks": jwks, "secret": case.secret}
    found = page.evaluate(CHECK, [text, evidence])
    keys = jwks and {key["kid"]: key["x"] for key in jwks["keys"]}
    receipts = [Receipt.read(each) for each in case.receipts]
    ours = audit(read_export(text.encode()), Evidence(None, receipts, keys, case.secret))
    expected = json.loads(msgspec.json.encode(ours))
    assert [found[name] for name in FINDINGS] == [expected[name] for name in FINDINGS]
    return found


def test_an_honest_game_passes(page, operator):
    found = verdict(page, dishonest.honest(operator), operator.jwks)
    assert (found["ok"], found["signature"], found["entropy_from"]) == (True, "ok", [0, 1, 2])
    assert verdict(page, dishonest.honest(operator), None)["signature"] == "unchecked"
    struck = verdict(page, dishonest.forges_a_strike(operator), operator.jwks)
    assert struck["deletions"] == [operator.narrated]


@pytest.mark.parametrize("forge", [*dishonest.CAUGHT_ONLY_BY_BEN, *dishonest.CAUGHT_BY_ANYONE])
def test_each_forgery_is_caught(page, operator, forge):
    found = verdict(page, forge(operator), operator.jwks)
    assert not found["ok"]
    assert found["code"]


def test_every_games_first_export_passes_as_unsigned(page):
    with tarfile.open(ROOT / "tests/frozen/format-1.tar.xz") as archive:
        files = [
            archive.extractfile(each).read() for each in archive if each.name.endswith(".json")
        ]
    exports = [each.decode() for each in files if b'"format": "tabletale-export"' in each[:100]]
    assert len(exports) == 41
    for text in exports:
        found = page.evaluate(CHECK, [text, {}])
        assert (found["ok"], found["signature"]) == (True, "unsigned"), found


@pytest.mark.parametrize("junk", [None, 3, "x", [], {}])
def test_junk_in_any_field_is_a_flaw_and_no_crash(page, operator, junk):
    for field, value in operator.log()["events"][0].items():
        log = operator.log()
        log["events"][0][field] = junk
        if value != junk:
            assert page.evaluate(CHECK, [json.dumps(log), {}])["version"] == 1, field


def test_a_file_is_read_however_it_was_saved_or_is_called_no_export(page, operator):
    log = operator.log() | {"events": []}
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert page.evaluate(READ, list(json.dumps(log).encode(encoding))) == log["id"]
    for content in (b"", b"null", b"\x89PNG", json.dumps(log).encode()[:-9]):
        assert "not an export" in page.evaluate(READ, list(content))


def test_new_entropy_is_a_secret_and_its_commitment(page):
    make = """async () => (await import("./proof/hashes.js")).newEntropy()"""
    one, another = page.evaluate(make), page.evaluate(make)
    assert one["commitment"] == commitment(one["secret"]) != another["commitment"]
