"""The story of the way home, a Trial to a chapter."""

from typing import Any

from domain.core import Event
from domain.core.telling import Telling, alone
from domain.games.wild_rovers.getting_lost import OwnerCreated
from domain.games.wild_rovers.state import Journey
from domain.games.wild_rovers.way_home import TrialOvercome
from domain.mechanics.hat import SlipDrawn


def telling(event: Event[Any], state: Journey) -> Telling | None:
    match event:
        case OwnerCreated():
            return "The owner."
        case SlipDrawn():
            return alone(event.slip.text)
        case TrialOvercome() if event.left:
            return "The dogs are through."
    return None
