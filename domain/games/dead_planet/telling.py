"""The story of the survivors, with Mars as a voice of its own."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling, alone
from domain.games.dead_planet.actions import ActionFramed, ActionResolved, ResistanceRolled
from domain.games.dead_planet.consequences import ConsequenceImposed, Rested
from domain.games.dead_planet.lists import Degree
from domain.games.dead_planet.projects import ClockFinished
from domain.games.dead_planet.state import Mission


def telling(event: Event[Any], state: Mission) -> Telling | None:
    match event:
        case ActionFramed():
            return alone(event.text)
        case ActionResolved():
            return f"For {who(event.seat)}, it ends in {event.degree.label}."
        case ResistanceRolled():
            held = event.roll.degree is not Degree.FAILURE
            effort = "holds it off" if held else "resists, in vain"
            return saying(f"{who(event.seat)} {effort}", event.text)
        case ConsequenceImposed():
            return alone(event.consequence.text)
        case Rested():
            return saying(f"{who(event.seat)} rests", event.text)
        case ClockFinished():
            return f"“{event.label}” comes to a head: {event.outcome}."
    return None
