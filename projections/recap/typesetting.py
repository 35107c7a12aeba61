"""Puts people's words back for a reader: inline if they are short, and as a block if not.

Nothing here is markup. Each format escapes what it is given.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from domain.core import Text
from domain.core.prose import REFERENCE
from projections.words import REMOVED, WORDS_IN_PLACE, fitted

LONGEST_INLINE = 280

_PUNCTUATION_AFTER_BLOCK = re.compile(r"\A”?[.,;]?\s*")
# These could end the isolation that words are set in, and so reorder the sentence around them.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_EMPHASIS = re.compile(r"(?<![0-9A-Za-z*])\*(?=[^\s*])([^*]+)(?<=\S)\*(?![0-9A-Za-z*])")
_REPLACEMENT = "\ufffd"
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN"})


class Span(NamedTuple):
    """A run of one line. `digest` is None for the referee's own words."""

    text: str
    digest: str | None = None


class Quotation(NamedTuple):
    """Someone's words with their line breaks and indents. An empty line parts two paragraphs."""

    lines: list[str]


class Typesetter:
    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = words

    def spans(self, text: Text) -> Iterator[Span]:
        """The text on one line."""
        start = 0
        for match in WORDS_IN_PLACE.finditer(text):
            written, stop = fitted(" ".join(self._written(match[1]).split()), match)
            yield Span(text[start : match.start()].replace("\n", " "))
            yield Span(written, match[1])
            yield Span(stop)
            start = match.end()
        yield Span(text[start:].replace("\n", " "))

    def plain(self, text: Text) -> str:
        """The text on one line, for places that have no markup to isolate words with."""
        spans = self.spans(text)
        return "".join(isolated(span.text) if span.digest else span.text for span in spans).strip()

    def blocks(self, text: Text) -> Iterator[Text | Quotation]:
        """The text as paragraphs, still to be filled in, around the words that need a block."""
        for line in text.split("\n"):
            yield from (block for block in self._blocks_of_line(line) if block)

    def paragraphs(self, text: Text) -> list[list[str]]:
        """Someone's words as they typed them: paragraphs, each of lines that keep their indents."""
        whole = REFERENCE.fullmatch(text)
        written = self._written(whole[1]) if whole else "\n".join(map(self.plain, text.split("\n")))
        lines = (each.rstrip().expandtabs(4) for each in written.splitlines())
        return [list(group) for has_text, group in groupby(lines, bool) if has_text]

    def is_removed(self, text: Text) -> bool:
        whole = REFERENCE.fullmatch(text)
        return whole is not None and whole[1] not in self._words

    def _blocks_of_line(self, line: Text) -> Iterator[Text | Quotation]:
        start = 0

        def paragraph(end: int) -> Text:
            between = line[start:end]
            return (_PUNCTUATION_AFTER_BLOCK.sub("", between) if start else between).strip()

        for match in REFERENCE.finditer(line):
            written = self._written(match[1])
            lines = [each.rstrip().expandtabs(4) for each in written.splitlines()]
            if len(lines) > 1 or len(written) > LONGEST_INLINE:
                yield paragraph(match.start()).rstrip(" “")
                yield Quotation(lines)
                start = match.end()
        yield paragraph(len(line))

    def _written(self, digest: str) -> str:
        written = _DIRECTION_CONTROLS.sub("", self._words.get(digest, REMOVED))
        return _UNPRINTABLE.sub(_REPLACEMENT, written).strip() or _REPLACEMENT


def emphasised(line: str, escape: Callable[[str], str], opening: str, closing: str) -> str:
    """Honours `*emphasis*`, the only markup that a player has, and escapes all the rest."""
    if "*" not in line:
        return escape(line)
    runs = map(escape, _EMPHASIS.split(line))
    return "".join(f"{opening}{run}{closing}" if n % 2 else run for n, run in enumerate(runs))


def isolated(text: str) -> str:
    """Fences in any right-to-left text, as `<bdi>` does in HTML."""
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\u2068{text}\u2069"
