"""Commit, then reveal: how the seats keep anyone from choosing the game's chance.

A seat commits to a secret text as it sits down. `start` closes the list of commitments, and the
game begins once each is revealed or the time is up. Everything else that feeds chance is in the log
before the first secret is known, and the secrets count in the order of seats, not of arrival. That
leaves a cheat one choice, to hold a reveal back, so the log names each seat that is missing.
"""

from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from domain.core import Beat, Event, Offer, Text, ask, listing, player, replace
from domain.core.chance import commitment
from domain.core.holes import Writing
from domain.core.refusal import Illegal
from domain.core.value import put
from domain.mechanics.timer import Timer
from domain.table.history import GameStarted, History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Reveals, Table

Commitment = Annotated[
    str,
    Meta(
        pattern="^[0-9a-fA-F]{64}$",
        max_length=64,
        description="The SHA-256, in hex, of a secret text to reveal after the start.",
    ),
]
RevealSeconds = Annotated[
    int, Meta(ge=1, le=86_400, description="How long the start waits for reveals. 5 by default.")
]

# A secret is stored as it came, for audits to hash. With ⟦ it could pass for a reference to prose.
_LONGEST, _PATTERN = 1_024, r"^[^⟦\u0000]+$"
Secret = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=_LONGEST,
        pattern=_PATTERN,
        extra={"hole": Writing({"minLength": 1, "maxLength": _LONGEST, "pattern": _PATTERN})},
    ),
]


def entropy_of(secret: str) -> str:
    """What a secret adds to chance. Its plain hash would not do, since that is the commitment."""
    return sha256(f"reveal:{secret}".encode()).hexdigest()


class RevealTimeSet(Event[Table], frozen=True):
    """The host chose how long the start waits for reveals."""

    seconds: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, reveal_seconds=self.seconds)

    def tell(self) -> Text:
        return f"The start will wait up to {self.seconds} s for the seats’ shares of the shuffle."


class EntropyCommitted(Event[Table], frozen=True):
    """A seat gave the SHA-256 of a secret that it will reveal after the start."""

    seat: int
    commitment: str

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        seat = replace(state.seats[self.seat], commitment=self.commitment)
        return state.with_seat(self.seat, seat)

    def tell(self) -> Text:
        return f"{player(self.seat)} seals a share of the shuffle."


class RevealsOpened(Event[Table], frozen=True):
    """The host started the game, which fixed the seats and their `commitments`.

    Those are in the order of seats, with null for a seat that made none.
    """

    commitments: tuple[str | None, ...]
    entropy: str | None
    timer: Timer

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        reveals = Reveals(self.commitments, self.timer)
        return replace(state.with_entropy(self.entropy), reveals=reveals)

    def tell(self) -> Text:
        return "The seats are fixed, and each opens its share of the shuffle."


class EntropyRevealed(Event[Table], frozen=True):
    """A seat revealed its secret. `entropy` is the SHA-256 of `reveal:` and that text."""

    seat: int
    entropy: str

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        assert state.reveals
        revealed = put(state.reveals.revealed, self.seat, self.entropy)
        return replace(state, reveals=replace(state.reveals, revealed=revealed))

    def tell(self) -> Text:
        return f"{player(self.seat)} opens their share of the shuffle."


class RevealsClosed(Event[Table], frozen=True):
    """The revealed entropy was mixed into chance. `missing` seats committed and did not reveal."""

    missing: tuple[int, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        assert state.reveals
        mixed = (entropy for _, entropy in sorted(state.reveals.revealed.items()))
        return replace(state, entropy=(*state.entropy, *mixed), reveals=None)

    def tell(self) -> Text:
        if not self.missing:
            return "Every sealed share is in the shuffle."
        return f"The shuffle goes ahead with no share from {listing(map(player, self.missing))}."


class RevealEntropy(TableCommand, frozen=True):
    """Reveals the secret that you committed to, so that it counts in every roll and draw."""

    entropy: Annotated[Secret, ask("The text whose SHA-256 you gave when you sat down")]

    button = "Reveal my share of the shuffle"
    refusal = "A seat that committed reveals once, between the start and the first draw."

    def carry_out(self, play: TablePlay) -> None:
        assert play.state.reveals
        if commitment(self.entropy) != play.state.reveals.commitments[play.seat]:
            raise Illegal(
                "illegal_choice", "The SHA-256 of that text is not this seat’s commitment."
            )
        play.emit(EntropyRevealed(play.seat, entropy_of(self.entropy)))
        if not play.state.reveals.awaited:
            close_reveals(play)


def committing(
    seat: int, given: str | UnsetType, seconds: int | UnsetType = UNSET
) -> Iterator[Event[Table]]:
    """The events that follow a seat's arrival: none, unless it asked for something."""
    if isinstance(seconds, int):
        yield RevealTimeSet(seconds)
    if isinstance(given, str):
        yield EntropyCommitted(seat, given.lower())


def start(play: TablePlay, hosts_entropy: str | None) -> None:
    """Begins the game at once if nobody has committed, and otherwise calls for the reveals."""
    commitments = tuple(seat.commitment for seat in play.state.seats)
    if not any(commitments):
        _begin(play, hosts_entropy)
        return
    length = play.state.reveal_seconds * 1000
    timer = Timer(play.next_version, "reveal", "Shuffling", length, play.now + length)
    play.emit(RevealsOpened(commitments, hosts_entropy, timer))


def close_reveals(play: TablePlay) -> None:
    assert play.state.reveals
    play.emit(RevealsClosed(play.state.reveals.awaited))
    _begin(play, None)


def _begin(play: TablePlay, entropy: str | None) -> None:
    play.emit(GameStarted(entropy))
    play.history.rules.begin(play.game(play.history.first_state(play.state)))


def offers(history: History, seat: int) -> Iterator[Offer]:
    if history.now.reveals and seat in history.now.reveals.awaited:
        yield Offer(RevealEntropy)
