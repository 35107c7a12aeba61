"""The parts of a recap. Seats are named in them, and people's words are still references."""

import datetime
import re
from collections.abc import Iterator, Mapping
from typing import Literal

import msgspec

from domain.core import Text, Value
from domain.core.widgets import (
    CanvasWidget,
    CardsWidget,
    ClockWidget,
    DiceWidget,
    ListWidget,
    PromptWidget,
    SheetWidget,
    WebWidget,
)
from projections.words import fill_json

Progress = Literal["not_started", "under_way", "finished", "abandoned"]
Keepsake = (
    PromptWidget
    | CardsWidget
    | DiceWidget
    | ClockWidget
    | SheetWidget
    | ListWidget
    | WebWidget
    | CanvasWidget
)


class RecapPassage(Value, frozen=True):
    """One paragraph of the story. `version` is that of the first event that it tells.

    It is `amended` if an author has reworded some of it since.
    """

    version: int
    text: Text
    kind: Literal["opening", "story", "turning_point"] = "story"
    amended: bool = False


class RecapChapter(Value, frozen=True):
    """A scene, or another stretch of the story. Chapters count from 1, and none is empty."""

    number: int
    heading: Text
    passages: tuple[RecapPassage, ...]


class RecapTurningPoint(Value, frozen=True):
    """A moment in one character's arc, and the number of the chapter that tells it."""

    version: int
    chapter: int
    text: Text


class RecapCharacter(Value, frozen=True):
    """One seat. `name` is the player's while it has no character, and `fate` null until the end.

    `earlier_names` are those of the characters that the seat played before this one.
    """

    seat: int
    name: Text
    player: Text
    introduction: tuple[RecapPassage, ...]
    arc: tuple[RecapTurningPoint, ...]
    fate: Text | None
    earlier_names: tuple[Text, ...] = ()


class RecapTension(Value, frozen=True):
    """The tension, which starts at 0, after an event moved it. `chapter` is null before any."""

    version: int
    chapter: int | None
    level: int
    turning_point: bool


class RecapEnding(Value, frozen=True):
    """The epilogues told so far. `result` and its sentence, `text`, are null until the end."""

    passages: tuple[RecapPassage, ...]
    result: str | None
    text: Text | None


class RecapGame(Value, frozen=True):
    """The game that was played, and whose it is."""

    slug: str
    title: str
    summary: str
    authors: tuple[str, ...]
    credit: str


class TitlePage(Value, frozen=True, kw_only=True):
    """What both styles begin with."""

    id: str
    version: int
    hash: str
    since: int | None = None
    title: Text
    game: RecapGame
    date: datetime.date
    progress: Progress
    players: tuple[Text, ...]


class Recap(TitlePage, frozen=True, kw_only=True):
    """A session in the log style, as the caller may know it: whole, so far, or `since` a version.

    `date` is the day, in UTC, on which the table opened. `company` introduces whoever belongs to
    no one seat. `tension` is empty if nothing has moved it. `hash` is that of the event at
    `version`, and ties the recap to one log.
    """

    setting: tuple[RecapPassage, ...]
    cast: tuple[RecapCharacter, ...]
    company: tuple[RecapPassage, ...]
    chapters: tuple[RecapChapter, ...]
    ending: RecapEnding | None
    tension: tuple[RecapTension, ...]
    keepsakes: tuple[Keepsake, ...]


def as_json(recap: TitlePage, words: Mapping[str, str]) -> bytes:
    return "".join(json_pieces(recap, words)).encode()


def json_pieces(recap: TitlePage, words: Mapping[str, str]) -> Iterator[str]:
    """Each piece ends before a quotation mark, and so never inside a reference."""
    for piece in re.finditer(rb'.{1,2000}[^"]*', msgspec.json.encode(recap)):
        yield fill_json(piece[0].decode(), words).decode()
