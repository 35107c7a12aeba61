"""How a session stands, as it is stored beside its log for lists and for the scheduler."""

from domain.core import Text
from domain.core.prose import REFERENCE
from domain.mechanics import ballot
from domain.table import consent, expiry
from domain.table.history import Moment
from domain.table.session import Session
from domain.table.state import Table
from domain.table.turns import Turns
from services.ports import Head, SeatStanding, Standing


def head_of(
    session: Session, moment: Moment, turns: Turns, app: str | None, at: int
) -> Head | None:
    """None for a session that no app lists, and that has no work due."""
    timer = expiry.next_timer(moment)
    times = [*turns.pending_deadlines(moment).values(), *([timer.deadline] if timer else ())]
    # The exact time of such work is found, and put in place of this, when it is looked at.
    due_at = at if _may_need_a_bot(moment, turns) else min(times, default=None)
    if app is None and due_at is None:
        return None
    waiting, slug = tuple(turns.waiting_on(moment)), session.rules.about.slug
    return Head(session.id, slug, app, moment.status, moment.version, waiting, due_at)


def standing_of(session: Session, moment: Moment, turns: Turns, at: int) -> Standing:
    table, asked = moment.table, turns.asked(moment)
    seats = tuple(
        SeatStanding(
            None if seat.is_passed_on else seat.person,
            _latest_wording(table, seat.name),
            turns.open[number].since if number in asked else None,
            turns.deadline(moment, number),
        )
        for number, seat in enumerate(table.seats)
    )
    title = table.title and _latest_wording(table, table.title)
    slug = session.rules.about.slug
    return Standing(session.id, slug, moment.status, moment.version, at, title, seats)


def present_standing(session: Session) -> Standing:
    return standing_of(session, session.now, session.turns, session.entries[-1].at)


def _may_need_a_bot(moment: Moment, turns: Turns) -> bool:
    seats = moment.table.seats
    if any(turn.is_overdue for turn in turns.open.values()):
        return True
    if moment.status == "playing" and any(seat.bot for seat in seats):
        return True
    ballots = (*consent.live_ballots(moment), *ballot.open_in(moment.game))
    return any(not seats[voter].is_attended for terms in ballots for voter in terms.waiting)


def _latest_wording(table: Table, name: Text) -> Text:
    reference = REFERENCE.fullmatch(name) if table.amended else None
    return f"⟦{table.latest_wording(reference[1])}⟧" if reference else name
