"""When a bot moves and what it sends: in a seat of its own, or as a stand-in for one move."""

from collections.abc import Iterator
from random import Random
from typing import Any

from domain.core import Command, Kind, Offer, Value, replace
from domain.mechanics import ballot
from domain.mechanics.ballot import NO, YES, Vote
from domain.table.examples import example_of
from domain.table.narration import Narrate
from domain.table.session import Session
from domain.table.state import OnOverdue
from services.background import policy
from services.background.manners import Manners

PATIENCE = 40
"""So many times its pace, a bot leaves a move to a person who could make it."""
_THINKING = 3
_LONG_RUN = 6
"""After this many moves each with no word from a person, bots are patient in any case."""


class Move(Value, frozen=True):
    """A command that falls due. `seat` is None for the service's own."""

    at: int
    seat: int | None
    command: Command[Any]


def next_move(session: Session, pace: int, typing_until: int = 0) -> Move | None:
    """The same on every node, since it follows from the log. `pace` is in milliseconds."""
    if session.now.status != "playing" or session.now.game is None:
        return None
    random = Random(f"{session.id}:{session.version}:bots")
    last = session.entries[-1].at
    if owed := list(_owed_by_stand_ins(session)):
        return Move(last + pace, *_pick(session, owed, random))
    turns, seats = session.turns, session.now.table.seats
    bots = [seat for seat, place in enumerate(seats) if place.bot]
    moves = [(n, offer) for n in bots if n in turns.game_waits_on for offer in _offers(session, n)]
    if votes := [(seat, offer) for seat, offer in moves if offer.command is Vote]:
        return Move(last + pace, *_pick(session, votes[:1], random))
    manners = Manners(session)
    if any(place.is_attended for place in seats):
        for seat in filter(manners.owes_a_line, bots):
            return Move(
                last + _THINKING * pace,
                seat,
                example_of(Offer(Narrate), session, random, for_bot=True),
            )
    if not moves:
        return None
    has_company = any(seats[seat].is_attended for seat in turns.game_waits_on)
    if not has_company or manners.is_waved_on:
        return Move(last + pace, *_pick(session, manners.fitting(moves) or moves, random))
    # Where a game hides who acts, a prompt move would show which seat is a bot with a role.
    is_hiding = session.rules.waiting_on(session.now.game) is not None
    its_own = [(seat, offer) for seat, offer in moves if seat in turns.open]
    if its_own and not is_hiding and manners.bots_run < _LONG_RUN * len(bots):
        return Move(last + pace, *_pick(session, manners.fitting(its_own) or its_own, random))
    if not (fitting := manners.fitting(moves) or its_own):
        return None
    patience = round(PATIENCE * pace * random.uniform(1, 3 if is_hiding else 1.5))
    at = max(last + patience, typing_until)
    seat, command = _pick(session, fitting, random)
    return Move(at, seat, manners.aimed(command, seat, fitting))


def _owed_by_stand_ins(session: Session) -> Iterator[tuple[int, Offer]]:
    """An overdue move, if the table chose that. A game's vote never waits on the absent."""
    table, turns = session.now.table, session.turns
    voters = {seat for terms in ballot.open_in(session.now.game) for seat in terms.waiting}
    stands_in = table.pace is not None and table.pace.on_overdue is OnOverdue.BOT
    for seat in turns.game_waits_on:
        is_overdue = seat in turns.open and turns.open[seat].is_overdue
        if is_overdue and stands_in:
            yield from ((seat, offer) for offer in _offers(session, seat))
        elif seat in voters and (is_overdue or table.seats[seat].is_empty):
            offers = _offers(session, seat)
            votes = [offer for offer in offers if offer.command is Vote]
            yield from ((seat, offer) for offer in votes or offers)


def _offers(session: Session, seat: int) -> list[Offer]:
    every = session.game_offers(session.now, seat)
    return [offer for offer in every if offer.kind is Kind.GAME and not offer.is_empty]


def _pick(
    session: Session, moves: list[tuple[int, Offer]], random: Random
) -> tuple[int, Command[Any]]:
    """A bot never stands in the way of what people propose."""
    seat, command = policy.choose(session, moves, random)
    if isinstance(command, Vote) and command.choice == NO:
        agreeing = replace(command, choice=YES)
        if any(n == seat and o.command is Vote and not o.objections(agreeing) for n, o in moves):
            return seat, agreeing
    return seat, command
