"""The story as what two stars say while they fall. Their drawings follow it."""

from typing import Any

from domain.core import Event
from domain.core.telling import LEFT_OUT, Telling
from domain.games.doomed_stars.drifting import CharacterCreated
from domain.games.doomed_stars.state import DoomedStars
from domain.games.doomed_stars.what_remains import DrawingFinished


def telling(event: Event[Any], state: DoomedStars) -> Telling | None:
    match event:
        case CharacterCreated():
            return LEFT_OUT if event.star.nature is None else None
        case DrawingFinished():
            return LEFT_OUT
    return None
