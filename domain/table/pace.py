"""How long a table allows for a move, and what happens when that time is up."""

from collections.abc import Iterator
from typing import Annotated

from domain.core import Beat, Event, Offer, Text, ask, listing, player, replace
from domain.core.holes import Between, optional
from domain.core.refusal import Illegal
from domain.core.sentences import duration
from domain.table.history import History, TurnOverdue
from domain.table.play import TableCommand, TablePlay
from domain.table.state import LONGEST_TURN, OnOverdue, Pace, Table, TurnSeconds

NUDGE_EVERY = 60 * 60 * 1000
TAKEOVER_TURN = 24 * 60 * 60 * 1000
"""With no pace only a vote on a new host falls due, or a vanished host could never be replaced."""


class PaceSet(Event[Table], frozen=True):
    """The host chose how long a move may take. With a null `pace`, nothing falls due."""

    pace: Pace | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, pace=self.pace)

    def tell(self) -> Text:
        if self.pace is None:
            return "Moves may take as long as they take."
        then = self.pace.on_overdue.label
        return f"Each move is due within {duration(self.pace.milliseconds)}. After that, {then}."


class Nudged(Event[Table], frozen=True):
    """A seat reminded whoever is awaited. It does not say who that is."""

    seat: int
    time: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, nudged_at=self.time)

    def tell(self) -> Text:
        return f"{player(self.seat)} sends a reminder to whoever the table is waiting for."


class BotsWavedOn(Event[Table], frozen=True):
    """A player left the next move to the bots."""

    seat: int

    beat = Beat.BOOKKEEPING
    quiet = True

    def tell(self) -> Text:
        return f"{player(self.seat)} lets the bots go on."


class SetPace(TableCommand, frozen=True):
    """Choose how long each move may take, or no limit. Everyone's time starts afresh."""

    turn_seconds: Annotated[TurnSeconds, ask("How many seconds for a move?")] | None = None
    on_overdue: Annotated[OnOverdue, ask("And when a move is late?")] = OnOverdue.REMIND

    button = "Set the pace"
    refusal = "The host sets the pace."
    host_only = True

    def carry_out(self, play: TablePlay) -> None:
        play.emit(PaceSet(Pace(self.turn_seconds, self.on_overdue) if self.turn_seconds else None))


class Nudge(TableCommand, frozen=True):
    """Remind whoever the table is waiting for. A table can do so once an hour."""

    button = "Send a reminder"
    refusal = "A reminder is sent at most once an hour, while the table waits for someone else."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(Nudged(play.seat, play.now))


class WaveOn(TableCommand, frozen=True):
    """Bots hold back from a move that you could make. Let them take the next one now."""

    button = "Let the bots go on"
    refusal = "No bot is waiting to move."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(BotsWavedOn(play.seat))


class MarkOverdue(TableCommand, frozen=True):
    """Records that these seats' time is up."""

    seats: tuple[int, ...]

    def carry_out(self, play: TablePlay) -> None:
        # Whom the table asks may be refined in a later release, so an audit does not ask again.
        # It holds the service only to what no release would do.
        table = play.state
        length = table.pace.milliseconds if table.pace else TAKEOVER_TURN
        for seat in self.seats:
            moved_at = play.history.entries[play.history.last_move.get(seat, 1) - 1].at
            if play.history.now.status == "paused" or play.now < moved_at + length:
                raise Illegal("not_offered", f"{listing(map(player, self.seats))} is not overdue.")
        stand_in = table.pace is not None and table.pace.on_overdue is OnOverdue.BOT
        play.emit(TurnOverdue(self.seats, stand_in and play.history.now.status == "playing"))


def offers(history: History, seat: int) -> Iterator[Offer]:
    if seat == history.now.table.host:
        seconds = optional(Between(1, LONGEST_TURN, usually=(86_400, 86_400)), usually=1)
        yield Offer(SetPace, turn_seconds=seconds)


def reminders(history: History, seat: int, waiting: list[int], now: int) -> Iterator[Offer]:
    table, status = history.now.table, history.now.status
    others = [table.seats[each] for each in waiting if each != seat]
    is_rested = table.nudged_at is None or now >= table.nudged_at + NUDGE_EVERY
    if is_rested and any(not other.bot for other in others):
        yield Offer(Nudge)
    if status == "playing" and any(other.bot for other in others):
        yield Offer(WaveOn)
