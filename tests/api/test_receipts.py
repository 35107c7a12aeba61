"""Receipts and the keys that sign them, checked by PyJWT, which did not make them."""

import json
import time

import jwt
import pytest
from jwt.algorithms import OKPAlgorithm

from tests.support.client import Party, http, ok, problem
from tests.support.dishonest import new_pem
from tests.support.servers import tabletale
from tests.support.stores import everything_stored, sql
from tests.support.stranger import claims_of, is_sound


def jwks(server):
    return ok(http.get(f"{server.url}/.well-known/jwks.json"))


def receipt(player):
    return ok(player.get("/receipt"))["receipt"]


def kid(text):
    return jwt.get_unverified_header(text)["kid"]


def test_any_viewer_gets_the_head_signed_on_any_node(server, other_node):
    party = Party(server).start()
    last, before = party.host.events()[-1], int(time.time())
    for viewer in (party.host, party.watcher(), party.players[1].on(other_node)):
        claims = claims_of(receipt(viewer), jwks(server))
        assert before <= claims.pop("iat") <= time.time()
        head = {"version": last["version"], "hash": last["hash"]}
        assert claims == {"session": party.created["id"], "game": "fall", **head}
    assert jwks(server) == jwks(other_node)
    assert [sorted(key) for key in jwks(server)["keys"]] == [
        ["alg", "crv", "kid", "kty", "use", "x"]
    ]
    assert problem(party.host.get("/receipt", version=1))[0] == 422


def test_exports_audits_recaps_and_published_links_name_the_head(sqlite_server):
    party = Party(sqlite_server).start()
    party.agree("abandon", ask_everyone=True)
    party.agree("publish")
    export, keys = ok(party.host.get("/export")), jwks(sqlite_server)
    head = export["head"]
    assert export["format_version"] == 1
    public = ok(http.get(f"{sqlite_server.url}{party.host.view()['published']}/receipt"))
    for each in (export, public):
        assert claims_of(each["receipt"], keys).items() >= head.items()
    report = ok(party.host.get("/audit"))
    assert (report["signature"], report["signed_by"]) == ("ok", keys["keys"][0]["kid"])
    assert ok(party.host.get("/recap")).items() >= head.items()
    for format in ("markdown", "html"):
        told = party.host.get("/recap", format=format).text
        assert f"version {head['version']}, whose hash is {head['hash']}" in told


def test_a_key_outlives_a_restart_and_its_receipts_outlive_a_rotation(new_store, start_server):
    server = start_server(**new_store())
    host = Party(server).host
    old = receipt(host)
    server.stop()
    server.start()
    assert kid(receipt(host)) == kid(old)
    rotated = server.run("signing-key", "rotate")
    new = receipt(host)
    assert kid(old) != kid(new) in rotated.stdout
    assert claims_of(old, jwks(server))
    assert claims_of(new, jwks(server))
    private = sql(server, "SELECT id FROM tabletale_signing_keys WHERE private_key IS NOT NULL")
    assert private == [(kid(new),)]


def test_a_given_key_is_published_for_good_and_never_stored(tmp_path, start_server):
    private = json.loads(OKPAlgorithm.to_jwk(OKPAlgorithm().prepare_key(new_pem())))
    server = start_server(
        database_url=f"sqlite:///{tmp_path}/log.db", signing_key=json.dumps(private)
    )
    host = Party(server).host
    old = receipt(host)
    assert [key["x"] for key in jwks(server)["keys"]] == [private["x"]]
    assert private["d"].encode() not in everything_stored(server)
    assert "give it a new one" in server.run("signing-key", "rotate").stderr
    server.stop()
    server.settings["signing_key"] = new_pem().replace("\n", "\\n")
    server.start()
    assert kid(receipt(host)) != kid(old)
    assert claims_of(old, jwks(server))


@pytest.mark.parametrize("key", ["hunter2", '{"kty": "OKP", "crv": "Ed25519", "x": "hunter2"}'])
def test_a_setting_that_is_no_private_key_stops_the_start_and_is_not_echoed(tmp_path, key):
    done = tabletale("serve", database_url=f"sqlite:///{tmp_path}/log.db", signing_key=key, port=0)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: TABLETALE_SIGNING_KEY is an Ed25519 private key")
    assert "hunter2" not in done.stderr


def test_copy_store_carries_the_key_also_to_a_target_that_made_its_own(
    tmp_path, postgres, start_server
):
    source = start_server(database_url=f"sqlite:///{tmp_path}/log.db")
    target = start_server(database_url=postgres.new_database())
    host = Party(source).host
    assert jwks(target) != jwks(source)
    done = tabletale("copy-store", *(each.settings["database_url"] for each in (source, target)))
    assert done.returncode == 0, done.stderr
    assert jwks(target) == jwks(source)
    assert claims_of(receipt(host.on(target)), jwks(source))


def test_the_verdict_lists_what_was_amended_and_what_was_deleted(sqlite_server):
    party = Party(sqlite_server).dealt()
    amended, struck = (party.host.send("narrate", text=text)["version"] for text in ("Teh", "End"))
    party.host.send("amend", version=amended, text="The")
    party.players[1].send("strike", version=struck)
    party.agree("abandon", ask_everyone=True)
    report = ok(party.host.get("/audit"))
    assert (report["ok"], report["amendments"], report["deletions"]) == (True, [amended], [struck])
    assert is_sound(party.host.get("/export").text, jwks(sqlite_server))
