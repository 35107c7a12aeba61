"""The story of a dance and a duel, without the pool of dice."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling, alone
from domain.games.swords_by_starlight.dance import TrustSought
from domain.games.swords_by_starlight.duel import BattleEntered, StrikeMade
from domain.games.swords_by_starlight.state import Rivalry


def telling(event: Event[Any], state: Rivalry) -> Telling | None:
    match event:
        case BattleEntered() if event.seat != next(iter(state.arrivals)):
            arrival = event.arrival
            return (
                f"The planet is also {arrival.terrain}. The war has changed {who(event.seat)} too:"
                f" {arrival.change}.",
                alone(event.encounter),
            )
        case TrustSought():
            return saying(f"{who(event.seat)} {event.gesture.label}", event.text)
        case StrikeMade():
            upshot = "The blow lands." if event.roll.succeeded else "The blow misses."
            return saying(f"{who(event.seat)} strikes", event.text), upshot
    return None
