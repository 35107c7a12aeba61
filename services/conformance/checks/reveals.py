"""A game begins in the same way whoever, or whatever, ends the wait for reveals."""

from itertools import repeat
from typing import Any

from domain.core import Command, Prose
from domain.core.chance import commitment
from domain.core.play import Step
from domain.table import entropy, expiry, lobby
from domain.table.session import Session
from services.conformance.check import Problems, some_games
from services.conformance.playthrough import Playthrough

_SECRET = "a secret"


def _beginning(played: Playthrough, revealing: list[int]) -> list[Step]:
    """Every seat commits, and these reveal. Gives the game's own first events."""
    table, given = played.session.now.table, commitment(_SECRET)
    session = Session(played.session.id, played.rules, played.session.seed)

    def send(seat: int | None, command: Command[Any], at: int = 0) -> list[Step]:
        decision = session.decide(seat, command, at)
        session.record(decision, repeat(""))
        return [step for step in decision.steps if not step.of_table]

    name = Prose("A player")
    send(None, session.vocabulary.open(name, options=table.options, entropy_commitment=given))
    for _ in table.seats[1:]:
        send(None, lobby.Join(name, entropy_commitment=given))
    steps = send(0, lobby.Start())
    for seat in revealing:
        steps = send(seat, entropy.RevealEntropy(_SECRET))
    if reveals := session.now.reveals:
        steps = send(None, expiry.ExpireTimer(reveals.timer.id), reveals.timer.deadline)
    return steps


@some_games
def the_last_to_reveal_does_not_shape_the_game(played: Playthrough) -> Problems:
    seats = list(range(len(played.session.now.table.seats)))
    advice = "`begin` must not use `play.seat`, which is the last seat to reveal, or none."
    if _beginning(played, seats) != _beginning(played, seats[::-1]):
        yield f"The game begins differently when the reveals come in another order. {advice}"
        return
    # With no sender, a rule that asks for one raises, and that is the finding.
    _beginning(played, [])
