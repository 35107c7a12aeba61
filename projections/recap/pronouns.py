"""Gives "their" a character's own pronouns, in the referee's sentences. Never in a player's."""

import re
from collections.abc import Mapping

from domain.core import Text
from domain.core.prose import REFERENCE

_POSSESSIVES = {
    "she": "her",
    "her": "her",
    "he": "his",
    "him": "his",
    "they": "their",
    "it": "its",
    "xe": "xyr",
    "ze": "zir",
    "ey": "eir",
    "fae": "faer",
}
_FORM = re.compile(r"[^\W\d_]+")
_THEIR = re.compile(r"\b[Tt]heir\b")
_FIRST_NAMED = re.compile(r"⟦(?:@|#(?=\d+⟧ (?:now )?plays ))(\d+)⟧(?P<with_others>(?:,| and) ⟦@)?")


def possessive(pronouns: str) -> str:
    """Gives "her" for "she/her" or "She / they", and the third of a set like ve/ver/vis."""
    forms = _FORM.findall(pronouns.lower()) or ["they"]
    if forms[0] not in ("she", "he", "they", "it") and pronouns.count("/") >= 2 and len(forms) >= 3:
        return str(forms[2])
    return "hir" if forms[:2] == ["ze", "hir"] else _POSSESSIVES.get(forms[0], "their")


class Pronouns:
    """Applied before seats are named, while people's words are still references."""

    def __init__(self, given: Mapping[int, Text], words: Mapping[str, str]) -> None:
        self.given: dict[int, Text] = {}
        self._possessives: dict[int, str] = {}
        for seat, text in given.items():
            reference = REFERENCE.fullmatch(text)
            if written := words.get(reference[1]) if reference else text:
                self.given[seat], self._possessives[seat] = text, possessive(written)

    def __call__(self, text: Text) -> Text:
        if not self._possessives or "heir" not in text:
            return text
        named = _FIRST_NAMED.search(text)
        if named is None or named["with_others"]:
            return text
        return text[: named.end()] + self.of(int(named[1]), text[named.end() :])

    def of(self, seat: int, phrase: Text) -> Text:
        """A phrase that is known to be about this seat's character."""
        own = self._possessives.get(seat, "their")
        return _THEIR.sub(lambda their: own.capitalize() if their[0] == "Their" else own, phrase)
