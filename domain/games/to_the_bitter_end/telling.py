"""The story of the feud, battle by battle, without the lists of abilities."""

from typing import Any

from domain.core import Event, listing, saying, who
from domain.core.telling import Telling
from domain.games.to_the_bitter_end.agreements import SettingAgreed
from domain.games.to_the_bitter_end.battles import (
    AbilityGained,
    ActionTaken,
    CharacterCreated,
    CoreLost,
    RivalArrived,
)
from domain.games.to_the_bitter_end.final_battle import FateDecided, FinalBattleWon, ThrowsTied
from domain.games.to_the_bitter_end.lists import Core, Move
from domain.games.to_the_bitter_end.state import Feud, rival_of


def telling(event: Event[Any], state: Feud) -> Telling | None:
    match event:
        case CharacterCreated(cores=cores):
            name = who(event.seat)
            return (
                f"You would know {name} across a room: {event.look}. {name} can count on"
                f" {listing(each.label for each in event.abilities)}.",
                f"{name} cherishes “{cores[Core.PLACE]}”, treasures “{cores[Core.POSSESSION]}”,"
                f" looks up to “{cores[Core.RESPECT]}” and confides in “{cores[Core.TRUST]}”.",
            )
        case SettingAgreed():
            return f"This is the story of a rivalry: {event.setting}. Its tone is {event.tone}."
        case AbilityGained():
            return (
                f"The battle leaves its mark on {who(event.seat)}: {event.mark}. From it comes a"
                f" gift for {event.ability.label}."
            )
        case ActionTaken(move=Move.REVEAL) if event.text:
            return saying(f"{who(event.seat)} tells how the wrong was done", event.text)
        case FateDecided():
            winner = who(event.seat)
            return (
                saying(f"{winner} {event.verdict.label} {who(rival_of(event.seat))}", event.text),
                saying(f"{winner} has one dear thing left", event.last_core),
                f"It was {'' if event.worth_it else 'not '}worth the price.",
            )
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
