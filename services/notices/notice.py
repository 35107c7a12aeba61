"""Which notices a command causes. They follow from turns and status, never from who sent it."""

from typing import Literal, get_args

from domain.core import Value
from domain.table.history import Moment, TurnOverdue
from domain.table.pace import Nudged
from domain.table.play import Decision
from domain.table.turns import Turns

NoticeType = Literal[
    "session.started", "turn.waiting", "turn.overdue", "turn.nudged", "session.ended"
]
NOTICE_TYPES: tuple[NoticeType, ...] = get_args(NoticeType)


class Notice(Value, frozen=True):
    """`version` is the session's once the command is done. A session's own notice has no seat."""

    type: NoticeType
    version: int
    at: int
    seat: int | None = None
    tenure: int | None = None
    lapses: bool = False
    """It asks for a move, and so is not sent once that turn is over."""


def notices_of(before: Moment, decision: Decision, after: Moment, turns: Turns) -> list[Notice]:
    """`after` and `turns` are how the session stands once the decision is made."""
    version, at, places = after.version, decision.at, after.table.seats
    notices = []

    def tell(type: NoticeType, seat: int, *, lapses: bool = True) -> None:
        place = places[seat]
        if not (place.bot or place.away or place.is_passed_on):
            notices.append(Notice(type, version, at, seat, place.person, lapses))

    if before.status == "lobby" and (after.game or after.reveals):
        notices.append(Notice("session.started", version, at))
    for seat, turn in turns.open.items():
        if turn.since == version:
            tell("turn.waiting", seat)
    for event in (step.event for step in decision.steps if step.of_table):
        if isinstance(event, TurnOverdue):
            for seat in event.seats:
                # A stand-in ends the turn at once, and its player should still hear of that.
                tell("turn.overdue", seat, lapses=not event.stand_in)
        elif isinstance(event, Nudged):
            for seat in turns.asked(after):
                if seat != event.seat:
                    tell("turn.nudged", seat)
    if after.status == "ended" and before.status != "ended":
        notices.append(Notice("session.ended", version, at))
    return notices
