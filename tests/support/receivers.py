"""A loopback server that takes notices, and a browser's side of Web Push."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.servers import PATIENCE_SECONDS, eventually

LOOPBACK = "127.0.0.1"


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def id(self):
        return self.headers["webhook-id"]

    @property
    def type(self):
        return json.loads(self.body)["type"]

    @property
    def data(self):
        return json.loads(self.body)["data"]


class Receiver(ThreadingHTTPServer):
    """Answers with `status`, or by `answer(handler)`. While `may_answer` is clear, it hangs."""

    request_queue_size = 256

    def __init__(self, status=204, answer=None, tls=None):
        super().__init__((LOOPBACK, 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.status, self.answer, self.got = status, answer, []
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.url = f"{'https' if tls else 'http'}://{LOOPBACK}:{self.server_port}/hook"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def of(self, type):
        return [each for each in self.got if each.type == type]

    def wait_for(self, type, count=1):
        eventually(lambda: len(self.of(type)) >= count)
        return self.of(type)

    def close(self):
        self.may_answer.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, status = self.server, self.server.status
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        server.got.append(
            Received(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        )
        server.may_answer.wait(PATIENCE_SECONDS)
        with suppress(OSError):
            if server.answer:
                server.answer(self)
            else:
                self.send_response(status)
                self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


class Browser:
    """Holds a subscription's keys, and decrypts by RFC 8291 without the sender's library."""

    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _base64url(self._public), "auth": _base64url(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        theirs = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(self._key.exchange(ec.ECDH(), theirs))
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


def _base64url(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")
