"""The table's own state, which a rewind leaves alone."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from domain.core import Listed, Name, Options, Text, Value, replace
from domain.core.prose import Line
from domain.mechanics.ballot import Ballots
from domain.mechanics.timer import Timer
from domain.table.digests import Digests

Status = Literal["lobby", "playing", "paused", "ended"]


class Colour(Listed):
    GREEN = "green", "green: keep going"
    YELLOW = "yellow", "yellow: go carefully"
    RED = "red", "red: stop"


class Rating(Listed):
    G = "G"
    PG = "PG"
    PG_13 = "PG-13"
    R = "R"


class OnOverdue(Listed):
    REMIND = "remind", "its player is reminded"
    BOT = "bot", "a stand-in makes that move"


LONGEST_TURN = 30 * 24 * 60 * 60
TurnSeconds = Annotated[int, Meta(ge=1, le=LONGEST_TURN)]


class Pace(Value, frozen=True):
    """How long a move may take, and what happens then."""

    turn_seconds: TurnSeconds
    on_overdue: OnOverdue = OnOverdue.REMIND

    @property
    def milliseconds(self) -> int:
        return self.turn_seconds * 1000


class Amendment(Value, frozen=True):
    """The digests of each later wording of some words, the latest last."""

    wordings: tuple[str, ...] = ()
    marked: bool = False


class Seat(Value, frozen=True):
    """People and tokens are known by the version that seated them.

    `person` names a tenure: one player's time in the seat, whatever its number becomes.
    """

    name: Text
    person: int | None
    holder: int | None
    """Whose token opens this seat. It differs from `person` once a lost token is replaced."""
    ticket: int | None = None
    """The version of a reissue that is yet to be claimed."""
    bot: bool = False
    away: bool = False
    commitment: str | None = None
    is_passed_on: bool = False
    """Its player has lost it for good, and whoever claims it begins a new tenure."""
    is_inherited: bool = False
    agent: bool = False
    claimed_at: int = 0
    """The version at which a reissue of it was last claimed."""

    @property
    def is_empty(self) -> bool:
        return self.away and not self.bot

    @property
    def is_attended(self) -> bool:
        return self.holder is not None and not self.away and not self.bot


class Reveals(Value, frozen=True):
    """The wait between `start` and the first draw, at a table where seats committed entropy."""

    commitments: tuple[str | None, ...]
    timer: Timer
    revealed: dict[int, str] = {}

    @property
    def awaited(self) -> tuple[int, ...]:
        committed = (seat for seat, given in enumerate(self.commitments) if given)
        return tuple(seat for seat in committed if seat not in self.revealed)


class Table(Value, frozen=True):
    title: Name | None = None
    options: Options = Options()
    seats: tuple[Seat, ...] = ()
    host: int = 0
    entropy: tuple[str, ...] = ()
    had_bots: bool = False
    had_agents: bool = False
    ballots: Ballots = ()
    rewind_to: int = 0
    """The version that the last rewind ballot was about."""
    paused_at: int | None = None
    light: Colour | None = None
    rating: Rating | None = None
    lines: tuple[Line, ...] = ()
    veils: tuple[Line, ...] = ()
    deleted: Digests = Digests()
    """The digests of prose that was struck or erased."""
    published: int | None = None
    abandoned: bool = False
    agreed_to_stop: bool = False
    reveal_seconds: int = 5
    reveals: Reveals | None = None
    pace: Pace | None = None
    nudged_at: int | None = None
    agreed_later: tuple[int | None, ...] = ()
    """The tenures that agreed to the public link after it was made."""
    has_rematch: bool = False
    amended: dict[str, Amendment] = {}
    """By the digest of the words as they were first written."""
    pronouns: dict[int, Name] = {}
    epilogues: tuple[int, ...] = ()
    """The seat of each one."""

    def is_gone(self, digest: str) -> bool:
        """Whether nothing is left to show for these words: they may have been entered again."""
        return self.latest_wording(digest) in self.deleted

    def latest_wording(self, digest: str) -> str:
        amendment = self.amended.get(digest)
        return amendment.wordings[-1] if amendment else digest

    def every_wording(self, digests: Iterable[str]) -> list[str]:
        """Of these words, first or amended, all that are not yet deleted."""
        found = dict.fromkeys(digests)
        for first, amendment in self.amended.items():
            if first in found or not found.keys().isdisjoint(amendment.wordings):
                found |= dict.fromkeys((first, *amendment.wordings))
        return [digest for digest in found if digest not in self.deleted]

    def seat_of(self, tenure: int) -> int | None:
        held = (n for n, seat in enumerate(self.seats) if seat.person == tenure)
        return next((n for n in held if not self.seats[n].is_passed_on), None)

    def others(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in range(len(self.seats)) if other != seat)

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_entropy(self, entropy: str | None) -> "Table":
        return self if entropy is None else replace(self, entropy=(*self.entropy, entropy))

    def seat_held_by(self, holder: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.holder == holder), None)
