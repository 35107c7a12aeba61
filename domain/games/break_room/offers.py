"""Who may do what, and when."""

import re
from collections.abc import Iterator

from domain.core import Fields, Hole, Offer, OneOf, Text, seat_in
from domain.core.examples import ExampleSource
from domain.core.holes import Schema
from domain.games.break_room import going_home, rounds, workplace
from domain.games.break_room.state import (
    PITCH,
    REBUTTAL,
    Angle,
    BreakRoom,
    Incident,
    Phase,
    Workplace,
)
from domain.mechanics import lists


class _Letter(Hole):
    """The rules cannot read a name, so its initial comes beside it in the clear."""

    _PATTERN = "^[A-Za-z]$"

    def objection(self, value: object, field: str) -> Text | None:
        fits = isinstance(value, str) and re.fullmatch(self._PATTERN, value)
        return None if fits else "An initial is one letter, from A to Z."

    def schema(self) -> Schema:
        return {"type": "string", "minLength": 1, "maxLength": 1, "pattern": self._PATTERN}

    def example(self, source: ExampleSource, field: str) -> str:
        return source.line(field)


def offers(state: BreakRoom, seat: int) -> Iterator[Offer]:
    if state.ballots:
        return
    if state.phase is Phase.WORKPLACE:
        yield Offer(workplace.ProposeWorkplace, workplace=lists.choice(Workplace, own=True))
    elif state.phase is Phase.INTRODUCTIONS:
        if seat not in state.employees:
            yield Offer(workplace.CreateCharacter, initial=_Letter())
    elif state.timing == REBUTTAL:
        if seat == state.speech.target:
            yield Offer(rounds.Rebut)
    elif seat == state.turn:
        yield from _on_turn(state, seat)


def _on_turn(state: BreakRoom, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.CONNECTIONS:
            why = "Pick a colleague who has not been reached yet. The last one picks the opener."
            toward = seat_in(state.next_connections, why)
            if state.connections:
                yield Offer(workplace.Connect, toward=toward)
            else:
                yield Offer(workplace.Connect, toward=toward, reply=None)
        case Phase.INCIDENT if state.must_invent:
            yield Offer(workplace.SetIncident, incident=Fields(lists.Own)).labelled("Make one up")
        case Phase.INCIDENT:
            yield Offer(workplace.SetIncident, incident=lists.choice(Incident, own=True))
        case Phase.PITCHING if state.timing == PITCH:
            yield Offer(rounds.Pitch)
        case Phase.PITCHING:
            why = "A throwdown accuses one colleague, and no other speech has a target."
            harmless = OneOf((Angle.RANT, Angle.GUSH, Angle.DISH), why)
            yield Offer(rounds.StartTurn, action=harmless, target=None).weighing(3)
            target = seat_in(state.others(seat), why)
            throwdown = Offer(rounds.StartTurn, action=Angle.THROWDOWN, target=target)
            yield throwdown.labelled("Start a throwdown").described(
                "Accuse a colleague, who gets as long to reply. The onlookers pick a winner, and"
                " the loser can get no votes this round. Your timer starts at once."
            )
        case Phase.COIN:
            yield Offer(going_home.FlipCoin)
        case Phase.CLOCKING_OUT:
            yield Offer(going_home.ClockOut)
