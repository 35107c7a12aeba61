"""Who is looking. Everything that leaves the server passes through `Viewer.sees` or `mask`."""

from bisect import bisect_right
from typing import TypeVar

from domain.core import Value
from domain.core.secret import mask, may_read
from domain.mechanics.ballot import BallotClosed, BallotOpened, BallotWithdrawn, VoteCast
from domain.table.consent import RewindProposed
from domain.table.editing import WordsAmended
from domain.table.erasure import WordsStruck
from domain.table.history import Entry, History, Rewound, TurnOverdue
from domain.table.pace import Nudged
from domain.table.publicity import PublishingAgreed
from domain.table.safety import Signal
from domain.table.votes import ProposalWithdrawn, VoterNotCounted

T = TypeVar("T")

_KEPT_FROM_THE_PUBLIC = (
    Signal,
    WordsStruck,
    RewindProposed,
    Rewound,
    BallotOpened,
    VoteCast,
    BallotClosed,
    BallotWithdrawn,
    VoterNotCounted,
    ProposalWithdrawn,
    PublishingAgreed,
    WordsAmended,
    TurnOverdue,
    Nudged,
)


class Viewer(Value, frozen=True):
    """A seat, a watcher (no seat), or a reader of a published link."""

    seat: int | None = None
    open: bool = False
    """The game is over, and this seat has asked for every secret."""
    public: bool = False
    undone: tuple[range, ...] = ()

    @classmethod
    def of_published(cls, history: History) -> "Viewer":
        """Sees neither the table's safety tools and votes, nor what a rewind took back."""
        return cls(public=True, undone=history.undone())

    def last_kept(self, version: int) -> int:
        """That version, or if it is undone, the one that its rewind went back to."""
        place = bisect_right(self.undone, version, key=lambda gap: gap.start)
        is_undone = place and version in self.undone[place - 1]
        return self.undone[place - 1].start - 1 if is_undone else version

    def mask(self, value: T) -> T:
        return value if self.open else mask(value, self.seat)

    def sees(self, entry: Entry) -> bool:
        event = entry.event
        if self.public and (
            self.last_kept(entry.version) != entry.version
            or (entry.step.of_table and isinstance(event, _KEPT_FROM_THE_PUBLIC))
        ):
            return False
        return self.open or may_read(event.seen_by, self.seat)

    def sees_unmasked(self, entry: Entry) -> bool:
        """All for whom this holds are told the event in the very same words."""
        return not self.public and self.sees(entry) and self.mask(entry.event) == entry.event


WATCHER = Viewer()
