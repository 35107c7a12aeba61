"""Seats that outlive their players, and a host who can be changed."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType

from domain.core import Beat, Event, Name, Offer, Text, ask, flag, player, replace
from domain.core.refusal import Illegal
from domain.mechanics import ballot
from domain.table import agents, lobby
from domain.table.history import Abandoned, History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Seat, Table

REPLACE_HOST = "replace_host"


class _SeatEvent(Event[Table], frozen=True):
    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return state.with_seat(self.seat, self.change(state.seats[self.seat]))

    def change(self, seat: Seat) -> Seat:
        raise NotImplementedError


class SeatLeft(_SeatEvent, frozen=True):
    """A player left, and their seat waits for them, a bot or someone new."""

    def change(self, seat: Seat) -> Seat:
        return replace(seat, away=True)

    def tell(self) -> Text:
        return f"{player(self.seat)} leaves the table."


class SeatRetaken(_SeatEvent, frozen=True):
    """A player came back, and any bot stood down."""

    def change(self, seat: Seat) -> Seat:
        return replace(seat, away=False, bot=False)

    def tell(self) -> Text:
        return f"{player(self.seat)} is back."


class BotSeated(_SeatEvent, frozen=True):
    """A bot began to stand in for a seat."""

    def apply(self, state: Table) -> Table:
        seat = replace(state.seats[self.seat], bot=True)
        return replace(state.with_seat(self.seat, seat), had_bots=True)

    def tell(self) -> Text:
        return f"A bot stands in for {player(self.seat)}."


class SeatReissued(_SeatEvent, frozen=True):
    """A seat's token was ended, and a one-use code made. `ticket` is this event's version."""

    ticket: int

    def change(self, seat: Seat) -> Seat:
        return replace(seat, holder=None, ticket=self.ticket)

    def tell(self) -> Text:
        return f"The host reissues {player(self.seat)}’s seat."


class SeatPassedOn(_SeatEvent, frozen=True):
    """The reissued seat is for someone new, who cannot erase or amend what was written before."""

    def change(self, seat: Seat) -> Seat:
        return replace(seat, is_passed_on=True)

    def tell(self) -> Text:
        return "The seat will go to a new player."


class SeatClaimed(_SeatEvent, frozen=True):
    """Someone used a reissued seat's code. `holder` is this event's version."""

    holder: int
    name: Name

    def change(self, seat: Seat) -> Seat:
        # Unless it has been given up, this is the same person with a new device.
        is_new = seat.away or seat.is_passed_on or seat.person is None
        person = self.holder if is_new else seat.person
        inherited = seat.is_passed_on or seat.is_inherited
        return Seat(self.name, person, self.holder, is_inherited=inherited, claimed_at=self.holder)

    def tell(self) -> Text:
        return f"{self.name} takes the reissued seat."


class HostChanged(Event[Table], frozen=True):
    """Another seat became the host."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, host=self.seat)

    def tell(self) -> Text:
        return f"{player(self.seat)} is now the host."


class Claim(TableCommand, frozen=True):
    """Takes a reissued seat."""

    ticket: int
    name: Name
    agent: bool | UnsetType = UNSET

    def carry_out(self, play: TablePlay) -> None:
        tickets = [seat.ticket for seat in play.state.seats]
        if self.ticket not in tickets:
            raise Illegal("code_used", "That code has been used or replaced. Ask the host again.")
        play.emit(SeatClaimed(tickets.index(self.ticket), play.next_version, self.name))
        play.emit(*agents.declaring(tickets.index(self.ticket), self.agent))


class Leave(TableCommand, frozen=True):
    """Give up your place. Once the game has begun your seat stays, and you may return to it.

    If you are the last player in a lobby, that closes the table.
    """

    button = "Leave the table"
    refusal = "You have left already, or the game is over."

    def carry_out(self, play: TablePlay) -> None:
        leave(play, play.seat)


class ReturnToSeat(TableCommand, frozen=True):
    """Take your seat back after leaving, or from a bot."""

    button = "Take my seat back"
    refusal = "You are in your seat already."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(SeatRetaken(play.seat))


