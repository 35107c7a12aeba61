"""The story of the working week, with stress shown and not counted."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import LEFT_OUT, Telling
from domain.games.object_kilo.lists import Stress
from domain.games.object_kilo.state import ObjectKilo
from domain.games.object_kilo.working_week import ScientistRecalled, StressMarked
from domain.mechanics.scenes import SceneFramed

_SIGNS = {
    Stress.ANXIETY: "grows anxious",
    Stress.ANGER: "flares up",
    Stress.PARANOIA: "turns paranoid",
    Stress.CONFUSION: "is baffled",
    Stress.FRUSTRATION: "seethes with frustration",
}


def telling(event: Event[Any], state: ObjectKilo) -> Telling | None:
    match event:
        case SceneFramed(scene) if not scene.text and scene.title != f"Scene {scene.number}":
            # A return to work has a heading of its own, which says whose scene it is.
            return LEFT_OUT
        case StressMarked():
            return saying(f"{who(event.seat)} {_SIGNS[event.form]}", event.text)
        case ScientistRecalled():
            return f"The contract holds. {who(event.seat)} is back, with no explanation."
    return None
