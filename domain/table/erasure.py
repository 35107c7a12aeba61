"""Deleting words. The log records which digests went, and the store then drops their text."""

from collections.abc import Iterator
from typing import Annotated

from domain.core import Beat, Event, Offer, Text, ask, player, replace
from domain.core.prose import digests_in
from domain.core.secret import mask, may_read
from domain.table.history import History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Table
from domain.table.versions import Version


class WordsStruck(Event[Table], frozen=True):
    """Someone had the words of one event deleted."""

    version: int
    digests: tuple[str, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, deleted=state.deleted.union(self.digests))

    def tell(self) -> Text:
        return f"The words of event {self.version} are struck out."


class WordsErased(Event[Table], frozen=True):
    """A person's name and words were deleted. `seat` is null if they have left the lobby."""

    seat: int | None
    digests: tuple[str, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, deleted=state.deleted.union(self.digests))

    def tell(self) -> Text:
        if self.seat is None:
            return "Its player’s name is erased."
        return f"{player(self.seat)} has their name and words erased."


class Strike(TableCommand, frozen=True):
    """Deletes the words of an event that you can see, for good. The mechanics stand."""

    version: Annotated[int, ask("Which event?")]

    button = "Strike out words"
    refusal = "No event that you can see has words left to strike."
    anonymous = True

    def carry_out(self, play: TablePlay) -> None:
        play.emit(WordsStruck(self.version, _strikable(play.history, self.version)))


class EraseMe(TableCommand, frozen=True):
    """Deletes your name and all that you wrote, for good."""

    button = "Erase my name and words"
    refusal = "Only a person in a seat can be erased."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(WordsErased(play.seat, written_by(play.history, play.seat)))


def _words_for(history: History, version: int, viewer: int | None) -> list[str]:
    event = history.entries[version - 1].event
    digests = digests_in(mask(event, viewer)) if may_read(event.seen_by, viewer) else []
    return [digest for digest in digests if digest not in history.now.table.deleted]


def _strikable(history: History, version: int) -> tuple[str, ...]:
    """An event's public words, or its secret ones once those are gone.

    What goes must not depend on the sender, or it would name them.
    """
    every = digests_in(history.entries[version - 1].event)
    left = [digest for digest in every if digest not in history.now.table.deleted]
    return tuple(_words_for(history, version, None) or left)


def written_by(history: History, seat: int) -> tuple[str, ...]:
    now = history.now
    person = now.table.seats[seat].person
    digests = digests_in(now.game.names.get(seat)) if now.game else []
    for entry in history.entries:
        written = digests_in(entry.command) if entry.command else []
        if written and entry.by is not None and entry.seats[entry.by].person == person:
            digests += written
    return tuple(each for each in dict.fromkeys(digests) if each not in now.table.deleted)


def offers(history: History, seat: int) -> Iterator[Offer]:
    def has_words(version: int) -> bool:
        if history.now.log_is_open:
            return bool(_strikable(history, version))
        return bool(_words_for(history, version, seat))

    why = "That event has no words that you can see."
    every = range(1, history.version + 1)
    yield Offer(Strike, version=Version(every, has_words, reversed(history.worded), why))
    yield Offer(EraseMe)
