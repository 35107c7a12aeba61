"""Passages divided into chapters, none of them empty, under the titles that the table gave."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from domain.core import Text
from domain.table.editing import ChapterTitled

P = TypeVar("P")

_ONLY_ANNOUNCES = re.compile(r"( begins)?[.:](\s+|\Z)|\Z")


class Chapter(NamedTuple, Generic[P]):
    number: int
    version: int
    heading: Text
    passages: list[P]


class Chapters(Generic[P]):
    def __init__(self) -> None:
        self._chapters: list[Chapter[P]] = []
        self._next: tuple[int, Text] | None = None
        """A chapter is begun by its first passage."""

    def __len__(self) -> int:
        return len(self._chapters)

    def open(self, version: int, heading: Text | None) -> None:
        self._next = version, heading or f"Chapter {len(self) + 1}"

    def current(self, version: int) -> list[P]:
        """The passages of the chapter in which one is about to be written."""
        if self._next or not self._chapters:
            self._chapters.append(Chapter(len(self) + 1, *(self._next or (version, "")), []))
            self._next = None
        return self._chapters[-1].passages

    def titled(self, titles: Iterable[ChapterTitled]) -> Iterator[Chapter[P]]:
        starts = [chapter.version for chapter in self._chapters]
        given = {
            max(1, bisect_right(starts, each.version)): each.title
            for each in titles
            if not self._next or each.version < self._next[0]
        }
        untitled = "Prologue" if len(self) > 1 else "The story"
        for chapter in self._chapters:
            yield chapter._replace(heading=given.get(chapter.number, chapter.heading or untitled))


def without_heading(opening: Text, heading: Text | None) -> Text:
    """What a chapter's first sentences say that its heading has not."""
    if not heading or not opening.lower().startswith(heading.lower()):
        return opening
    announcement = _ONLY_ANNOUNCES.match(opening, len(heading))
    return opening[announcement.end() :] if announcement else opening
