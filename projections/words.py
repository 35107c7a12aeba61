"""The last step on the way out: people's words go back in place of their references."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from domain.core import Text

REMOVED = "[removed]"

WORDS_IN_PLACE = re.compile(
    r"⟦(?P<digest>[0-9a-f]{64})(?::\d+|(?P<excerpt>…))?⟧"
    r"(?:(?P<stop>\.)|(?=(?P<going_on>[,;:)’]|”[.,;:)]|”? [a-z(—])))?"
)
"""A reference, and how our sentence ends or goes on after it."""
_WORDS_IN_DATA = re.compile(r"⟦([0-9a-f]{64})(?::\d+)?⟧(\.?)")
_DATA = "⟦data⟧"
_EXCERPT = 60
_ENDS_A_SENTENCE = re.compile(r"""[.!?…。！？]['"”’)\]*]*\Z""")
_ELLIPSIS_OR_INITIAL = re.compile(r"(\.|\b[A-Z][a-z]?|\.\w)\.\Z")


def fill(text: Text, words: Mapping[str, str], escape: Callable[[str], str] = str) -> str:
    """One pass, so words that look like a reference stay words."""

    def restore(match: re.Match[str]) -> str:
        if match.lastindex == 1:
            return escape(words.get(match[1], REMOVED))
        written, stop = fitted(words.get(match[1], REMOVED), match)
        return escape(written) + stop

    return WORDS_IN_PLACE.sub(restore, text)


def fitted(written: str, place: re.Match[str]) -> tuple[str, str]:
    """The words, and any full stop of ours, so that their punctuation and ours do not collide."""
    _, excerpt, stop, going_on = place.groups()
    if excerpt:
        written = _excerpt(written)
    if not stop and not going_on:
        return written, ""
    written = written.rstrip().rstrip(",;:") or written
    if stop:
        return written, "" if _ENDS_A_SENTENCE.search(written[-16:]) else stop
    if written.endswith(("!", "?")) and going_on in ",;:":
        return f"“{written}”", ""
    if written.endswith(".") and not _ELLIPSIS_OR_INITIAL.search(written[-4:]):
        return written[:-1], ""
    return written, ""


def as_data(value: Any) -> Any:
    """Marks part of a document as for programs, so that `fill_json` leaves its words as written.

    Elsewhere a repeated name gets a number, and punctuation is fitted to our sentence.
    """
    encoded = msgspec.json.encode(value)
    mark = _DATA.encode()
    return msgspec.Raw(mark + encoded + mark if mark[:3] in encoded else encoded)


def unnumbered(digest: str) -> str:
    """The key under which a name that is shown with a number is also kept without it."""
    return f"{digest} unnumbered"


def fill_json(document: str, words: Mapping[str, str]) -> bytes:
    def restore_data(match: re.Match[str]) -> str:
        digest, stop = match.groups()
        shown = words.get(digest)
        written = REMOVED if shown is None else words.get(unnumbered(digest), shown)
        has_own_stop = stop and _ENDS_A_SENTENCE.search(written[-16:].rstrip())
        return _inside_json_string(written) + ("" if has_own_stop else stop)

    parts = document.split(_DATA)
    parts[::2] = [fill(part, words, _inside_json_string) for part in parts[::2]]
    parts[1::2] = [_WORDS_IN_DATA.sub(restore_data, part) for part in parts[1::2]]
    return "".join(parts).encode()


def _excerpt(words: str) -> str:
    start = " ".join(words[: 4 * _EXCERPT].split())
    if len(start) <= _EXCERPT and len(words) <= 4 * _EXCERPT:
        return start
    return (start[:_EXCERPT].rpartition(" ")[0] or start[:_EXCERPT]) + "…"


def _inside_json_string(text: str) -> str:
    return msgspec.json.encode(text).decode()[1:-1]
