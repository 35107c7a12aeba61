"""People's words, which the rules carry and never read.

Before a command is decided, each piece of prose in it is swapped for a reference, `⟦digest⟧`.
Events, states and sentences hold references only. The text is put back on the way out, so deleting
it from the store deletes it everywhere while the log stays as it was.
"""

import re
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Any, NewType, TypeVar

import msgspec
from msgspec import Meta

from domain.core.marks import Rewriter
from domain.core.refusal import Malformed
from domain.core.value import Value

T = TypeVar("T")

Prose = NewType("Prose", str)
Text = str
"""Our own words, which may hold references to prose and to seats."""

REFERENCE = re.compile(r"⟦([0-9a-f]{64})(?::\d+)?⟧")
_WORD = r"[^ \t\r\n\u0000]+"


class Limits(Value, frozen=True):
    length: int
    pattern: str
    rule: str
    counted: bool = False
    hashed: bool = False


def _prose(limits: Limits) -> Meta:
    schema = {"minLength": 1, "maxLength": limits.length, "pattern": limits.pattern}
    return Meta(extra={"prose": limits}, extra_json_schema={**schema, "x-prose": not limits.hashed})


def _any_text(length: int, *, counted: bool = False, hashed: bool = False) -> Meta:
    pattern = r"^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$"
    return _prose(Limits(length, pattern, "must not be blank", counted, hashed))


def words_at_most(count: int) -> Meta:
    """Marks prose that a rulebook holds to a few words: `Annotated[Prose, words_at_most(4)]`."""
    rule = "must be one word" if count == 1 else f"must be one to {count} words"
    return _prose(Limits(40 * count, rf"^ *{_WORD}( +{_WORD}){{0,{count - 1}}} *$", rule))


_ONE_LINE = r"^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$"
Name = Annotated[Prose, _prose(Limits(120, _ONE_LINE, "must be one line, and not blank"))]
Word = Annotated[Prose, words_at_most(1)]
Line = Annotated[Prose, _any_text(2_000)]
Passage = Annotated[Prose, _any_text(50_000)]
CountedPassage = Annotated[Prose, _any_text(50_000, counted=True)]
"""A passage whose reference carries its number of words, for `word_count`."""
LineBySeat = Annotated[
    dict[int, Line], Meta(extra_json_schema={"propertyNames": {"pattern": "^(0|[1-9][0-9]?)$"}})
]
"""JSON's keys are strings, so the schema has to say that these spell numbers."""
Entropy = Annotated[str, _any_text(256, hashed=True)]
"""Any text, kept as its plain SHA-256: a salt would let the server steer chance."""


def ask(question: str) -> Meta:
    """What a client shows beside a command's field: `Annotated[Line, ask("Why?")]`."""
    return Meta(description=question)


class Words(Value, frozen=True):
    """One piece of prose as it is kept beside the log."""

    digest: str
    salt: str
    text: str

    @classmethod
    def of(cls, text: str, salt: str) -> "Words":
        return cls(sha256((salt + text).encode()).hexdigest(), salt, text)


rewrite_prose = Rewriter("prose")


def seal(value: T, new_salt: Callable[[], str]) -> tuple[T, list[Words]]:
    """Checks each piece of prose in the value, and swaps it for a reference."""
    sealed: list[Words] = []

    def swap(text: Any, limits: Limits, _holder: Any, field: str) -> Any:
        if not isinstance(text, str):  # The other side of a union such as `int | Name`.
            return text
        _check(text, limits, field)
        if limits.hashed:
            return sha256(text.encode()).hexdigest()
        words = Words.of(text, new_salt())
        sealed.append(words)
        return f"⟦{words.digest}:{len(text.split())}⟧" if limits.counted else f"⟦{words.digest}⟧"

    return rewrite_prose(value, swap), sealed


def _check(text: str, limits: Limits, field: str) -> None:
    if "\0" in text:
        raise Malformed(f"`{field}` must not hold a NUL character.")
    if len(text) > limits.length:
        raise Malformed(f"`{field}` has {len(text):,} characters; the most is {limits.length:,}.")
    if not re.fullmatch(limits.pattern, text):
        raise Malformed(f"`{field}` {limits.rule}.")


def digests_in(value: object) -> list[str]:
    """Every piece of prose that the value refers to, once each, in order."""
    return list(dict.fromkeys(REFERENCE.findall(msgspec.json.encode(value).decode())))


def word_count(passage: Prose) -> int:
    """The number of words in a `CountedPassage`."""
    return int(passage[:-1].rpartition(":")[2])
