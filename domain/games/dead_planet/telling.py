"""The story of the survivors, with Mars as a voice of its own."""

from typing import Any

from domain.core import Event, saying, sentence, who
from domain.core.telling import LEFT_OUT, Telling, alone
from domain.games.dead_planet.actions import ActionFramed, ActionResolved, ResistanceRolled
from domain.games.dead_planet.consequences import ConsequenceImposed, ConsequenceSuffered, Rested
from domain.games.dead_planet.lists import Degree, Harm
from domain.games.dead_planet.projects import ClockFinished
from domain.games.dead_planet.state import Mission

_HOW_IT_GOES = {
    Degree.FAILURE: "fails",
    Degree.MIXED: "manages it, at a price",
    Degree.SUCCESS: "manages it cleanly",
    Degree.GREAT: "does better than anyone hoped",
}


def telling(event: Event[Any], state: Mission) -> Telling | None:
    match event:
        case ActionFramed():
            return alone(event.text)
        case ActionResolved():
            return f"{who(event.seat)} {_HOW_IT_GOES[event.degree]}."
        case ResistanceRolled():
            held = event.roll.degree is not Degree.FAILURE
            effort = "holds it off" if held else "resists, in vain"
            return saying(f"{who(event.seat)} {effort}", event.text)
        case ConsequenceImposed():
            return alone(event.consequence.text)
        case ConsequenceSuffered():
            # The dead have told it already, so only a lasting loss is worth a second line.
            is_lasting = event.consequence.kind in (Harm.INJURY, Harm.LOST_SUPPLIES)
            return f"{sentence(event.consequence.summary)}." if is_lasting else LEFT_OUT
        case Rested():
            return saying(f"{who(event.seat)} rests", event.text)
        case ClockFinished():
            return f"“{event.label}” comes to a head: {event.outcome}."
    return None
