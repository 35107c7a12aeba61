"""How an event reads when its game does not say, and how a sentence falls into pieces."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from domain.core import Beat, Event, Text, everyone, who
from domain.core.prose import REFERENCE
from domain.core.telling import LEFT_OUT, Piece, Telling, alone, question
from domain.mechanics.ballot import BallotClosed
from domain.mechanics.cards import CardPlayed
from domain.mechanics.scenes import SceneFramed
from domain.mechanics.story import PromptAnswered
from domain.table.history import Entry, History
from domain.table.narration import Narrated
from domain.table.wording import sentence_of

_ANY_REFERENCE = re.compile(r"⟦[^⟧]*⟧")
_BRACKETS = re.compile(r" \(([^()]*)\)")
_WORKING = re.compile(r"\d|\bof (hearts|diamonds|clubs|spades)\b")
_CLOSING_WORDS = re.compile(rf"(?:\A|: |(?<=[.?!…] ))({REFERENCE.pattern})(?:\.\s*|\Z)")
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+(?=[A-Z⟦“])")
_ALOUD = re.compile(r" ?⟦@\d+⟧ answers aloud\.\Z")
_ONLY_A_SEAT = re.compile(r"⟦[@#]\d+⟧")
_LONGEST_PHRASE = 80
_LONGEST_DETAIL = 200


def default_telling(history: History, entry: Entry, event: Event[Any]) -> Telling:
    if isinstance(event, Narrated):
        return Piece("prose", who(event.seat), event.text)
    beat = event.beat
    if beat is Beat.BOOKKEEPING or isinstance(event, BallotClosed | CardPlayed):
        return LEFT_OUT
    if isinstance(event, SceneFramed):
        cast = event.scene.cast
        return alone(
            event.scene.text, f"A scene with {everyone(cast)}." if cast else "A new scene."
        )
    told = sentence_of(history, entry, event)
    if isinstance(event, PromptAnswered) and event.answer.text is None:
        asked = _ALOUD.sub("", told)
        return question(asked) if asked and beat not in (Beat.CAST, Beat.SETTING) else LEFT_OUT
    if "(" in told:
        told = _BRACKETS.sub(lambda aside: "" if _is_working(aside[1]) else aside[0], told)
    is_ours_alone = beat in (Beat.STORY, Beat.CHAPTER) and not REFERENCE.search(told)
    if is_ours_alone and (event.quiet or _is_working(told)):
        return LEFT_OUT
    return told


def _is_working(text: Text) -> bool:
    return _WORKING.search(_ANY_REFERENCE.sub("", text)) is not None


def pieces_of(text: Text, words: Mapping[str, str], *, is_details: bool) -> Iterator[Piece]:
    """Words that close a sentence stand by themselves, unless they are only a phrase.

    In the cast and the setting, `is_details`, much longer ones still stay in their sentence.
    """
    start = 0
    for closing in _CLOSING_WORDS.finditer(text):
        *before, lead = _SENTENCE_BREAK.split(text[start : closing.start()])
        if not closing[0].startswith(":"):
            before, lead = [*before, lead], ""
        is_speech = _ONLY_A_SEAT.fullmatch(lead) or not (lead or is_details)
        if is_speech or _is_passage(words.get(closing[2], ""), is_details):
            if narration := " ".join(before).strip():
                yield Piece(
                    "question" if lead and narration[-1] in "?…" else "narration", narration
                )
            yield Piece("prose", lead or None, closing[1])
            start = closing.end()
    if rest := text[start:].strip():
        yield Piece("narration", rest)


def _is_passage(written: str, is_details: bool) -> bool:
    written = written.strip()
    if "\n" in written or len(written) > (_LONGEST_DETAIL if is_details else _LONGEST_PHRASE):
        return True
    return not is_details and not written[:1].islower() and written.count(" ") >= 3
