"""Whose words a published story may show: only those of people who said yes themselves."""

from collections.abc import Iterator

from domain.core import Beat, Event, Offer, Text, player, replace
from domain.mechanics.ballot import BallotClosed, VoteCast
from domain.table.history import History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Table


class PublishingAgreed(Event[Table], frozen=True):
    """A player who had no part in the vote agreed to appear in the published story."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, agreed_later=(*state.agreed_later, state.seats[self.seat].person))

    def tell(self) -> Text:
        return f"{player(self.seat)} agrees to appear in the published story."


class AgreeToPublish(TableCommand, frozen=True):
    """The story was published without your yes, so it leaves out your name and words. Add them."""

    button = "Appear in the published story"
    refusal = "The story is not published, or you appear in it already."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(PublishingAgreed(play.seat))


def withheld_words(history: History) -> frozenset[str]:
    """The digests of all that was written by anyone who has not agreed, gone or still here."""
    agreed = _have_agreed(history)
    return frozenset(
        digest
        for person, written in history.written.items()
        if person is not None and person not in agreed
        for digest in written
    )


def _have_agreed(history: History) -> set[int | None]:
    table = history.now.table
    assert table.published
    key = ("voted to publish", table.published)
    if key not in history.derived:
        history.derived[key] = _voted_for(history, table.published)
    return {*history.derived[key], *table.agreed_later}


def _voted_for(history: History, link: int) -> set[int | None]:
    """Bots once said yes for the absent, and old logs hold such votes. They are nobody's yes."""
    closed = history.entries[link - 2].event
    assert isinstance(closed, BallotClosed)
    opening, *later = history.entries[closed.ballot - 1 : link]
    assert closed.terms.proposer is not None
    voters = (
        entry.seats[vote.seat]
        for entry in later
        if isinstance(vote := entry.event, VoteCast) and vote.ballot == closed.ballot
    )
    return {opening.seats[closed.terms.proposer].person, *(v.person for v in voters if not v.bot)}


def offers(history: History, seat: int) -> Iterator[Offer]:
    table = history.now.table
    if table.published and table.seats[seat].person not in _have_agreed(history):
        yield Offer(AgreeToPublish)
