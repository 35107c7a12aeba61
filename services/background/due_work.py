"""The next thing that the service itself must do at a table: a timer, a deadline or a bot."""

from domain.table import expiry, pace, votes
from domain.table.session import Session
from services.background import bots
from services.background.bots import Move


def next_work(session: Session, bot_pace: int, typing_until: int = 0) -> Move | None:
    now, turns = session.now, session.turns
    work = []
    overdue = tuple(
        seat
        for seat, turn in turns.open.items()
        if turn.is_overdue and now.table.seats[seat].person in session.silent
    )
    if votes.needs_recount(session, overdue):
        work.append(Move(session.entries[-1].at, None, votes.RecountVotes(overdue)))
    if timer := expiry.next_timer(now):
        work.append(Move(timer.deadline, None, expiry.ExpireTimer(timer.id)))
    if deadlines := turns.pending_deadlines(now):
        first = min(deadlines.values())
        late = tuple(seat for seat, deadline in deadlines.items() if deadline == first)
        work.append(Move(first, None, pace.MarkOverdue(late)))
    if move := bots.next_move(session, bot_pace, typing_until):
        work.append(move)
    return min(work, key=lambda each: each.at, default=None)
