"""What the whole table decides together: to rewind, to abandon and to publish."""

from collections.abc import Iterator
from typing import Annotated, Any

from domain.core import Beat, Event, Offer, Text, ask, player, replace
from domain.mechanics import ballot, timer
from domain.table import seats
from domain.table.history import Abandoned, History, Moment, Rewound
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Table
from domain.table.versions import Version

REWIND, ABANDON, PUBLISH = "rewind", "abandon", "publish"


class RewindProposed(Event[Table], frozen=True):
    """A seat asked to go back to `version`."""

    seat: int
    version: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, rewind_to=self.version)

    def tell(self) -> Text:
        return f"{player(self.seat)} asks to rewind."


class Published(Event[Table], frozen=True):
    """A public link was made. `link` is this event's version."""

    link: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, published=self.link, agreed_later=())

    def tell(self) -> Text:
        return "The story is published."


class Unpublished(Event[Table], frozen=True):
    """A seat revoked the public link."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, published=None)

    def tell(self) -> Text:
        return f"{player(self.seat)} revokes the public link."


class Rewind(TableCommand, frozen=True):
    """Ask to put the game back to an earlier moment. Everyone at the table must agree."""

    version: Annotated[int, ask("The last moment to keep")]

    refusal = "There is nothing to rewind, or a rewind is already being voted on."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(RewindProposed(play.seat, self.version))
        ballot.propose(play, REWIND, f"Shall the game go back to event {self.version}?")


class Abandon(TableCommand, frozen=True):
    """End the game early, for good: at once if you are the host, or else if everyone agrees.

    Its secrets are shown, and it can be saved and checked, only if every player says yes.
    """

    ask_everyone: Annotated[
        bool, ask("Put it to a vote, so that the game’s secrets can be shown?")
    ] = False

    button = "Abandon the game"
    refusal = "The game is over, or abandoning it is already being voted on."

    def carry_out(self, play: TablePlay) -> None:
        table = play.state
        if play.seat == table.host and not self.ask_everyone:
            alone = all(table.seats[other].person is None for other in table.others(play.seat))
            play.emit(Abandoned(agreed=alone))
        else:
            ballot.propose(play, ABANDON, "Shall the game be abandoned, and its secrets opened?")


class Publish(TableCommand, frozen=True):
    """Ask for a link by which anyone can read the story, with all that is written in it later.

    Everyone at the table must agree. The names and words of the absent are left out.
    """

    refusal = "The game has not started, is already published, or that is being voted on."

    def carry_out(self, play: TablePlay) -> None:
        ballot.propose(play, PUBLISH, "Shall anyone with a link be able to read this story?")


class Unpublish(TableCommand, frozen=True):
    """End the public link, so that it shows nothing any more."""

    button = "Revoke the public link"
    refusal = "The story is not published."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(Unpublished(play.seat))


def react(play: TablePlay, event: Event[Any]) -> None:
    if not isinstance(event, ballot.BallotClosed) or not event.carried:
        return
    if event.purpose == REWIND:
        _rewind(play, play.state.rewind_to)
    elif event.purpose == ABANDON:
        counted = {event.terms.proposer, *event.terms.voters}
        people = (n for n, seat in enumerate(play.state.seats) if seat.person is not None)
        play.emit(Abandoned(agreed=counted.issuperset(people)))
    elif event.purpose == PUBLISH:
        play.emit(Published(play.next_version))
    elif event.terms.proposer is not None:
        seats.change_host(play, event.terms.proposer)


def _rewind(play: TablePlay, version: int) -> None:
    play.emit(Rewound(version))
    game = play.game(play.history.at(version).game)
    # A resume adds the length of the pause, so a paused table's timers count from its start.
    start = play.state.paused_at or play.now
    for each in timer.running_in(game.state):
        game.emit(timer.TimerRearmed(each.id, start + each.milliseconds))


def live_ballots(moment: Moment) -> ballot.Ballots:
    """The table's open ballots, less those that the end of the game has overtaken."""
    overtaken = (REWIND, ABANDON) if moment.status == "ended" else ()
    return tuple(each for each in moment.table.ballots if each.purpose not in overtaken)


def rewind(history: History) -> Iterator[Offer]:
    table, ended = history.now.table, history.now.status == "ended"
    if history.started and not ended and not ballot.find(table, REWIND):
        earlier = range(history.started, history.version)
        why = "A rewind goes to the end of a move, between the start and now."
        yield Offer(
            Rewind, version=Version(earlier, history.ends_a_command, reversed(earlier), why)
        )


def offers(history: History, seat: int) -> Iterator[Offer]:
    table, ended = history.now.table, history.now.status == "ended"
    if not ended and not ballot.find(table, ABANDON):
        yield Offer(Abandon)
    elif not ended and seat == table.host:
        yield Offer(Abandon, ask_everyone=False)
    if table.published:
        yield Offer(Unpublish)
    elif history.started and not ballot.find(table, PUBLISH):
        yield Offer(Publish)
