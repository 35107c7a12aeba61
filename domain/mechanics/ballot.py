"""Votes, consent, sealed bids and simultaneous throws, kept in a state's `ballots`.

A ballot's id is the version that opened it. When its last voter has voted, the game's `react` is
given the `BallotClosed`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, Protocol, TypeVar

from domain.core import (
    EVERYONE,
    Audience,
    Beat,
    Command,
    Event,
    Offer,
    OneOf,
    Play,
    Text,
    Value,
    ask,
    known,
    listing,
    player,
    replace,
    secret,
    who,
)
from domain.core.widgets import BallotWidget, Voter
from domain.mechanics._field import changed

Choice = int | str
Secrecy = Literal["open", "sealed", "secret"]
"""A sealed vote is shown when the ballot closes, and a secret one not until the log opens."""

YES, NO = "yes", "no"
_WHO_SEES = {
    "open": "Everyone sees your choice.",
    "sealed": "Your choice is hidden until all have chosen.",
    "secret": "Nobody sees your choice before the game is over.",
}


class Option(Value, frozen=True):
    """One thing that can be voted for."""

    choice: Choice
    label: Text


class Cast(Value, frozen=True):
    """One seat's vote."""

    seat: int
    choice: Annotated[Choice, secret("readers")]
    hidden: bool = False

    @property
    def readers(self) -> Audience:
        return self.seat if self.hidden else EVERYONE


class Ballot(Value, frozen=True):
    """A question put to some seats. With no `options`, the game has its own command for voting."""

    id: int
    purpose: str
    question: Text
    voters: tuple[int, ...]
    options: tuple[Option, ...]
    proposer: int | None = None
    secrecy: Secrecy = "open"
    not_for_self: bool = False
    needs: int | None = None
    """How many yeses carry it, if it is a yes or no question."""
    votes: tuple[Cast, ...] = ()

    @property
    def waiting(self) -> tuple[int, ...]:
        voted = {vote.seat for vote in self.votes}
        return tuple(seat for seat in self.voters if seat not in voted)

    def label(self, choice: Choice) -> Text:
        return next((each.label for each in self.options if each.choice == choice), str(choice))

    def widget(self, name: Callable[[int], Text] = who) -> BallotWidget:
        cast = {vote.seat: known(vote.choice) for vote in self.votes}
        shown = {seat: self.label(choice) for seat, choice in cast.items() if choice is not None}
        voters = (Voter(seat, name(seat), seat in cast, shown.get(seat)) for seat in self.voters)
        return BallotWidget(self.question, self.id, tuple(voters), self.proposer)


Ballots = tuple[Ballot, ...]


class HasBallots(Protocol):
    @property
    def ballots(self) -> Ballots: ...


S = TypeVar("S", bound=HasBallots)


def _without(state: S, ballot: int) -> S:
    return changed(state, ballots=tuple(each for each in state.ballots if each.id != ballot))


def _asker(terms: Ballot) -> Text:
    """By the name that the question itself uses, so that one person is not taken for two."""
    assert terms.proposer is not None
    as_player = player(terms.proposer)
    return as_player if as_player in terms.question else who(terms.proposer)


class BallotOpened(Event[Any], frozen=True):
    """A question was put to a vote. `ballot` is the id that a vote names."""

    ballot: int
    terms: Ballot

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return changed(state, ballots=(*state.ballots, self.terms))

    def tell(self) -> Text:
        proposer = self.terms.proposer
        lead = "A vote opens." if proposer is None else f"{_asker(self.terms)} asks:"
        return f"{lead} {self.terms.question}"


class VoteCast(Event[Any], frozen=True):
    """A seat voted."""

    ballot: int
    seat: int
    choice: Annotated[Choice, secret("readers")]
    label: Annotated[Text, secret("readers")]
    hidden: bool = False

    beat = Beat.BOOKKEEPING

    @property
    def readers(self) -> Audience:
        return self.seat if self.hidden else EVERYONE

    def apply(self, state: S) -> S:
        vote = Cast(self.seat, self.choice, self.hidden)
        ballots = tuple(
            replace(each, votes=(*each.votes, vote)) if each.id == self.ballot else each
            for each in state.ballots
        )
        return changed(state, ballots=ballots)

    def tell(self) -> Text:
        if known(self.label) is None:
            return f"{who(self.seat)} chooses in secret."
        verb = "votes" if self.choice in (YES, NO) else "chooses"
        return f"{who(self.seat)} {verb} {self.label}."


class BallotClosed(Event[Any], frozen=True):
    """The voting is over. `carried` is null unless it was a yes or no question."""

    ballot: int
    purpose: str
    terms: Ballot
    carried: bool | None

    @property
    def choices(self) -> dict[int, Choice]:
        return {vote.seat: vote.choice for vote in sorted(self.terms.votes, key=lambda v: v.seat)}

    @property
    def tally(self) -> Counter[Choice]:
        return Counter(self.choices.values())

    @property
    def beat(self) -> Beat:
        # A refused proposal is table talk. A contest that one vote decided is story.
        is_contest = bool(self.terms.options) and self.terms.needs != len(self.terms.voters)
        if not is_contest or self.terms.secrecy != "open" or len(self.tally) < 2:
            return Beat.BOOKKEEPING
        (_, first), (_, second) = self.tally.most_common(2)
        return Beat.TURNING_POINT if first - second == 1 else Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return _without(state, self.ballot)

    def tell(self) -> Text:
        terms = self.terms
        if terms.secrecy == "secret":
            return f"{terms.question} All the votes are in."
        if self.carried is None:
            votes = (f"{who(n)} chose {terms.label(choice)}" for n, choice in self.choices.items())
            if terms.secrecy == "open":
                votes = (f"{n} for {terms.label(choice)}" for choice, n in self.tally.most_common())
            return f"{terms.question} The result: {listing(votes)}."
        verdict = "Agreed" if self.carried else "Not agreed"
        split = f", with {self.tally[YES]} for and {self.tally[NO]} against" if terms.votes else ""
        return f"{terms.question} {verdict}{split}."


