"""Gathering a table and starting its game."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType

from domain.core import (
    Beat,
    Event,
    Kind,
    Name,
    Offer,
    Options,
    SomeOf,
    Text,
    ask,
    listing,
    player,
    replace,
)
from domain.core.holes import OneOf
from domain.core.prose import Entropy, digests_in
from domain.core.refusal import Illegal
from domain.mechanics import ballot
from domain.table import agents, entropy, erasure
from domain.table.entropy import Commitment, RevealSeconds
from domain.table.history import History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Pace, Seat, Table


class SessionOpened(Event[Table], frozen=True):
    """A host opened a table. `commitment` is the SHA-256 of the seed of all its chance."""

    session: str
    game: str
    commitment: str
    name: Name
    title: Name | None
    entropy: str | None
    options: Options

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        seats = (Seat(self.name, person=1, holder=1),)
        return Table(self.title, self.options, seats).with_entropy(self.entropy)

    def tell(self) -> Text:
        return f"{self.name} opens a table{f' called {self.title}' if self.title else ''}."


class SeatTaken(Event[Table], frozen=True):
    """A person joined. `person` is this event's version."""

    seat: int
    person: int
    name: Name
    entropy: str | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        seat = Seat(self.name, self.person, holder=self.person)
        return state.with_seat(self.seat, seat).with_entropy(self.entropy)

    def tell(self) -> Text:
        return f"{self.name} takes a seat."


class BotAdded(Event[Table], frozen=True):
    """The host filled a seat with a bot."""

    seat: int
    name: str

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        seat = Seat(self.name, person=None, holder=None, bot=True)
        return replace(state.with_seat(self.seat, seat), had_bots=True)

    def tell(self) -> Text:
        return f"{self.name} takes a seat."


class SeatsOrdered(Event[Table], frozen=True):
    """The seats were renumbered. `order` lists their old numbers."""

    order: tuple[int, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        seats = tuple(state.seats[old] for old in self.order)
        return replace(state, seats=seats, host=self.order.index(state.host))

    def tell(self) -> Text:
        return f"The order of seats is now {listing(map(player, range(len(self.order))))}."


class SeatRemoved(Event[Table], frozen=True):
    """A seat left the lobby, and those after it moved up."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        left = SeatsOrdered(state.others(self.seat)).apply(state)
        return replace(
            left,
            had_bots=any(seat.bot for seat in left.seats),
            had_agents=any(seat.agent for seat in left.seats),
        )

    def tell(self) -> Text:
        return "A seat is taken away."


class Open(TableCommand, frozen=True):
    """Opens a table. The referee decides it, as only it knows the session and its seed."""

    name: Name
    title: Name | None = None
    entropy: Entropy | None = None
    options: Options = Options()
    entropy_commitment: Commitment | UnsetType = UNSET
    reveal_seconds: RevealSeconds | UnsetType = UNSET
    pace: Pace | UnsetType | None = UNSET
    agent: bool | UnsetType = UNSET


class Join(TableCommand, frozen=True):
    """Takes the next free seat."""

    name: Name
    entropy: Entropy | None = None
    entropy_commitment: Commitment | UnsetType = UNSET
    agent: bool | UnsetType = UNSET

    def carry_out(self, play: TablePlay) -> None:
        if play.history.now.status != "lobby":
            raise Illegal("table_closed", "This game has started. Ask the host for a watch code.")
        if len(play.state.seats) == play.history.rules.about.max_seats:
            raise Illegal("table_full", "Every seat is taken. Ask the host for a watch code.")
        play.emit(SeatTaken(len(play.state.seats), play.next_version, self.name, self.entropy))
        play.emit(*entropy.committing(len(play.state.seats) - 1, self.entropy_commitment))
        play.emit(*agents.declaring(len(play.state.seats) - 1, self.agent))
        ballot.withdraw(play)


class AddBot(TableCommand, frozen=True):
    """Fills a seat with a bot."""

    button = "Add a bot"
    refusal = "A bot is added in the lobby, while a seat is free."
    host_only = True

    def carry_out(self, play: TablePlay) -> None:
        play.emit(BotAdded(len(play.state.seats), f"Bot {play.history.sent[AddBot] + 1}"))
        ballot.withdraw(play)


class OrderSeats(TableCommand, frozen=True):
    """Renumbers the seats. A game master, or a game's first player, is whoever comes first."""

    order: Annotated[tuple[int, ...], ask("Every seat, in the new order")]

    refusal = "Seats are ordered in the lobby, once there are two."
    host_only = True

    def carry_out(self, play: TablePlay) -> None:
        play.emit(SeatsOrdered(self.order))
        ballot.withdraw(play)


class RemoveSeat(TableCommand, frozen=True):
    """Takes a seat away, and deletes its player's name."""

    seat: Annotated[int, ask("Whose seat?")]

    button = "Remove a seat"
    refusal = "The host removes other seats, and only in the lobby."
    host_only = True

    def carry_out(self, play: TablePlay) -> None:
        remove(play, self.seat)


class Start(TableCommand, frozen=True):
    """Starts the game. Seats are fixed from here on."""

    entropy: Entropy | None = None

    button = "Start the game"
    refusal = "The game has already started."
    action_kind = Kind.GAME
    host_only = True

    def carry_out(self, play: TablePlay) -> None:
        entropy.start(play, self.entropy)


def remove(play: TablePlay, seat: int) -> None:
    # Its token ends here, so its player could never send `erase_me`.
    person = play.state.seats[seat].person
    names = {
        each.name for entry in play.history.entries for each in entry.seats if each.person == person
    }
    digests = tuple(sorted(set(digests_in(list(names))) - play.state.deleted))
    play.emit(SeatRemoved(seat))
    if digests:
        play.emit(erasure.WordsErased(None, digests))
    ballot.withdraw(play)


def objection_to_start(history: History, table: Table) -> Text | None:
    about = history.rules.about
    if len(table.seats) < about.min_seats:
        return (
            f"{about.title} needs {about.min_seats} seats, and this table has {len(table.seats)}."
        )
    return history.rules.objection_to_start(history.first_state(table))


def offers(history: History, seat: int) -> Iterator[Offer]:
    table = history.now.table
    if seat != table.host:
        return
    seats = len(table.seats)
    if not objection_to_start(history, table):
        yield Offer(Start)
    if seats < history.rules.about.max_seats:
        yield Offer(AddBot)
    if seats > 1:
        yield Offer(OrderSeats, order=SomeOf(players(range(seats)), seats, seats))
        yield Offer(RemoveSeat, seat=players(table.others(seat)))


def players(seats: Iterable[int]) -> OneOf:
    return OneOf(seats, labels=player, widget="seat")
