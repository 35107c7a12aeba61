"""Tokens, codes and app keys: making them, and knowing a caller by them. Only hashes are stored."""

import hmac
import re
from base64 import urlsafe_b64encode
from hashlib import sha256

from cachetools import LRUCache

from domain.core import Value
from domain.core.refusal import Forbidden
from services import catalogue
from services.errors import NotFound, Unauthorized
from services.log.cache import LiveSession
from services.ports import Credential, Store

APP_KEY_PREFIX = "ttk_"
_TOKEN_PREFIX = "tts_"
_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 10
_LOOK_ALIKES = str.maketrans("OIL", "011")
_MOST_CACHED_TOKENS = 50_000


def hash_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def hash_of_code(code: str) -> str:
    """Case, spaces, dashes and letters that look like digits make no difference."""
    return hash_of(re.sub(r"[\W_]", "", code).upper().translate(_LOOK_ALIKES))


class Mint:
    """Derives a reply's tokens and codes, so that a retry can be given the same ones."""

    def __init__(self, key: bytes, nonce: str) -> None:
        self._key = key
        self.nonce = nonce

    def token(self) -> str:
        return _TOKEN_PREFIX + urlsafe_b64encode(self._bytes("token")[:24]).decode()

    def code(self, purpose: str) -> str:
        letters = "".join(_CODE_ALPHABET[byte % 32] for byte in self._bytes(purpose)[:_CODE_LENGTH])
        return f"{letters[:5]}-{letters[5:]}"

    def _bytes(self, purpose: str) -> bytes:
        return hmac.digest(self._key, f"{self.nonce}:{purpose}".encode(), "sha256")


class Caller(Value, frozen=True):
    """The bearer of a seat's or watcher's token, or of an app key that may name a seat."""

    secret: str
    credential: Credential | None = None
    app: str | None = None
    as_seat: int | None = None

    @property
    def identity(self) -> str:
        return self.credential.hash if self.credential else str(self.app)

    def seat_in(self, live: LiveSession) -> int | None:
        """None for a watcher. A token holds for as long as the log says that it holds a seat."""
        table = live.session.now.table
        if self.credential is None:
            if self.as_seat is not None and self.as_seat >= len(table.seats):
                raise Forbidden("no_such_seat", "`Tabletale-Seat` names no seat at this table.")
            return self.as_seat
        if self.credential.kind == "watcher":
            return None
        seat = table.seat_held_by(self.credential.holder)
        if seat is None:
            raise Unauthorized("This token has been ended: its seat was removed or reissued.")
        return seat

    def check_session(self, id: str) -> None:
        if self.credential and self.credential.session != id:
            raise NotFound

    def check_access(self, live: LiveSession, game: str) -> None:
        if live.session.rules.about.slug != game or (self.app and self.app != live.app):
            raise NotFound
        catalogue.check_served(game)


class Authenticator:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tokens: LRUCache[str, Caller] = LRUCache(_MOST_CACHED_TOKENS)

    async def identify(self, secret: str, as_seat: int | None = None) -> Caller:
        hash = hash_of(secret)
        if secret.startswith(APP_KEY_PREFIX):
            # Never cached, so that a revocation holds at once on every node.
            key = await self._store.key(hash)
            if key is None or key.revoked_at is not None:
                raise Unauthorized("That app key is not known here, or has been revoked.")
            return Caller(secret, app=key.id, as_seat=as_seat)
        if caller := self._tokens.get(hash):
            return caller
        credential = (
            await self._store.credential(hash) if secret.startswith(_TOKEN_PREFIX) else None
        )
        if credential is None:
            raise Unauthorized
        caller = self._tokens[hash] = Caller(secret, credential)
        return caller
