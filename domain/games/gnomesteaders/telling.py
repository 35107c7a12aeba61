"""The story of the homestead: each trouble, who faced it, and what came of it."""

from typing import Any

from domain.core import Event, saying, sentence, who
from domain.core.telling import Telling
from domain.games.gnomesteaders.lists import STRESS
from domain.games.gnomesteaders.problems import (
    AftermathTold,
    ProblemFaced,
    ProblemPosed,
    RollBoosted,
)
from domain.games.gnomesteaders.state import Homestead
from domain.games.gnomesteaders.stress import StressGained

_HOW_IT_GOES = {
    1: "It goes terribly, for everyone",
    2: "It fails, and {roller} pays for it",
    3: "It fails, though some good comes of it",
    4: "It works, with a snag",
    5: "It works, and {roller} is the better for it",
    6: "It works wonders, for everyone",
}


def telling(event: Event[Any], state: Homestead) -> Telling | None:
    match event:
        case ProblemPosed() if event.text:
            return saying(f"{who(event.seat)} finds trouble", event.text)
        case AftermathTold():
            return saying(_HOW_IT_GOES[event.total].format(roller=who(event.seat)), event.text)
        case ProblemFaced():
            way = f"calls on {event.season}" if event.season else "has nothing left to call on"
            return saying(f"{who(event.seat)} {way}", event.approach)
        case RollBoosted():
            return f"This is work for the {event.occupation.label}."
        case StressGained():
            return f"{sentence(STRESS[event.season])} takes hold of {who(event.seat)}."
    return None
