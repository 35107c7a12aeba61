"""A passage is told once. Where the game comes back to it, its first few words recall it."""

import re
from collections.abc import Iterable, Mapping

from domain.core import Text
from domain.core.prose import REFERENCE

LONGEST_REPEATED = 100
"""Words of up to this many characters are a name or a phrase, which may come up again."""


class ToldOnce:
    """Give it each text in the order of reading."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = words
        self.told: set[str] = set()

    def __call__(self, text: Text) -> Text:
        if (whole := REFERENCE.fullmatch(text)) and whole[1] not in self.told:
            self.told.add(whole[1])
            return text
        return REFERENCE.sub(self._first_or_excerpt, text).replace("…⟧”.", "…⟧”")

    def any_repeat(self, digests: Iterable[str]) -> bool:
        return any(digest in self.told and self._is_long(digest) for digest in digests)

    def _first_or_excerpt(self, reference: re.Match[str]) -> Text:
        digest = reference[1]
        if digest not in self.told:
            self.told.add(digest)
        elif self._is_long(digest):
            is_quoted = reference.string[reference.start() - 1 : reference.start()] == "“"
            return f"⟦{digest}…⟧" if is_quoted else f"“⟦{digest}…⟧”"
        return reference[0]

    def _is_long(self, digest: str) -> bool:
        return len(self._words.get(digest, "")) > LONGEST_REPEATED
