"""The story of the ride, in which the hours are the only count that matters."""

from typing import Any

from domain.core import Event, count, everyone, saying, who
from domain.core.telling import Telling, alone
from domain.games.hammer_of_the_earth.obstacles import (
    LifeSpent,
    ObstacleOvercome,
    ObstaclePosed,
    OptionSpent,
)
from domain.games.hammer_of_the_earth.reckoning import HeldAccountable
from domain.games.hammer_of_the_earth.resting import RestTaken
from domain.games.hammer_of_the_earth.state import Expedition


def telling(event: Event[Any], state: Expedition) -> Telling | None:
    match event:
        case ObstaclePosed():
            return alone(event.obstacle.text)
        case OptionSpent():
            return f"{who(event.seat)} tries another way."
        case LifeSpent():
            return f"{who(event.seat)} gives their life for one more try."
        case ObstacleOvercome():
            attempt = event.leg.attempt
            pace = f"{count(attempt.delay, 'hour')} late" if attempt.delay else "in good time"
            toll = ", and dies" if attempt.life_spent else ""
            return saying(f"{who(attempt.seat)} clears the way {pace}{toll}", event.text)
        case RestTaken() if event.hours:
            return f"The Outriders rest for {count(event.hours, 'hour')}."
        case HeldAccountable():
            return f"{everyone(event.seats)} must answer for the expedition."
    return None