class ReissueSeat(TableCommand, frozen=True, omit_defaults=True):
    """Make a one-use code for a seat, when its player has lost it or someone else is to have it.

    The old way in to that seat stops working.
    """

    seat: Annotated[int, ask("Whose seat?")]
    new_player: Annotated[bool, ask("Is it for someone other than its present player?")] = False

    button = "Reissue a seat"
    refusal = "Only the host reissues a seat."
    host_only = True

    def carry_out(self, play: TablePlay) -> None:
        play.emit(SeatReissued(self.seat, play.next_version))
        if self.new_player:
            play.emit(SeatPassedOn(self.seat))


class SeatBot(TableCommand, frozen=True):
    """Have a bot play a seat until its player comes back. It agrees to nothing for them."""

    seat: Annotated[int, ask("Whose seat?")]

    button = "Have a bot stand in"
    refusal = "A bot stands in before the end, for a seat that has none."
    host_only = True

    def carry_out(self, play: TablePlay) -> None:
        play.emit(BotSeated(self.seat))


class PassHost(TableCommand, frozen=True):
    """Make another player the host."""

    seat: Annotated[int, ask("To whom?")]

    button = "Pass on hosting"
    refusal = "No other player is here to host."
    host_only = True

    def carry_out(self, play: TablePlay) -> None:
        change_host(play, self.seat)


class ReplaceHost(TableCommand, frozen=True):
    """Ask to become the host. Most of the other players who answer in time must agree."""

    button = "Ask to become the host"
    refusal = "You are the host, or a change of host is already being voted on."

    def carry_out(self, play: TablePlay) -> None:
        ballot.withdraw(play, REPLACE_HOST)
        voters = [seat for seat in _heirs(play.state, play.seat) if seat != play.state.host]
        question = f"Shall {player(play.seat)} become the host?"
        # The proposer is one of the majority.
        needs = (len(voters) + 1) // 2
        ballot.seek_consent(play, REPLACE_HOST, question, voters, needs=needs, proposer=play.seat)


def leave(play: TablePlay, seat: int) -> None:
    heirs = _heirs(play.state, seat)
    if seat == play.state.host and heirs:
        change_host(play, heirs[0])
    if play.history.now.status != "lobby":
        play.emit(SeatLeft(seat))
        terms = ballot.find(play.state, REPLACE_HOST)
        # A vote of the first version would wait for this seat for ever.
        if terms and type(play.history.command_behind(terms.id)) is ReplaceHost:
            ballot.withdraw(play, REPLACE_HOST)
    elif seat == play.state.host:
        play.emit(SeatLeft(seat), Abandoned(agreed=False))
    else:
        lobby.remove(play, seat)


def change_host(play: TablePlay, seat: int) -> None:
    play.emit(HostChanged(seat))
    ballot.withdraw(play, REPLACE_HOST)


def close_once_carried(play: TablePlay) -> None:
    """A change of host does not wait for the last voter, who may have vanished too."""
    terms = ballot.find(play.state, REPLACE_HOST)
    if terms and sum(vote.choice == ballot.YES for vote in terms.votes) >= (terms.needs or 0):
        ballot.close(play, terms.id)


def _may_ask_to_host(table: Table) -> bool:
    """After a no, a ballot may wait for ever on a voter who has vanished, so it can be replaced."""
    terms = ballot.find(table, REPLACE_HOST)
    return terms is None or any(vote.choice == ballot.NO for vote in terms.votes)


def _heirs(table: Table, seat: int) -> list[int]:
    return [other for other in table.others(seat) if table.seats[other].is_attended]


def offers(history: History, seat: int) -> Iterator[Offer]:
    table, status = history.now.table, history.now.status
    mine, every = table.seats[seat], range(len(table.seats))
    if mine.away or mine.bot:
        yield Offer(ReturnToSeat)
    if status != "ended" and not mine.away:
        yield Offer(Leave)
    if seat == table.host:
        yield Offer(ReissueSeat, seat=lobby.players(every), new_player=flag(0))
        yield Offer(PassHost, seat=lobby.players(_heirs(table, seat)))
        if status != "ended":
            yield Offer(SeatBot, seat=lobby.players(n for n in every if not table.seats[n].bot))
    elif not mine.away and _may_ask_to_host(table):
        yield Offer(ReplaceHost)
