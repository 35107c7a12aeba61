"""The story as the system’s own log: each situation, and what it answered."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import LEFT_OUT, Telling
from domain.games.neural_splinters.situations import Improvised, Responded
from domain.games.neural_splinters.state import Effect, Splinters
from domain.mechanics.scenes import SceneFramed


def telling(event: Event[Any], state: Splinters) -> Telling | None:
    match event:
        case SceneFramed() if event.scene.text is None:
            return LEFT_OUT
        case Improvised():
            upshot = {Effect.COMPLICATION: "There is a complication.", Effect.CLEAN: "It works."}
            return saying(f"{who(event.seat)} improvises", event.text), upshot.get(event.effect, "")
        case Responded() if event.text:
            return f"{who(event.seat)}: {event.text}."
    return None
