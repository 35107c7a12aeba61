"""The story of the slide. A call is the question that the character then answers."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import LEFT_OUT, Telling, question
from domain.games.fall.calls import Called
from domain.games.fall.characters import WantSet, toward
from domain.games.fall.desperation import DesperationRecovered
from domain.games.fall.state import Fall


def telling(event: Event[Any], state: Fall) -> Telling | None:
    match event:
        case Called():
            if event.challenge is None:
                return LEFT_OUT
            return question(f"To {who(event.seat)}", event.challenge)
        case WantSet():
            verb = "wants" if event.replaces is None else "now wants"
            return f"From {toward(event.want)}, {who(event.seat)} {verb}: {event.want.text}."
        case DesperationRecovered():
            return f"{who(event.seat)} finds some ground again."
    return None
