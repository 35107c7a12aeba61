"""How an event reads in the story style: what `Game.telling` gives.

A plain sentence is read as `Event.tell` is. Where it ends in someone's words, as `saying` makes it,
the words become paragraphs and the rest a short line above them. With no words it stays a sentence,
so a table that talks aloud still has an outline. The functions here are for the other forms.
"""

from collections.abc import Sequence
from typing import Final, Literal

from domain.core.prose import Text
from domain.core.value import Value

Form = Literal["narration", "prose", "question", "letter", "verse", "cue"]


class Piece(Value, frozen=True):
    """Someone's `words` under a `lead` of ours. Either may be missing."""

    form: Form
    lead: Text | None = None
    words: Text | None = None


class Heading(Value, frozen=True):
    """Opens a chapter, in place of any that the event opens itself."""

    title: Text


Telling = Text | Piece | Heading | Sequence[Text | Piece | Heading]
LEFT_OUT: Final[Telling] = ()


def alone(words: Text | None, aloud: Text = "") -> Text | Piece:
    """Words that need no name above them, or the sentence `aloud` if none were typed."""
    return aloud if words is None else Piece("prose", None, words)


def question(lead: Text | None, words: Text | None = None) -> Piece:
    """A question, which the next piece answers."""
    return Piece("question", lead, words)


def letter(lead: Text | None, words: Text) -> Piece:
    return Piece("letter", lead, words)


def verse(lead: Text | None, words: Text) -> Piece:
    """Lines of a song or a poem, or a motto."""
    return Piece("verse", lead, words)


def cue(text: Text) -> Piece:
    """A stage direction, or an entry in a log: music, the time, the score."""
    return Piece("cue", text)
