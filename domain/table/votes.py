"""The table's own votes, in which silence neither blocks nor consents.

A seat that has left, has a bot or is overdue is not counted, and the first no that settles a
question closes it. Logs from before that rule hold the plain commands, whose votes waited for every
seat. So a proposal is stored as its second version, which an audit can tell from the first.
"""

from collections.abc import Container, Iterator
from typing import Annotated, Any, Literal

from msgspec import structs

from domain.core import Beat, Command, Event, Offer, OneOf, Text, ask, optional, player, replace
from domain.core.refusal import Illegal
from domain.mechanics import ballot
from domain.mechanics.ballot import NO, YES, Ballot
from domain.table import consent, seats
from domain.table.history import History
from domain.table.pace import MarkOverdue
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Table

Absence = Literal["left", "bot", "overdue"]
_ABSENCES = {"left": "is not at the table", "bot": "is played by a bot", "overdue": "is overdue"}


class RewindV2(consent.Rewind, frozen=True):
    """A `rewind` whose vote does not wait for the absent."""


class AbandonV2(consent.Abandon, frozen=True):
    """An `abandon` whose vote does not wait for the absent."""


class PublishV2(consent.Publish, frozen=True):
    """A `publish` whose vote does not wait for the absent."""


class ReplaceHostV2(seats.ReplaceHost, frozen=True):
    """A `replace_host` whose vote does not wait for the absent."""


FIRST_VERSIONS: dict[type[Command[Any]], type[Command[Any]]] = {
    each: each.__mro__[1] for each in (RewindV2, AbandonV2, PublishV2, ReplaceHostV2)
}
_SECOND_VERSIONS = {first: second for second, first in FIRST_VERSIONS.items()}


class VoterNotCounted(Event[Table], frozen=True):
    """A vote goes on without a seat. That is not the seat's consent to anything."""

    ballot: int
    seat: int
    reason: Absence
    needs: int
    """How many yeses carry the vote now."""

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        def without_the_seat(terms: Ballot) -> Ballot:
            voters = tuple(seat for seat in terms.voters if seat != self.seat)
            return replace(terms, voters=voters, needs=self.needs)

        kept = (without_the_seat(one) if one.id == self.ballot else one for one in state.ballots)
        return replace(state, ballots=tuple(kept))

    def tell(self) -> Text:
        return f"{player(self.seat)} {_ABSENCES[self.reason]}, and is not counted in this vote."


class ProposalWithdrawn(Event[Table], frozen=True):
    """A seat took back its own proposal."""

    seat: int
    ballot: int

    beat = Beat.BOOKKEEPING

    def tell(self) -> Text:
        return f"{player(self.seat)} takes their proposal back."


class Withdraw(TableCommand, frozen=True):
    """Take back what you proposed, before everyone has answered."""

    ballot: Annotated[int, ask("Which proposal?")] | None = None

    button = "Take back my proposal"
    refusal = "You have no open proposal to take back."

    def carry_out(self, play: TablePlay) -> None:
        mine = _proposals_of(play.history, play.seat)
        terms = mine[self.ballot or max(mine)]
        play.emit(ProposalWithdrawn(play.seat, terms.id))
        if terms in play.state.ballots:
            play.emit(ballot.BallotWithdrawn(terms.id))
            return
        # To a game's rules it is a proposal that was not agreed, which they all know how to follow.
        game = play.game()
        ballot.close(game, terms.id)
        if not game.state.result:
            play.history.rules.settle(game)


class RecountVotes(TableCommand, frozen=True):
    """Holds the table's open votes, even those of the first version, to the present rule."""

    overdue: tuple[int, ...]

    def carry_out(self, play: TablePlay) -> None:
        history = play.history
        if not needs_recount(history, self.overdue) or not history.silent.issuperset(
            play.state.seats[seat].person for seat in self.overdue
        ):
            raise Illegal("not_offered", "No vote is waiting in vain.")
        for terms in play.state.ballots:
            _settle(play, terms.id, self.overdue)


