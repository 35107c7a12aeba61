"""What a person does for themselves: take another name, play again, or be forgotten."""

from collections.abc import Iterator
from typing import Annotated

from domain.core import Beat, Event, Name, Offer, Text, ask, player, replace
from domain.core.refusal import Illegal
from domain.table import erasure, seats
from domain.table.history import History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Table


class PlayerRenamed(Event[Table], frozen=True):
    """A player took another name."""

    seat: int
    name: Name
    was: Text

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return state.with_seat(self.seat, replace(state.seats[self.seat], name=self.name))

    def tell(self) -> Text:
        return f"{self.was} is now called {self.name}."


class SeatGivenUp(Event[Table], frozen=True):
    """A seat's token was ended by its own player."""

    seat: int

    beat = Beat.BOOKKEEPING
    quiet = True

    def apply(self, state: Table) -> Table:
        seat = replace(state.seats[self.seat], holder=None, away=True, is_passed_on=True)
        return state.with_seat(self.seat, seat)

    def tell(self) -> Text:
        return f"{player(self.seat)} will not be back."


class RematchOpened(Event[Table], frozen=True):
    """A seat opened the next table. Every other seat can join it by asking for a rematch too."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, has_rematch=True)

    def tell(self) -> Text:
        return f"{player(self.seat)} has opened a table to play again."


class Rename(TableCommand, frozen=True):
    """Change your own name at this table. Your character keeps theirs."""

    name: Annotated[Name, ask("What shall we call you?")]

    button = "Change my name"
    refusal = "Only a player in a seat has a name to change."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(PlayerRenamed(play.seat, self.name, play.state.seats[play.seat].name))


class AnnounceRematch(TableCommand, frozen=True):
    """Tells the other seats that the next table is open."""

    seat: int

    def carry_out(self, play: TablePlay) -> None:
        if play.history.now.status != "ended" or play.state.has_rematch:
            raise Illegal("not_offered", "A rematch is opened once, after the end.")
        play.emit(RematchOpened(self.seat))


class Forget(TableCommand, frozen=True):
    """Erases the words of one tenure, and gives up its seat if it still has one.

    With `until`, another person has had the tenure since that version, and keeps it.
    """

    tenure: int
    until: int | None = None

    def carry_out(self, play: TablePlay) -> None:
        history = play.history
        seat = None if self.until else play.state.seat_of(self.tenure)
        if seat is None:
            digests = erasure.written_in(history, self.tenure, self.until)
            if not digests:
                raise Illegal("not_offered", "Nothing of that player is left here.")
            play.emit(erasure.WordsErased(None, digests))
            return
        play.emit(erasure.WordsErased(seat, erasure.written_by(history, seat)))
        if history.now.status != "ended" and not play.state.seats[seat].away:
            seats.leave(play, seat)
        if (seat := play.state.seat_of(self.tenure)) is not None:
            play.emit(SeatGivenUp(seat))


def offers(history: History, seat: int) -> Iterator[Offer]:
    if history.now.table.seats[seat].person is not None:
        yield Offer(Rename)
