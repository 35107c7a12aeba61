"""Sorts a game's events into the parts of a story, in one pass."""

from collections import defaultdict
from typing import Any

from domain.core import Beat, Event, Text, replace
from domain.core.prose import REFERENCE
from domain.mechanics.flow import GameEnded
from domain.table.history import Entry, History
from domain.table.wording import sentence_of
from projections.naming import Naming
from projections.recap.model import RecapChapter, RecapPassage, RecapTension, RecapTurningPoint

_LEFT_OUT = (Beat.BOOKKEEPING, Beat.KEEPSAKE)


class Manuscript:
    def __init__(self, history: History) -> None:
        self._history = history
        self.setting: list[RecapPassage] = []
        self.introductions: defaultdict[int | None, list[RecapPassage]] = defaultdict(list)
        self.arcs: defaultdict[int | None, list[RecapTurningPoint]] = defaultdict(list)
        self.epilogues: list[RecapPassage] = []
        self.tension: list[RecapTension] = []
        self._chapters: list[tuple[Text | None, list[RecapPassage]]] = []
        self._next_heading: Text | None = None
        """A chapter is begun by its first passage, so that none is empty."""
        self._wordless_run: tuple[int, Beat] | None = None
        """The command and beat of the last passage, if it holds nobody's words."""

    def add(self, entry: Entry, event: Event[Any], naming: Naming) -> None:
        """`event` is the entry's own, masked for the viewer."""
        # The result is told apart from the epilogues, and after them.
        if event.beat not in _LEFT_OUT and not isinstance(event, GameEnded):
            self._place(entry, event, naming)
        if event.tension:
            level = event.tension + (self.tension[-1].level if self.tension else 0)
            chapter, turns = len(self._chapters) or None, event.beat is Beat.TURNING_POINT
            self.tension.append(RecapTension(entry.version, chapter, level, turns))

    def chapters(self) -> tuple[RecapChapter, ...]:
        untitled = "Prologue" if len(self._chapters) > 1 else "The story"
        return tuple(
            RecapChapter(number, heading or untitled, tuple(passages))
            for number, (heading, passages) in enumerate(self._chapters, 1)
        )

    def _place(self, entry: Entry, event: Event[Any], naming: Naming) -> None:
        told = sentence_of(self._history, entry, event)
        passage = RecapPassage(entry.version, naming(told))
        run = None if REFERENCE.search(told) else (entry.cause, event.beat)
        runs_on = run is not None and run == self._wordless_run
        self._wordless_run = run
        match event.beat:
            case Beat.SETTING:
                self.setting.append(passage)
            case Beat.CAST:
                self.introductions[event.concerns].append(passage)
            case Beat.ENDING:
                self.epilogues.append(passage)
            case Beat.CHAPTER:
                self._next_heading = naming(event.heading or f"Chapter {len(self._chapters) + 1}")
                if told.removesuffix(".") != event.heading:
                    self._write(replace(passage, kind="opening"))
            case Beat.TURNING_POINT:
                self._write(replace(passage, kind="turning_point"), runs_on=runs_on)
                turn = RecapTurningPoint(entry.version, len(self._chapters), passage.text)
                self.arcs[event.concerns].append(turn)
            case _:
                self._write(passage, runs_on=runs_on)

    def _write(self, passage: RecapPassage, *, runs_on: bool = False) -> None:
        """The referee's sentences about one move run on as one paragraph."""
        if self._next_heading or not self._chapters:
            self._chapters.append((self._next_heading, []))
            self._next_heading = None
        _, passages = self._chapters[-1]
        if runs_on:
            passages[-1] = replace(passages[-1], text=f"{passages[-1].text} {passage.text}")
        else:
            passages.append(passage)
