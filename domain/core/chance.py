"""Committed chance: every result follows from a seed whose hash was published first."""

import hmac
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

from domain.core.value import Value

T = TypeVar("T")

_SPAN = 2**256


class Draw(Value, frozen=True):
    """One use of chance: out of `of` options, the one at `index`."""

    of: int
    index: int


def commitment(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


class Chance:
    """The results from draw number `counter` on."""

    def __init__(self, seed: str, entropy: Iterable[str], counter: int) -> None:
        key = sha256(":".join([seed, *entropy]).encode()).digest()
        self._keyed = hmac.new(key, digestmod=sha256)
        self._counter = counter

    def choose(self, options: Sequence[T]) -> int:
        """The index of one of the options, each as likely as the next."""
        bound, attempt = len(options), 0
        while True:
            mac = self._keyed.copy()
            mac.update(f"{self._counter}:{attempt}".encode())
            number = int.from_bytes(mac.digest())
            if number < _SPAN - _SPAN % bound:
                self._counter += 1
                return number % bound
            attempt += 1
