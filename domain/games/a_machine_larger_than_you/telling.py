"""The story of each stand against the machine, without its tallies."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling
from domain.games.a_machine_larger_than_you.challenges import ChallengeResolved, ChallengeSet
from domain.games.a_machine_larger_than_you.gears import BondStruck, GearsAdjusted
from domain.games.a_machine_larger_than_you.state import Machine


def telling(event: Event[Any], state: Machine) -> Telling | None:
    match event:
        case ChallengeSet():
            it = event.challenge
            stand = "defies the institution" if it.defiant else "takes a risk"
            return saying(f"{who(it.seat)} {stand}", it.stakes)
        case ChallengeResolved():
            flourish = ", with a flourish" if event.flourish else ""
            return f"{who(event.seat)} {event.result.label}{flourish}."
        case GearsAdjusted():
            return saying("The machine answers", event.text)
        case BondStruck():
            return f"{event.name}, dear to {who(event.seat)}, {event.fate.label}."
    return None
