"""The story of the way home, a Trial to a chapter."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling, alone
from domain.games.wild_rovers.getting_lost import OwnerCreated
from domain.games.wild_rovers.state import Journey, Knack
from domain.games.wild_rovers.way_home import PlanProposed, TrialOvercome, TrickUsed
from domain.mechanics.hat import SlipDrawn


def telling(event: Event[Any], state: Journey) -> Telling | None:
    match event:
        case OwnerCreated():
            return "The human to whom all these dogs belong."
        case SlipDrawn():
            return f"{event.slip.text}."
        case TrickUsed():
            how = "shows off a talent" if event.knack is Knack.BEST else "puts a weak point to use"
            return f"{who(event.seat)} {how}: {event.trick}.", alone(event.text)
        case PlanProposed():
            return saying(f"{who(event.seat)} has a plan", event.plan)
        case TrialOvercome() if event.left:
            return "The dogs are through."
    return None
