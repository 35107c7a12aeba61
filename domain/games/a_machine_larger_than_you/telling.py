"""The story of each stand against the machine, without its tallies."""

from typing import Any

from domain.core import Event, listing, saying, who
from domain.core.telling import Telling
from domain.games.a_machine_larger_than_you.challenges import ChallengeResolved, ChallengeSet
from domain.games.a_machine_larger_than_you.gears import BondStruck, GearsAdjusted
from domain.games.a_machine_larger_than_you.service import BondVisited, OfficerCreated
from domain.games.a_machine_larger_than_you.state import Machine


def telling(event: Event[Any], state: Machine) -> Telling | None:
    match event:
        case OfficerCreated(officer=officer):
            name = who(event.seat)
            dear = listing(f"{bond.name} ({bond.relationship})" for bond in officer.bonds)
            return (
                f"{name} serves in {officer.position.label}, with no equal when it is time to"
                f" {officer.unmatched.label.lower()}, and knows well how to"
                f" {officer.talented.label.lower()}. {name} has people to lose: {dear}."
            )
        case BondVisited(bond=bond):
            return f"{who(event.seat)} makes time for {bond.name}, who loves {bond.enjoys}."
        case ChallengeSet():
            it = event.challenge
            stand = "defies the institution" if it.defiant else "takes a risk"
            at_stake = ", and this is at stake" if it.stakes else ""
            return saying(f"{who(it.seat)} {stand}{at_stake}", it.stakes)
        case ChallengeResolved():
            flourish = ", with a flourish" if event.flourish else ""
            return f"{who(event.seat)} {event.result.label}{flourish}."
        case GearsAdjusted():
            return saying("The machine answers", event.text)
        case BondStruck():
            return f"{event.name}, dear to {who(event.seat)}, {event.fate.label}."
    return None
