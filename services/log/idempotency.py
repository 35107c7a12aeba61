"""Idempotency keys: recognises a retried request, without storing its sender or its body."""

import re
from hashlib import blake2s

from domain.core.refusal import Malformed, Refusal
from services import system
from services.access.credentials import Mint
from services.ports import Receipt, Store

SHORTEST_UNSIGNED_KEY = 22
KEY_PATTERN = "^[!-~]([ -~]{0,253}[!-~])?$"
TOKENS_ARE_KEPT_FOR = 24 * 60 * 60 * 1000

_is_a_key = re.compile(KEY_PATTERN).fullmatch


class KeyReused(Refusal):
    def __init__(self) -> None:
        super().__init__("key_reused", "That Idempotency-Key was used for a different request.")


def check_key(key: str | None) -> None:
    if key is not None and not _is_a_key(key):
        raise Malformed("`Idempotency-Key` must be 1 to 255 ASCII characters. Use a UUID.")


class Attempt:
    """One try at a request. All that is stored of it is keyed by the caller's raw credential."""

    def __init__(self, credential: str | None, key: str | None, request: bytes) -> None:
        check_key(key)
        if key is not None and credential is None and len(key) < SHORTEST_UNSIGNED_KEY:
            raise Malformed(
                f"Without a token, `Idempotency-Key` must have {SHORTEST_UNSIGNED_KEY} or more"
                " random characters. Use a UUID."
            )
        self._is_keyed = key is not None
        self._request = request
        self._secret = blake2s(
            f"{credential or ''}\n{key or system.random_hex()}".encode()
        ).digest()

    def mint(self, nonce: str | None = None) -> Mint:
        return Mint(self._secret, nonce or system.random_hex())

    def receipt(self, session: str, first: int, last: int, mint: Mint | None) -> Receipt | None:
        if not self._is_keyed:
            return None
        expiry = (mint.nonce, system.now() + TOKENS_ARE_KEPT_FOR) if mint else (None, None)
        return Receipt(self._keyed(b"key"), self._fingerprint(), session, first, last, *expiry)

    async def earlier(self, store: Store) -> Receipt | None:
        """The receipt of an earlier try that was committed."""
        receipt = await store.receipt(self._keyed(b"key")) if self._is_keyed else None
        if receipt and receipt.fingerprint != self._fingerprint():
            raise KeyReused
        return receipt

    def _fingerprint(self) -> str:
        return self._keyed(b"request:" + self._request)

    def _keyed(self, message: bytes) -> str:
        return blake2s(message, key=self._secret, digest_size=16).hexdigest()
