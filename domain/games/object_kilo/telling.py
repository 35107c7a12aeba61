"""The story of the working week, with stress shown and not counted."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling
from domain.games.object_kilo.state import ObjectKilo
from domain.games.object_kilo.working_week import ScientistRecalled, StressMarked


def telling(event: Event[Any], state: ObjectKilo) -> Telling | None:
    match event:
        case StressMarked():
            return saying(f"{who(event.seat)} gives way to {event.form.label}", event.text)
        case ScientistRecalled():
            return f"The contract holds. {who(event.seat)} is back, with no explanation."
    return None
