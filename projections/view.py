"""A session as one viewer may know it, now or at any earlier version."""

from collections.abc import Collection
from itertools import count
from typing import Any

import msgspec

from domain.core import Kind, Text, Value, Widget, replace
from domain.core.sentences import timestamp
from domain.mechanics import timer
from domain.table.history import Moment
from domain.table.session import Session
from domain.table.state import Colour, Pace, Rating, Status
from projections.actions import EVERY_KIND, Action, actions_of
from projections.board import board_of
from projections.naming import Naming
from projections.outcome import Outcome, outcome_of
from projections.teaching import advice_for
from projections.viewer import Viewer
from projections.words import as_data


class You(Value, frozen=True):
    """The caller. A watcher has no seat."""

    seat: int | None
    host: bool


class SeatView(Value, frozen=True):
    """One seat. It is `vacant` from a reissue until its code is used."""

    seat: int
    name: Text
    character: Text | None
    host: bool
    bot: bool
    agent: bool
    away: bool
    vacant: bool


class Safety(Value, frozen=True):
    """The table's standing safety signals."""

    lines: tuple[Text, ...]
    veils: tuple[Text, ...]
    rating: Rating | None
    light: Colour | None


class View(Value, frozen=True, kw_only=True):
    """A session as the caller may know it."""

    id: str
    game: str
    title: Text | None
    version: int
    status: Status
    phase: str
    guide: Text
    you: You
    seats: list[SeatView]
    waiting_on: list[int]
    your_move: bool
    """Whether the table needs this seat, and not merely lets it act."""
    deadline: str | None
    pace: Pace | None
    actions: list[Action]
    board: list[Widget]
    state: Any
    outcome: Outcome | None
    safety: Safety | None
    log_is_open: bool
    published: str | None = None
    rematch: bool
    """Whether a next table has been opened."""
    now: str | None


def view_of(
    session: Session,
    viewer: Viewer,
    now: int,
    version: int | None = None,
    kinds: Collection[Kind] = EVERY_KIND,
) -> View:
    """The view, with neither names nor words. An earlier version has no actions."""
    version = asked = session.version if version is None else version
    version = viewer.last_kept(version)
    moment = session.at(version)
    viewer = replace(viewer, seat=_seat_then(session, moment, viewer.seat))
    is_current = version == session.version
    if viewer.public:
        moment = replace(moment, table=replace(moment.table, paused_at=None, ballots=()))
    table, masked = moment.table, _masked(moment, viewer)
    # A game's rules know only the states between commands.
    settled = moment if session.ends_a_command(version) else _at_end_of_command(session, moment)
    clock = table.paused_at or (now if is_current else session.entries[version - 1].at)
    shown = masked if settled is moment else _masked(settled, viewer)
    board = list(board_of(session, shown, viewer))
    seat, your_move, deadline = viewer.seat, False, None
    if seat is not None:
        turns = session.turns if is_current else session.tracker.at(settled, seat)
        your_move, deadline = seat in turns.asked(settled), turns.deadline(settled, seat)
    return View(
        id=session.id,
        game=session.rules.about.slug,
        title=table.title,
        version=asked,
        status=moment.status,
        phase=moment.game.phase if moment.game else "lobby",
        you=You(viewer.seat, viewer.seat == table.host),
        seats=_seats(moment, Naming.at(session, moment.version)),
        waiting_on=session.waiting_on(settled),
        your_move=your_move,
        deadline=timestamp(deadline) if deadline else None,
        pace=table.pace,
        rematch=table.has_rematch,
        actions=actions_of(session, seat, now, kinds) if is_current and seat is not None else [],
        guide=advice_for(session, shown, viewer.seat, board),
        board=board,
        state=masked.game,
        outcome=outcome_of(session, moment),
        safety=None
        if viewer.seat is None
        else Safety(table.lines, table.veils, table.rating, table.light),
        log_is_open=moment.log_is_open,
        now=timestamp(clock) if timer.running_in(moment.game) else None,
    )


def view_json(session: Session, view: View) -> str:
    """The view, with names but not yet words."""
    return Naming.at(session, view.version)(msgspec.json.encode(with_state_as_data(view)).decode())


def with_state_as_data(view: View) -> View:
    return replace(view, state=as_data(view.state))


def _masked(moment: Moment, viewer: Viewer) -> Moment:
    return replace(moment, game=moment.game and viewer.mask(moment.game))


def _at_end_of_command(session: Session, moment: Moment) -> Moment:
    version = next(filter(session.ends_a_command, count(moment.version)))
    return replace(session.at(version), table=moment.table)


def _seats(moment: Moment, naming: Naming) -> list[SeatView]:
    return [
        SeatView(
            number,
            naming.player(number),
            naming.character(number),
            number == moment.table.host,
            seat.bot,
            seat.agent,
            seat.away,
            seat.ticket is not None,
        )
        for number, seat in enumerate(moment.table.seats)
    ]


def _seat_then(session: Session, moment: Moment, seat: int | None) -> int | None:
    """Seats are renumbered only in the lobby."""
    if seat is None or moment.game or moment.version == session.version:
        return seat
    person = session.now.table.seats[seat].person
    return next((n for n, then in enumerate(moment.table.seats) if then.person == person), None)
