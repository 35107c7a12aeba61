"""When a stand-in bot moves, and what it sends. It is given its own seat's offers and no more."""

from itertools import islice
from random import Random
from typing import Any

from domain.core import Command, Kind, Offer, Value, replace
from domain.mechanics.ballot import NO, YES, Vote
from domain.table.examples import example_of
from domain.table.session import Session

_PATIENCE = 4
_GROWING_PATIENCE = 1.5
_LONGEST_STREAK = 40


class Move(Value, frozen=True):
    at: int
    seat: int
    command: Command[Any]


def next_move(session: Session, pace: int) -> Move | None:
    """The same on every node, since it follows from the log alone. `pace` is in milliseconds."""
    now, seats = session.now, session.now.table.seats
    waiting = session.waiting_on(now)
    offers = [
        (seat, offer) for seat in waiting if seats[seat].bot for offer in _offers(session, seat)
    ]
    if not offers:
        return None
    votes = [(seat, offer) for seat, offer in offers if offer.command is Vote]
    random = Random(f"{session.seed}:{session.version}")
    seat, offer = votes[0] if votes else random.choices(offers, [o.weight for _, o in offers])[0]
    command = example_of(offer, session, random)
    if (
        isinstance(command, Vote)
        and command.choice == NO
        and not offer.objections(agreeing := replace(command, choice=YES))
    ):
        command = agreeing
    # While a person may move too, bots wait longer each time, and so never run off with the game.
    gives_way = not votes and any(seats[each].is_attended for each in waiting)
    delay = pace * _PATIENCE * _GROWING_PATIENCE ** _streak(session) if gives_way else pace
    return Move(session.entries[-1].at + round(delay), seat, command)


def _offers(session: Session, seat: int) -> list[Offer]:
    moves = (each for each in session.game_offers(session.now, seat) if each.kind is Kind.GAME)
    return [offer for offer in (*session.table_votes(seat), *moves) if not offer.is_empty]


def _streak(session: Session) -> int:
    """How many commands bots have sent since a person last did."""
    commands = (entry for entry in reversed(session.entries) if entry.command)
    for streak, entry in enumerate(islice(commands, _LONGEST_STREAK)):
        if entry.by is None or entry.by >= len(entry.seats) or not entry.seats[entry.by].bot:
            return streak
    return _LONGEST_STREAK
