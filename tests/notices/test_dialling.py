"""The HTTP client, against receivers of these tests' own."""

import asyncio
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from infra.notices.http import HttpSender
from services.notices.addresses import AddressRule
from services.notices.ports import Reply, Request
from tests.support.client import Party
from tests.support.receivers import LOOPBACK
from tests.support.servers import PATIENCE_SECONDS


def post(url, allowed=(LOOPBACK,), seconds=PATIENCE_SECONDS):
    async def send():
        sender = HttpSender(AddressRule(allowed))
        try:
            return await sender.post(Request(url, {}, b"{}"), seconds)
        finally:
            await sender.close()

    return asyncio.run(send())


@pytest.fixture
def tls(tmp_path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=receiver"), timedelta(1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(LOOPBACK))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    (tmp_path / "receiver.pem").write_bytes(certificate.public_bytes(pem) + private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "receiver.pem")
    return context


@pytest.mark.parametrize("host", [LOOPBACK, "localhost"])
def test_the_address_is_judged_as_it_is_dialled(receiver, new_receiver, tls, host):
    url, secure = (each.url.replace(LOOPBACK, host) for each in (receiver, new_receiver(tls=tls)))
    assert post(url, allowed=()) == post(secure, allowed=()) == Reply(None, "address_not_allowed")
    assert receiver.got == []
    assert post(url) == Reply(204)


def test_a_redirect_is_not_followed(receiver, new_receiver):
    def redirect(handler):
        handler.send_response(307)
        handler.send_header("Location", receiver.url)
        handler.end_headers()

    assert post(new_receiver(answer=redirect).url) == Reply(307)
    assert receiver.got == []


def test_no_proxy_is_taken_from_the_environment(receiver, new_receiver, monkeypatch):
    proxy = new_receiver()
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, proxy.url.removesuffix("/hook"))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert post(receiver.url) == Reply(204)
    assert (len(receiver.got), proxy.got) == (1, [])


def test_a_reply_is_bounded_in_size_and_in_time(new_receiver):
    written = []

    def huge(handler):
        handler.send_response(200)
        handler.end_headers()
        for _ in range(256):
            written.append(handler.wfile.write(bytes(2**20)))

    assert post(new_receiver(answer=huge).url) == Reply(200)
    assert len(written) < 64
    nonsense = new_receiver(answer=lambda handler: handler.wfile.write(b"x" * 2**20))
    assert post(nonsense.url) == Reply(None, "bad_reply")
    silent = new_receiver()
    silent.may_answer.clear()
    assert post(silent.url, seconds=0.2) == Reply(None, "timeout")


def test_https_needs_a_certificate_that_is_trusted(
    new_receiver, tls, tmp_path, monkeypatch, start_server, new_app
):
    receiver = new_receiver(tls=tls)
    assert post(receiver.url) == Reply(None, "tls")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "receiver.pem"))
    app = new_app(start_server(database_url=f"sqlite:///{tmp_path}/log.db", webhook_allow=LOOPBACK))
    app.hook(receiver.url)
    Party(app.server, headers=app.headers())
    receiver.wait_for("turn.waiting")
