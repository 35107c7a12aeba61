"""Sorts a game's events into the parts of a story, in one pass."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from domain.core import Beat, Event, Text, player, replace, who
from domain.core.telling import Heading, Piece, Telling
from domain.mechanics.flow import GameEnded
from domain.table.history import Entry
from projections.naming import Naming
from projections.recap.chapters import Chapters, without_heading
from projections.recap.source import Source
from projections.recap.story.model import StoryPassage
from projections.recap.story.pieces import default_telling, pieces_of

_OPENS_WITH_A_SEAT = re.compile(r"⟦[@#]\d+⟧")
_ONE_PART = (str, Piece, Heading)
_LONGEST_RUN = 4
"""How many events' sentences may run on as one paragraph."""


class Draft:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.introductions: defaultdict[tuple[int, Text | None] | None, list[StoryPassage]]
        self.introductions = defaultdict(list)
        """By seat and character."""
        self.setting: list[StoryPassage] = []
        self.chapters = Chapters[StoryPassage]()
        self.ending: list[StoryPassage] = []
        self._line_over = cache(_line_over)
        self._run: list[Text] = []
        self._question: Text | None = None
        for entry, event, naming in source.events():
            if not isinstance(event, GameEnded):
                self._add(entry, event, naming)

    def _add(self, entry: Entry, event: Event[Any], naming: Naming) -> None:
        source, beat = self._source, event.beat
        telling = source.session.rules.telling(event, source.state)
        if telling is None:
            if beat is Beat.KEEPSAKE:
                return
            telling = default_telling(source.session, entry, event)
        if beat is Beat.CHAPTER:
            self._open(entry, event.heading and naming(event.heading))
        turns = beat is Beat.TURNING_POINT
        for piece in self._pieces(telling, event):
            if isinstance(piece, Heading):
                self._open(entry, naming(piece.title))
                continue
            if piece.lead and piece.words:
                speaker, lead = self._line_over(piece.lead, naming)
            else:
                speaker, lead = None, piece.lead and naming(piece.lead)
            passage = StoryPassage(entry.version, piece.form, speaker, lead, piece.words, turns)
            self._write(self._place_for(entry, event, naming), passage)
            turns = False

    def _open(self, entry: Entry, heading: Text | None) -> None:
        self.chapters.open(entry.version, heading)
        self._question = None

    def _pieces(self, telling: Telling, event: Event[Any]) -> Iterator[Piece | Heading]:
        source, beat = self._source, event.beat
        for part in [telling] if isinstance(telling, _ONE_PART) else telling:
            if isinstance(part, Heading):
                yield part
            elif isinstance(part, Piece):
                lead = part.lead and source.pronouns(part.lead)
                yield part if lead is part.lead else replace(part, lead=lead)
            else:
                text = source.pronouns(part)
                if beat is Beat.CHAPTER:
                    text = without_heading(text, event.heading)
                elif beat is Beat.CAST and (seat := event.concerns) is not None:
                    text = text.removeprefix(f"{player(seat)} plays {who(seat)}. ")
                is_details = beat in (Beat.CAST, Beat.SETTING)
                yield from pieces_of(text, source.words, is_details=is_details)

    def _place_for(self, entry: Entry, event: Event[Any], naming: Naming) -> list[StoryPassage]:
        match event.beat:
            case Beat.SETTING:
                return self.setting
            case Beat.CAST:
                seat = event.concerns
                return self.introductions[None if seat is None else (seat, naming.character(seat))]
            case Beat.ENDING:
                return self.ending
        return self.chapters.current(entry.version)

    def _write(self, passages: list[StoryPassage], passage: StoryPassage) -> None:
        """Narration runs on, and a question that goes round the table is asked once."""
        last = passages[-1] if passages else None
        if last and self._source.is_new(last.version) != self._source.is_new(passage.version):
            last = None
        if passage.form == "question" and not passage.words:
            if last and passage.lead == self._question:
                return
            self._question = passage.lead
        elif passage.form != "prose":
            self._question = None
        if passage.form == "narration" and passage.lead and not passage.turning_point:
            if last and last.form == "narration" and last.lead == " ".join(self._run):
                if passage.lead == self._run[-1]:
                    return
                if len(self._run) < _LONGEST_RUN:
                    self._run.append(passage.lead)
                    passages[-1] = replace(last, lead=" ".join(self._run))
                    return
            self._run = [passage.lead]
        passages.append(passage)


def _line_over(lead: Text, naming: Naming) -> tuple[Text | None, Text | None]:
    """Over someone's words, a name that opens the lead is set apart from the rest."""
    seat = _OPENS_WITH_A_SEAT.match(lead)
    rest = lead[seat.end() :] if seat else lead
    return seat and naming(seat[0]), f"{naming(rest)}:" if rest else None
