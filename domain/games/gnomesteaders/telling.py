"""The story of the homestead: each trouble, who faced it, and what came of it."""

from typing import Any

from domain.core import Event, saying, sentence, who
from domain.core.telling import Telling
from domain.games.gnomesteaders.lists import STRESS
from domain.games.gnomesteaders.problems import ProblemFaced, RollBoosted
from domain.games.gnomesteaders.state import Homestead
from domain.games.gnomesteaders.stress import StressGained


def telling(event: Event[Any], state: Homestead) -> Telling | None:
    match event:
        case ProblemFaced():
            way = f"calls on {event.season}" if event.season else "has nothing left to call on"
            return saying(f"{who(event.seat)} {way}", event.approach)
        case RollBoosted():
            return f"This is work for the {event.occupation.label}."
        case StressGained():
            return f"{sentence(STRESS[event.season])} takes hold of {who(event.seat)}."
    return None
