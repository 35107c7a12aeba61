"""Both styles of recap read well, however people write, and keep what must be kept."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from html import unescape
from io import BytesIO
from itertools import product
from typing import get_args
from xml.etree import ElementTree
from zipfile import ZipFile

from domain.table.erasure import EraseMe
from domain.table.session import Session
from projections.recap import Edition, RecapFormat, RecapStyle, write
from projections.viewer import WATCHER, Viewer
from services.conformance.check import Problems, once
from services.conformance.shown import shown_events, shown_view
from services.conformance.trial import Trial
from services.conformance.writers import MARK, talked_aloud, written_at_length

_STYLES = get_args(RecapStyle)
_OPEN = Viewer(0, open=True)
_STRAY = re.compile(r"[⟦⟧]|\bNone\b(?! of)")
_BROKEN_PUNCTUATION = re.compile(
    r"""
      [a-z]{3}\.[,;:)] | [!?][,;:.] | [,;:][,;:.] | \w\.\.(?!\.) | \.”\.
    | [\w:][ ][,;.](?:\s|$) | \([ ]*\) | ^[,;:.][ ] | [a-z]{3}\.[ ](?:and|with|who|but|which)[ ]
    """,
    re.VERBOSE | re.MULTILINE,
)
_HEADING = re.compile(r"(#{2,3}) (.*)")


def text_of(
    session: Session,
    viewer: Viewer,
    words: Mapping[str, str],
    style: RecapStyle,
    format: RecapFormat = "markdown",
) -> str:
    """Without its escapes. Each file of a book must be well-formed, or this raises."""
    content = b"".join(write(session, viewer, words, Edition(style, format)))
    if format == "epub":
        book = ZipFile(BytesIO(content))
        pages = [book.read(name) for name in book.namelist() if name.endswith(("html", "svg"))]
        return "\n".join("".join(ElementTree.fromstring(each).itertext()) for each in pages)
    text = content.decode()
    return re.sub(r"\\(.)", r"\1", text) if format == "markdown" else unescape(text)


def flaws_in(markdown: str) -> Iterator[str]:
    """What a reader would trip over. Each completes the sentence "The recap has …"."""
    plain = re.sub(r"[*_]|^(> ?|- |◆ )+", "", markdown, flags=re.MULTILINE)
    for kind, pattern in (("a stray", _STRAY), ("broken punctuation,", _BROKEN_PUNCTUATION)):
        if found := pattern.search(plain):
            yield f"{kind} {found[0]!r}, in {plain[: found.end() + 30][-110:]!r}"
    blocks = plain.split("\n\n")
    for block, following in zip(blocks, [*blocks[1:], "---"], strict=True):
        if heading := _HEADING.fullmatch(block):
            under = _HEADING.fullmatch(following)
            if following == "---" or (under and len(under[1]) <= len(heading[1])):
                yield f"nothing under the heading {heading[2]!r}"
            elif re.match(rf"{re.escape(heading[2].rstrip('.'))}( begins)?(\.|$)", following):
                yield f"the heading {heading[2]!r} again as its first line"
    for mark, times in Counter(MARK.findall(plain)).items():
        if times > 1:
            yield f"a passage told {times} times: {plain[: plain.rindex(mark)][-200:]!r}"
            break


@once
def both_styles_read_well_at_length_and_with_nothing_typed(trial: Trial) -> Problems:
    for seed in {each.seed for each in trial.finished[:1] + trial.finished[-1:]}:
        setup = trial.setup_of(seed)
        wordy = written_at_length(trial.rules, setup, seed)
        silent = talked_aloud(trial.rules, setup, seed)
        for (how, played), style, viewer in product(
            (("at length", wordy), ("aloud", silent)), _STYLES, (WATCHER, _OPEN)
        ):
            for flaw in flaws_in(text_of(played.session, viewer, played.words, style)):
                yield f"Played {how} with seed {seed} ({setup}), the {style} style has {flaw}."


@once
def the_story_keeps_secrets_and_forgets_the_erased(trial: Trial) -> Problems:
    if not trial.finished:
        return
    played = written_at_length(trial.rules, trial.setup_of(0))
    session, words = played.session, played.words
    everything = set(MARK.findall(" ".join(words.values())))
    for viewer in (WATCHER, Viewer(len(session.now.table.seats) - 1)):
        known = shown_events(session, viewer, words), shown_view(session, viewer, words, played.now)
        unknown = everything.difference(MARK.findall(str(known)))
        yield from _holding(session, viewer, words, unknown, "words that its reader may not know")
    played.send(0, EraseMe())
    erased = everything.difference(MARK.findall(" ".join(words.values())))
    yield from _holding(session, _OPEN, words, erased, "erased words")


def _holding(
    session: Session, viewer: Viewer, words: Mapping[str, str], marks: set[str], what: str
) -> Problems:
    for style, format in product(_STYLES, get_args(RecapFormat)):
        if marks.intersection(MARK.findall(text_of(session, viewer, words, style, format))):
            yield f"The {style} style, as {format}, has {what}."
