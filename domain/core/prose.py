"""People's words, which the rules carry and never read.

Before a command is decided, each piece of prose in it is swapped for a reference, `⟦digest⟧`.
Events, states and sentences hold references only. The text is put back on the way out, so deleting
it from the store deletes it everywhere while the log stays as it was.
"""

import re
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import Annotated, Any, NewType, TypeVar

import msgspec
from msgspec import Meta, inspect

from domain.core.marks import Rewriter
from domain.core.refusal import Malformed
from domain.core.value import Value

T = TypeVar("T")

Prose = NewType("Prose", str)
Text = str
"""Our own words, which may hold references to prose and to seats."""

REFERENCE = re.compile(r"⟦([0-9a-f]{64})(?::\d+)?⟧")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_WORD = r"[^ \t\r\n\u0000]+"


class Limits(Value, frozen=True):
    length: int
    pattern: str
    rule: str
    counted: bool = False
    hashed: bool = False

    @property
    def is_a_name(self) -> bool:
        return self.pattern == _ONE_LINE

    @property
    def is_few_words(self) -> bool:
        return _WORD in self.pattern


def _prose(limits: Limits, **more: str) -> Meta:
    schema = {"minLength": 1, "maxLength": limits.length, "pattern": limits.pattern, **more}
    return Meta(extra={"prose": limits}, extra_json_schema={**schema, "x-prose": not limits.hashed})


def _any_text(length: int, *, counted: bool = False, hashed: bool = False) -> Meta:
    pattern = r"^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$"
    return _prose(Limits(length, pattern, "must not be blank", counted, hashed))


def words_at_most(count: int) -> Meta:
    """Marks prose that a rulebook holds to a few words: `Annotated[Prose, words_at_most(4)]`."""
    rule = "must be one word" if count == 1 else f"must be one to {count} words"
    limits = Limits(40 * count, rf"^ *{_WORD}( +{_WORD}){{0,{count - 1}}} *$", rule)
    return _prose(limits, **{"x-limit": rule.removeprefix("must be ")})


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


def question_on(node: inspect.Type) -> str | None:
    if isinstance(node, inspect.UnionType):
        return next(filter(None, map(question_on, node.types)), None)
    schema = node.extra_json_schema if isinstance(node, inspect.Metadata) else None
    return (schema or {}).get("description")


@cache
def question_of(struct: type[msgspec.Struct], field: str) -> str | None:
    node = inspect.type_info(struct)
    assert isinstance(node, inspect.StructType)
    return next(question_on(each.type) for each in node.fields if each.name == field)


def subject_of(struct: type[msgspec.Struct], field: str, lead: str = "The answer to") -> Text:
    """How a refusal speaks of a field: by its question, since players never see its name."""
    question = question_of(struct, field)
    return f"{lead} “{question}”" if question else f"The {field.replace('_', ' ')}"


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

    def swap(text: Any, limits: Limits, holder: Any, field: str) -> Any:
        if not isinstance(text, str):  # The other side of a union such as `int | Name`.
            return text
        if objection := objection_to(text, limits):
            struct: Any = type(holder)
            raise Malformed(f"{subject_of(struct, field, 'The text for')} {objection}.", field)
        if limits.hashed:
            return sha256(text.encode()).hexdigest()
        words = Words.of(without_reordering(text) if limits.is_a_name else text, new_salt())
        sealed.append(words)
        return f"⟦{words.digest}:{len(text.split())}⟧" if limits.counted else f"⟦{words.digest}⟧"

    return rewrite_prose(value, swap), sealed


def objection_to(text: str, limits: Limits) -> str | None:
    if "\0" in text:
        return "must not hold a NUL character"
    if len(text) > limits.length:
        return f"has {len(text):,} characters; the most is {limits.length:,}"
    if not re.fullmatch(limits.pattern, text):
        return limits.rule
    # This is not in the pattern, since a released schema may not be made stricter.
    if limits.is_a_name and not visible(text).strip():
        return "must have something that can be seen"
    return None


def visible(text: str) -> str:
    """Less the characters that draw nothing."""
    if text.isascii() and text.isprintable():
        return text
    # It takes long to import, and the standard library does not know this property.
    import regex

    return regex.sub(r"[\p{Default_Ignorable_Code_Point}\p{Cc}\N{BRAILLE PATTERN BLANK}]", "", text)


def without_reordering(name: str) -> str:
    """Less the controls that would turn the sentence around it. No script's names need those."""
    return _REORDERING.sub("", name)


def digests_in(value: object) -> list[str]:
    """Every piece of prose that the value refers to, once each, in order."""
    return list(dict.fromkeys(REFERENCE.findall(msgspec.json.encode(value).decode())))


def excerpted(text: Text) -> Text:
    """The text with each piece of prose to be cut down to its first few words."""
    return REFERENCE.sub(r"⟦\1…⟧", text)


def word_count(passage: Prose) -> int:
    """The number of words in a `CountedPassage`."""
    return int(passage[:-1].rpartition(":")[2])
