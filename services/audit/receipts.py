"""A receipt: a session's head, signed as a compact JWS. Reading one needs only public keys.

joserfc is imported where it is used, since it would add to every start.
"""

import warnings
from base64 import urlsafe_b64decode
from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec

from domain.core import Value

ALGORITHM = "EdDSA"
"""RFC 9864 prefers the name `Ed25519`, which PyJWT and other libraries do not know yet.
joserfc warns of that on each use."""

Keys = Mapping[str, str]
"""Each public key, in base64url, by its id."""

_Token = Annotated[str, msgspec.Meta(pattern=r"^[!-~]{1,200}\Z")]


class NotAReceipt(Exception):
    pass


class SignedHead(msgspec.Struct, frozen=True):
    """What a receipt says: at `iat`, in seconds since 1970, this was the session's last event."""

    session: str
    game: str
    version: int
    hash: str
    iat: Annotated[int, msgspec.Meta(ge=0, le=2**37)]


class _Header(msgspec.Struct):
    kid: _Token


class Receipt(Value, frozen=True):
    """A receipt as it reads, whether or not its signature is good."""

    text: str
    key: str
    head: SignedHead

    @classmethod
    def read(cls, text: str) -> "Receipt":
        try:
            header, payload, _ = text.split(".")
            key = msgspec.json.decode(urlsafe_b64decode(f"{header}=="), type=_Header).kid
            head = msgspec.json.decode(urlsafe_b64decode(f"{payload}=="), type=SignedHead)
        except (ValueError, RecursionError):
            raise NotAReceipt from None
        return cls(text, key, head)

    def objection(self, keys: Keys) -> str | None:
        """Why the signature does not hold, if it does not."""
        from joserfc import jws
        from joserfc.errors import JoseError, SecurityWarning
        from joserfc.jwk import OKPKey

        if self.key not in keys:
            return f"is signed by the key {self.key}, which is not among the server’s"
        try:
            key = OKPKey.import_key({"kty": "OKP", "crv": "Ed25519", "x": keys[self.key]})
            with warnings.catch_warnings(action="ignore", category=SecurityWarning):
                jws.deserialize_compact(self.text, key, [ALGORITHM, "Ed25519"])
        except (JoseError, ValueError):
            return "has a bad signature"
        return None


class PublicKey(Value, frozen=True, kw_only=True):
    """An Ed25519 key as a JWK. `kid` is its RFC 7638 thumbprint."""

    kty: Literal["OKP"] = "OKP"
    crv: Literal["Ed25519"] = "Ed25519"
    x: str
    kid: str
    use: Literal["sig"] = "sig"
    alg: str = ALGORITHM


class KeySet(Value, frozen=True):
    """Every key that has ever signed a receipt here, oldest first."""

    keys: list[PublicKey]


class ReceiptReply(Value, frozen=True):
    """A compact JWS over `{session, game, version, hash, iat}` of the session's last event."""

    receipt: str
