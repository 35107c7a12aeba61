"""What a full session still takes: whatever deletes words, and whatever leads to its end."""

from itertools import takewhile

from domain.mechanics.ballot import Vote
from domain.table import consent, erasure, expiry, pace, people, pruning, seats, votes
from domain.table.history import Abandoned
from domain.table.play import Decision
from domain.table.session import Session

_REPEAT_AFTER = 60 * 60 * 1000

_ALWAYS = (
    erasure.Strike,
    pruning.AbandonIdle,
    pruning.ExpireWords,
    people.Forget,
    consent.Unpublish,
    # These settle a vote that is already open.
    pace.MarkOverdue,
    votes.RecountVotes,
    votes.Withdraw,
    # An overdue timer is ended before any command is judged, a closing one included.
    expiry.ExpireTimer,
)
_REPEATABLE = (consent.Abandon, seats.ReplaceHost, erasure.EraseMe)


def is_allowed(session: Session, decision: Decision, has_spare_events: bool) -> bool:
    """Once the spare events are gone, a seat may repeat what achieves nothing only hourly.

    So no seat can make the log grow fast, and none can use up another's rights.
    """
    command = decision.command
    if isinstance(command, _ALWAYS) or (decision.steps[0].of_table and isinstance(command, Vote)):
        return True
    if not isinstance(command, _REPEATABLE):
        return False
    if has_spare_events or any(_achieves_something(step.event) for step in decision.steps):
        return True
    recent = takewhile(
        lambda each: each.at > decision.at - _REPEAT_AFTER, reversed(session.entries)
    )
    return not any(
        each.by == decision.by and type(each.command) is type(command) for each in recent
    )


def _achieves_something(event: object) -> bool:
    if isinstance(event, erasure.WordsErased):
        return bool(event.digests)
    return isinstance(event, Abandoned)