def as_stored_today(history: History, seat: int | None, command: Command[Any]) -> Command[Any]:
    table = history.now.table
    if type(command) is seats.ReissueSeat and command.seat in range(len(table.seats)):
        # Whoever takes the seat of a player who has left is always someone new.
        return replace(command, new_player=command.new_player or table.seats[command.seat].away)
    if type(command) is consent.Abandon and seat == table.host and not command.ask_everyone:
        return command
    second = _SECOND_VERSIONS.get(type(command))
    return second(*structs.astuple(command)) if second else command


def as_offered(command: Command[Any]) -> Command[Any]:
    first = FIRST_VERSIONS.get(type(command))
    return first(*structs.astuple(command)) if first else command


def settle(play: TablePlay, command: Command[Any]) -> None:
    """Follows every table command."""
    overdue = command.seats if isinstance(command, MarkOverdue) else ()
    for terms in play.state.ballots:
        is_new = terms.id > play.history.version
        opener = command if is_new else play.history.command_behind(terms.id)
        if type(opener) in FIRST_VERSIONS and _has_lost_its_backer(play.state, terms):
            play.emit(ballot.BallotWithdrawn(terms.id))
        elif type(opener) in FIRST_VERSIONS or overdue:
            _settle(play, terms.id, overdue)


def needs_recount(history: History, overdue: Container[int]) -> bool:
    """Whether a vote waits in vain: one of the first version, or one put to an overdue seat."""
    return any(
        _is_lost(terms) or any(_absence(history.now.table, n, overdue) for n in terms.waiting)
        for terms in consent.live_ballots(history.now)
    )


def _settle(play: TablePlay, id: int, overdue: Container[int]) -> None:
    def current() -> Ballot | None:
        moment = replace(play.history.now, table=play.state)
        return next((each for each in consent.live_ballots(moment) if each.id == id), None)

    for seat in terms.waiting if (terms := current()) and not _is_lost(terms) else ():
        if (reason := _absence(play.state, seat, overdue)) and (terms := current()):
            counted = len(terms.voters) - 1
            needs = (counted + 1) // 2 if terms.purpose == seats.REPLACE_HOST else counted
            play.emit(VoterNotCounted(id, seat, reason, needs))
    if (terms := current()) and (_is_lost(terms) or _count(terms, YES) >= (terms.needs or 0)):
        ballot.close(play, id)


def _has_lost_its_backer(table: Table, terms: Ballot) -> bool:
    """What a player proposed, or agreed to open, does not bind whoever has their seat next."""
    assert terms.proposer is not None
    proposer = table.seats[terms.proposer]
    if terms.purpose == seats.REPLACE_HOST and (proposer.bot or proposer.away):
        return True
    agreed = [vote.seat for vote in terms.votes] if terms.purpose == consent.ABANDON else []
    return any(table.seats[seat].is_passed_on for seat in (terms.proposer, *agreed))


def _absence(table: Table, seat: int, overdue: Container[int]) -> Absence | None:
    place = table.seats[seat]
    if place.is_attended:
        return "overdue" if seat in overdue else None
    return "bot" if place.bot else "left"


def _count(terms: Ballot, choice: str) -> int:
    return sum(vote.choice == choice for vote in terms.votes)


def _is_lost(terms: Ballot) -> bool:
    return len(terms.voters) - _count(terms, NO) < (terms.needs or 0)


def _proposals_of(history: History, seat: int) -> dict[int, Ballot]:
    """A game's vote can be taken back only if it needs everyone, so that nobody dodges a count."""
    now = history.now
    in_game = ballot.open_in(now.game) if now.status == "playing" else ()
    unanimous = (each for each in in_game if each.needs == len(each.voters))
    every = (*consent.live_ballots(now), *unanimous)
    return {each.id: each for each in every if each.proposer == seat}


def offers(history: History, seat: int) -> Iterator[Offer]:
    if mine := _proposals_of(history, seat):
        labels = {id: "The latest" if id == max(mine) else "An earlier one" for id in mine}
        yield Offer(Withdraw, ballot=optional(OneOf(labels), usually=0))
