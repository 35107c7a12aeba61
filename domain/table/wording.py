"""Today's wording of what a log stores. Nothing here is stored, so it may change freely."""

import re
from typing import Any

from domain.core import Event, Text, replace
from domain.core.prose import excerpted
from domain.core.secret import mask, may_read
from domain.mechanics.ballot import Ballot, BallotClosed, BallotOpened
from domain.table.history import Entry, History

# Only our own words can match, since players' words are still references here.
_AN_EVENT = re.compile(r"\bevent (\d+)")
_LOOK_BACK = 12


def sentence_of(history: History, entry: Entry, masked: Event[Any]) -> Text:
    """How an event reads, given the copy that is masked for its reader."""
    if not entry.step.of_table:
        return _in_game(history, masked)
    return _quoting(history, of_people(masked.tell()), entry.version)


def of_people(text: Text) -> Text:
    """The table's own business is between players, so it never uses characters' names."""
    return text.replace("⟦@", "⟦#")


def game_ballot(history: History, terms: Ballot) -> Ballot:
    return replace(terms, question=history.rules.question(terms.purpose, terms.question))


def table_ballot(history: History, terms: Ballot) -> Ballot:
    return replace(terms, question=_quoting(history, terms.question, terms.id))


def _in_game(history: History, event: Event[Any]) -> Text:
    if isinstance(event, BallotOpened | BallotClosed):
        event = replace(event, terms=game_ballot(history, event.terms))
    return history.rules.retell(event) or event.tell()


def _quoting(history: History, text: Text, before: int) -> Text:
    """Players are shown no version numbers, so an event is named by quoting it."""

    def quote(match: re.Match[str]) -> Text:
        version = int(match[1])
        if not 0 < version < before:
            return match[0]
        latest_first = reversed(history.entries[max(0, version - _LOOK_BACK) : version])
        entry = next((each for each in latest_first if not each.event.quiet), None)
        # Quoted as a watcher reads it, so that it is the same for all and tells no secret.
        if entry is None or not may_read(entry.event.seen_by, None):
            return "a private moment"
        told = _in_game(history, mask(entry.event, None))
        if entry.step.of_table:
            told = _AN_EVENT.sub("an earlier moment", mask(entry.event, None).tell())
        return f"“{excerpted(told.removesuffix('.'))}”"

    return _AN_EVENT.sub(quote, text)
