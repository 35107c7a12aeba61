"""The last step on the way out: people's words go back in place of their references."""

import re
from collections.abc import Callable, Mapping

import msgspec

from domain.core import Text

REMOVED = "[removed]"

_REFERENCE_AND_STOP = re.compile(r"⟦([0-9a-f]{64})(?::\d+|(…))?⟧(\.?)")
_EXCERPT = 60
_ENDS_A_SENTENCE = re.compile(r"""[.!?…。！？]['"”’)\]]*\s*\Z""")


def fill(text: Text, words: Mapping[str, str], escape: Callable[[str], str] = str) -> str:
    """One pass, so words that look like a reference stay words."""

    def restore(match: re.Match[str]) -> str:
        written = words.get(match[1], REMOVED)
        if match[2]:
            written = _excerpt(written)
        has_own_stop = match[3] and _ENDS_A_SENTENCE.search(written[-16:])
        return escape(written) + ("" if has_own_stop else match[3])

    return _REFERENCE_AND_STOP.sub(restore, text)


def fill_json(document: str, words: Mapping[str, str]) -> bytes:
    return fill(document, words, _inside_json_string).encode()


def _excerpt(words: str) -> str:
    start = " ".join(words[: 4 * _EXCERPT].split())
    if len(start) <= _EXCERPT and len(words) <= 4 * _EXCERPT:
        return start
    return (start[:_EXCERPT].rpartition(" ")[0] or start[:_EXCERPT]) + "…"


def _inside_json_string(text: str) -> str:
    return msgspec.json.encode(text).decode()[1:-1]
