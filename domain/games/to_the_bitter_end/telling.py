"""The story of the feud, battle by battle, without the lists of abilities."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling
from domain.games.to_the_bitter_end.battles import ActionTaken, CoreLost, RivalArrived
from domain.games.to_the_bitter_end.final_battle import FinalBattleWon, ThrowsTied
from domain.games.to_the_bitter_end.state import Feud, rival_of


def telling(event: Event[Any], state: Feud) -> Telling | None:
    match event:
        case CoreLost():
            taker = f"{who(rival_of(event.seat))} {event.harm.label}"
            return f"{taker} {who(event.seat)}’s {event.core.label}: {event.text}."
        case RivalArrived():
            return saying(f"{who(event.seat)} comes to the field", event.text)
        case ActionTaken() if event.text:
            deed = f" {event.move.label}" if event.move else ""
            return f"{who(event.seat)}{deed}: {event.text}."
        case ThrowsTied():
            return "Neither gives way."
        case FinalBattleWon():
            return f"{who(event.seat)} wins the Final Battle."
    return None
