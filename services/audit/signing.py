"""The server's signing key: made on first start and shared through the store, or given."""

import json
import warnings
from typing import TYPE_CHECKING, Protocol

import msgspec

from domain.core import Value
from services import system
from services.audit.receipts import ALGORITHM, KeySet, PublicKey, SignedHead
from services.errors import SetupError
from services.log.export import ExportHead

if TYPE_CHECKING:
    from joserfc.jwk import OKPKey


class SigningKey(Value, frozen=True):
    """Both halves are in base64url. The store has the private half of one key at most."""

    id: str
    public_key: str
    private_key: str | None
    created_at: int


class SigningKeyStore(Protocol):
    async def every(self) -> list[SigningKey]:
        """Oldest first."""

    async def add(self, key: SigningKey) -> None:
        """Does nothing if the id is there, or if it would be a second private half."""

    async def retire(self, id: str) -> None:
        """Deletes that key's private half."""


class Signer:
    """Asks the store each time, so that a rotation holds at once on every node."""

    def __init__(self, keys: SigningKeyStore, given: str | None = None) -> None:
        self._keys = keys
        self._given = read_private_key(given) if given else None

    async def sign(self, session: str, game: str, head: ExportHead, at: int | None = None) -> str:
        """`at` is a time at which that was the head, in milliseconds. By default it is now."""
        from joserfc import jws
        from joserfc.errors import SecurityWarning

        claims = SignedHead(session, game, head.version, head.hash, (at or system.now()) // 1000)
        key = await self.current()
        header = {"alg": ALGORITHM, "kid": key.id}
        with warnings.catch_warnings(action="ignore", category=SecurityWarning):
            return jws.serialize_compact(
                header, msgspec.json.encode(claims), _usable(key), [ALGORITHM]
            )

    async def current(self) -> SigningKey:
        """The key that signs now. It is published before it signs anything."""
        while True:
            stored = await self._keys.every()
            if self._given:
                if all(each.id != self._given.id for each in stored):
                    await self._keys.add(msgspec.structs.replace(self._given, private_key=None))
                return self._given
            if key := next((each for each in stored if each.private_key), None):
                return key
            await self._keys.add(_new_key())

    async def key_set(self) -> KeySet:
        await self.current()
        return KeySet([PublicKey(x=key.public_key, kid=key.id) for key in await self._keys.every()])

    async def rotate(self) -> SigningKey:
        """The old key can sign no more. It stays published, so its receipts still verify."""
        if self._given:
            raise SetupError("TABLETALE_SIGNING_KEY gives the key. To rotate, give it a new one.")
        await self._keys.retire((await self.current()).id)
        return await self.current()


def read_private_key(text: str) -> SigningKey:
    from joserfc.errors import JoseError
    from joserfc.jwk import OKPKey

    try:
        # A file of variables has one line for each, so a PEM is often written with `\n`.
        key = OKPKey.import_key(
            json.loads(text) if text.startswith("{") else text.replace("\\n", "\n")
        )
        if key.is_private and key.curve_name == "Ed25519":
            return _stored(OKPKey.import_key(key.as_pem(private=True)))
    except (JoseError, ValueError, TypeError, KeyError):
        pass
    raise SetupError(
        "TABLETALE_SIGNING_KEY is an Ed25519 private key, as a JWK or as the PEM that"
        " `openssl genpkey -algorithm ed25519` prints."
    )


def _new_key() -> SigningKey:
    from joserfc.jwk import OKPKey

    return _stored(OKPKey.generate_key("Ed25519"))


def _stored(key: "OKPKey") -> SigningKey:
    jwk = key.as_dict(private=True)
    return SigningKey(key.thumbprint(), str(jwk["x"]), str(jwk["d"]), system.now())


def _usable(key: SigningKey) -> "OKPKey":
    from joserfc.jwk import OKPKey

    assert key.private_key
    return OKPKey.import_key(
        {"kty": "OKP", "crv": "Ed25519", "x": key.public_key, "d": key.private_key}
    )
