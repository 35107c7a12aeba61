"""The story as what two stars say while they fall. Their drawings follow it."""

from typing import Any

from domain.core import Event, known, who
from domain.core.telling import LEFT_OUT, Telling
from domain.games.doomed_stars.drifting import CharacterCreated
from domain.games.doomed_stars.state import DoomedStars
from domain.games.doomed_stars.what_remains import DrawingFinished
from domain.mechanics.story import SecretRevealed


def telling(event: Event[Any], state: DoomedStars) -> Telling | None:
    match event:
        case CharacterCreated():
            return LEFT_OUT if event.star.nature is None else None
        case SecretRevealed(seat=int(seat)) if nature := known(state.stars[seat].nature):
            return f"All along, {who(seat)} was {nature.phrase}."
        case DrawingFinished():
            return LEFT_OUT
    return None
