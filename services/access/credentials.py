"""Tokens, codes and app keys: making them, and what their bearer is. Only hashes are stored."""

import hmac
import re
from base64 import urlsafe_b64encode
from hashlib import sha256

from domain.core import Value
from domain.core.refusal import Forbidden
from domain.table.state import Table
from services import catalogue
from services.errors import NotFound, Unauthorized, Unseated
from services.log.cache import LiveSession
from services.ports import Credential

APP_KEY_PREFIX = "ttk_"
PERSON_PREFIX = "ttp_"
TOKEN_PREFIX = "tts_"
_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 10
_LOOK_ALIKES = str.maketrans("OIL", "011")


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

    def token(self, prefix: str = TOKEN_PREFIX) -> str:
        return prefix + urlsafe_b64encode(self._bytes("token")[:24]).decode()

    def code(self, purpose: str) -> str:
        letters = "".join(_CODE_ALPHABET[byte % 32] for byte in self._bytes(purpose)[:_CODE_LENGTH])
        return f"{letters[:5]}-{letters[5:]}"

    def _bytes(self, purpose: str) -> bytes:
        return hmac.digest(self._key, f"{self.nonce}:{purpose}".encode(), "sha256")


class Caller(Value, frozen=True):
    """The bearer of a seat's, watcher's or person's token, or of an app key.

    A key may name a seat or a person. A person at a table has the `tenure` that was theirs at the
    version `seen_at`.
    """

    secret: str
    credential: Credential | None = None
    app: str | None = None
    as_seat: int | None = None
    person: str | None = None
    device: str | None = None
    tenure: int | None = None
    seen_at: int = 0

    @property
    def identity(self) -> str:
        return self.credential.hash if self.credential else str(self.app or self.device)

    @property
    def signature(self) -> str:
        """What keeps this caller's idempotency keys apart from all others'."""
        return f"{self.secret}\n{self.person}" if self.app and self.person else self.secret

    def place_in(self, table: Table) -> int | None:
        """A person's seat, unless someone has claimed it since, who may be another person."""
        seat = None if self.tenure is None else table.seat_of(self.tenure)
        return None if seat is None or table.seats[seat].claimed_at > self.seen_at else seat

    def seat_in(self, live: LiveSession) -> int | None:
        """None for a watcher. A token holds for as long as the log says that it holds a seat."""
        table = live.session.now.table
        if self.person:
            if (seat := self.place_in(table)) is None:
                raise Unseated
            return seat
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
        is_anothers = self.app and self.app != live.app and not self.person
        if live.session.rules.about.slug != game or is_anothers:
            raise NotFound
        catalogue.check_served(game)


def person_in_app(app: str, id: str) -> str:
    """One app's ids mean nothing to another."""
    return f"{app}:{id}"


def id_in_app(app: str, person: str | None) -> str | None:
    return person.removeprefix(f"{app}:") if person and person.startswith(f"{app}:") else None
