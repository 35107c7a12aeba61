"""The story as an episode, with the cards as its stage directions."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Telling, cue
from domain.games.heartbeats.state import Episode
from domain.games.heartbeats.storylines import ArcResolved, SceneDirected


def telling(event: Event[Any], state: Episode) -> Telling | None:
    match event:
        case SceneDirected():
            return cue(event.take.direction)
        case ArcResolved():
            storyline = f"{who(event.seat)}’s {event.storyline.label}"
            return f"The story of {storyline} {event.resolution.label}."
    return None