class BallotWithdrawn(Event[Any], frozen=True):
    """An open ballot was dropped, because its question no longer stands."""

    ballot: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return _without(state, self.ballot)

    def tell(self) -> Text:
        return "An open vote is dropped."


class Vote(Command[Any], frozen=True):
    """Gives your answer to a question that has been put to you."""

    ballot: int
    choice: Annotated[Choice, ask("Your vote")]

    refusal = "No question is waiting for your answer."

    def decide(self, play: Play[HasBallots]) -> None:
        cast(play, self.ballot, play.seat, self.choice)


def find(state: HasBallots, purpose: str) -> Ballot | None:
    return next((each for each in state.ballots if each.purpose == purpose), None)


def open_in(state: object) -> Ballots:
    """The open ballots of a state that may have no such field."""
    ballots: Ballots = getattr(state, "ballots", ())
    return ballots


def hold(
    play: Play[HasBallots],
    purpose: str,
    question: Text,
    voters: Iterable[int],
    options: Mapping[Any, Text],
    *,
    secrecy: Secrecy = "open",
    not_for_self: bool = False,
) -> None:
    """Opens a ballot between the options, which map each choice to its label."""
    listed = tuple(
        Option(choice if isinstance(choice, int) else str(choice), label)
        for choice, label in options.items()
    )
    terms = Ballot(play.next_version, purpose, question, tuple(voters), listed)
    _open(play, replace(terms, secrecy=secrecy, not_for_self=not_for_self))


def seek_consent(
    play: Play[HasBallots],
    purpose: str,
    question: Text,
    voters: Iterable[int],
    *,
    needs: int | None = None,
    proposer: int | None = None,
) -> None:
    """Opens a yes or no ballot that needs every voter's yes, or else `needs` of them.

    A proposer who is one of the voters has thereby said yes.
    """
    seats, options = tuple(voters), (Option(YES, YES), Option(NO, NO))
    terms = Ballot(play.next_version, purpose, question, seats, options, proposer)
    _open(play, replace(terms, needs=len(seats) if needs is None else needs))
    if proposer in seats:
        cast(play, terms.id, proposer, YES)


def propose(play: Play[Any], purpose: str, question: Text) -> None:
    """The sender asks for every other seat's yes."""
    seek_consent(play, purpose, question, play.state.others(play.seat), proposer=play.seat)


def _open(play: Play[HasBallots], terms: Ballot) -> None:
    play.emit(BallotOpened(terms.id, terms))
    if not terms.voters:
        close(play, terms.id)


def cast(play: Play[HasBallots], ballot: int, seat: int, choice: Choice) -> None:
    terms = _by_id(play.state, ballot)
    play.emit(VoteCast(ballot, seat, choice, terms.label(choice), terms.secrecy != "open"))
    if terms.waiting == (seat,):
        close(play, ballot)


def close(play: Play[HasBallots], ballot: int) -> None:
    terms = _by_id(play.state, ballot)
    if terms.secrecy == "sealed":
        terms = replace(terms, votes=tuple(replace(vote, hidden=False) for vote in terms.votes))
    yeses = sum(vote.choice == YES for vote in terms.votes)
    carried = None if terms.needs is None else yeses >= terms.needs
    play.announce(BallotClosed(ballot, terms.purpose, terms, carried))


def withdraw(play: Play[HasBallots], purpose: str | None = None) -> None:
    """Drops the open ballots with this purpose, or all of them."""
    for each in play.state.ballots:
        if purpose in (None, each.purpose):
            play.emit(BallotWithdrawn(each.id))


def _by_id(state: HasBallots, ballot: int) -> Ballot:
    return next(each for each in state.ballots if each.id == ballot)


def offers(ballots: Iterable[Ballot], seat: int, odds: Callable[[str], float]) -> Iterator[Offer]:
    """`odds` gives, for a purpose, how often examples should all say yes."""
    for terms in ballots:
        if terms.options and seat in terms.waiting:
            options = {
                option.choice: option.label
                for option in terms.options
                if not (terms.not_for_self and option.choice == seat)
            }
            yes = odds(terms.purpose) ** (1 / len(terms.voters))
            choice = OneOf(options, lean={YES: yes, NO: 1 - yes})
            this = OneOf((terms.id,), "That vote is over, or is not waiting for you.")
            offer = Offer(Vote, ballot=this, choice=choice).labelled(terms.question)
            yield offer.described(_rules_of(terms))


def _rules_of(terms: Ballot) -> Text:
    said = [] if terms.proposer is None else [f"{_asker(terms)} asks this."]
    if terms.needs == len(terms.voters):
        said.append("It passes only if everyone asked says yes.")
    elif terms.needs is not None:
        said.append(f"It passes with yes from {terms.needs} of the {len(terms.voters)} asked.")
    return " ".join([*said, _WHO_SEES[terms.secrecy]])
