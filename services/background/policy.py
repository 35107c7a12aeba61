"""How a bot that plays to win picks its move. It sees its own seat's view, and no chance."""

from collections.abc import Sequence
from random import Random
from typing import Any

from domain.core import Command, Game, Offer
from domain.core.secret import mask
from domain.table.examples import example_of
from domain.table.session import Session

_IDEAS_AN_OFFER = 8
_FAINT = 1e-9
"""Even a blunder keeps some weight, for when nothing else is on offer."""


def has_aims(rules: Game[Any]) -> bool:
    return type(rules).merit is not Game.merit


def choose(
    session: Session, moves: Sequence[tuple[int, Offer]], random: Random
) -> tuple[int, Command[Any]]:
    """One seat and its command, each in proportion to its offer's weight times its merit."""
    if not has_aims(session.rules):
        [(seat, offer)] = random.choices(moves, [offer.weight for _, offer in moves])
        return seat, _idea(session, seat, offer, random)
    seen = {seat: mask(session.now.game, seat) for seat in {seat for seat, _ in moves}}
    ideas, weights = [], []
    for seat, offer in moves:
        for _ in range(_IDEAS_AN_OFFER):
            command = _idea(session, seat, offer, random)
            ideas.append((seat, command))
            weights.append(
                offer.weight * max(session.rules.merit(seen[seat], seat, command), _FAINT)
            )
    return random.choices(ideas, weights)[0]


def _idea(session: Session, seat: int, offer: Offer, random: Random) -> Command[Any]:
    return example_of(offer, session, random, for_bot=session.now.table.seats[seat].bot)
