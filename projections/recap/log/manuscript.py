"""Sorts a game's events into the parts of the log style, in one pass."""

from collections import defaultdict
from typing import Any

from domain.core import Beat, Event, replace
from domain.core.prose import REFERENCE
from domain.mechanics.flow import GameEnded
from domain.table.history import Entry
from domain.table.wording import sentence_of
from projections.naming import Naming
from projections.recap.chapters import Chapters, without_heading
from projections.recap.model import RecapPassage, RecapTension, RecapTurningPoint
from projections.recap.source import Source

_LEFT_OUT = (Beat.BOOKKEEPING, Beat.KEEPSAKE)


class Manuscript:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.setting: list[RecapPassage] = []
        self.introductions: defaultdict[int | None, list[RecapPassage]] = defaultdict(list)
        self.arcs: defaultdict[int | None, list[RecapTurningPoint]] = defaultdict(list)
        self.chapters = Chapters[RecapPassage]()
        self.epilogues: list[RecapPassage] = []
        self.tension: list[RecapTension] = []
        self._wordless_run: tuple[int, Beat, bool] | None = None
        """What the last passage shares with any that may run on from it."""
        for entry, event, naming in source.events():
            self._add(entry, event, naming)

    def _add(self, entry: Entry, event: Event[Any], naming: Naming) -> None:
        # The result is told apart from the epilogues, and after them.
        if event.beat not in _LEFT_OUT and not isinstance(event, GameEnded):
            self._place(entry, event, naming)
        if event.tension:
            level = event.tension + (self.tension[-1].level if self.tension else 0)
            chapter, turns = len(self.chapters) or None, event.beat is Beat.TURNING_POINT
            self.tension.append(RecapTension(entry.version, chapter, level, turns))

    def _place(self, entry: Entry, event: Event[Any], naming: Naming) -> None:
        source = self._source
        told = source.pronouns(sentence_of(source.session, entry, event))
        named = naming(told)
        # An amended name is marked where it is introduced, and not on every line that uses it.
        amended = source.is_amended(named if event.beat is Beat.CAST else told)
        passage = RecapPassage(entry.version, named, amended=amended)
        is_new = source.is_new(entry.version)
        run = None if REFERENCE.search(told) else (entry.cause, event.beat, is_new)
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
                self.chapters.open(entry.version, event.heading and naming(event.heading))
                if opening := without_heading(told, event.heading):
                    self._write(replace(passage, text=naming(opening), kind="opening"))
            case Beat.TURNING_POINT:
                self._write(replace(passage, kind="turning_point"), runs_on=runs_on)
                turn = RecapTurningPoint(entry.version, len(self.chapters), passage.text)
                self.arcs[event.concerns].append(turn)
            case _:
                self._write(passage, runs_on=runs_on)

    def _write(self, passage: RecapPassage, *, runs_on: bool = False) -> None:
        """The referee's sentences about one move run on as one paragraph."""
        passages = self.chapters.current(passage.version)
        if runs_on:
            passages[-1] = replace(passages[-1], text=f"{passages[-1].text} {passage.text}")
        else:
            passages.append(passage)
