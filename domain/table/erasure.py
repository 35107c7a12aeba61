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
    """A person's name and words were deleted. `seat` is null if they no longer have one."""

    seat: int | None
    digests: tuple[str, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, deleted=state.deleted.union(self.digests))

    def tell(self) -> Text:
        if self.seat is None:
            return "The name and words of a player who has gone are erased."
        return f"{player(self.seat)} has their name and words erased."


class Strike(TableCommand, frozen=True):
    """Delete the words of a passage, for everyone and for good. The rules' results stand."""

    version: Annotated[int, ask("Which passage?")]

    button = "Strike out words"
    refusal = "No passage that you can see has words left to strike."
    anonymous = True

    def carry_out(self, play: TablePlay) -> None:
        play.emit(WordsStruck(self.version, _strikable(play.history, self.version)))


class EraseMe(TableCommand, frozen=True):
    """Delete your name and all that you wrote at this table, for good."""

    button = "Erase my name and words"
    refusal = "Only a person in a seat can be erased."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(WordsErased(play.seat, written_by(play.history, play.seat)))


def _words_for(history: History, version: int, viewer: int | None) -> list[str]:
    event = history.entries[version - 1].event
    digests = digests_in(mask(event, viewer)) if may_read(event.seen_by, viewer) else []
    return history.now.table.every_wording(digests)


def _strikable(history: History, version: int) -> tuple[str, ...]:
    """An event's public words, or its secret ones once those are gone.

    What goes must not depend on the sender, or it would name them.
    """
    left = history.now.table.every_wording(digests_in(history.entries[version - 1].event))
    return tuple(_words_for(history, version, None) or left)


def written_by(history: History, seat: int) -> tuple[str, ...]:
    """With the name of the seat's character, unless that came with the seat."""
    now = history.now
    place = now.table.seats[seat]
    named = digests_in(now.game.names.get(seat)) if now.game and not place.is_inherited else []
    return tuple(now.table.every_wording([*named, *history.written.get(place.person, ())]))


def written_in(history: History, tenure: int, until: int | None) -> tuple[str, ...]:
    written = history.written.get(tenure, {}).items()
    before = (digest for digest, version in written if until is None or version < until)
    return tuple(history.now.table.every_wording(before))


def strike(history: History, seat: int) -> Iterator[Offer]:
    def has_words(version: int) -> bool:
        if history.now.log_is_open:
            return bool(_strikable(history, version))
        return bool(_words_for(history, version, seat))

    why = "There are no words there that you can see."
    every = range(1, history.version + 1)
    yield Offer(Strike, version=Version(every, has_words, history.still_worded(), why))


def strike_of_public_words(history: History) -> Offer | None:
    latest = next(history.still_worded(), None)
    if latest is None or not _words_for(history, latest, None):
        return None
    return Offer(Strike, version=Version(range(1, history.version + 1), bool, [latest], ""))


def offers() -> Iterator[Offer]:
    yield Offer(EraseMe)
