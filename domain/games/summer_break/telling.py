"""The story of the siege, blow by blow and without the sums."""

from typing import Any

from domain.core import Event, saying, sentence, who
from domain.core.telling import Telling
from domain.games.summer_break.building import CharacterCreated, FortBuilt
from domain.games.summer_break.siege import (
    ContestResolved,
    EffectTaken,
    ElectricityLost,
    KidActed,
    SecondAttackResolved,
    SpecialTriggered,
)
from domain.games.summer_break.state import Effect, Summer


def telling(event: Event[Any], state: Summer) -> Telling | None:
    match event:
        case CharacterCreated():
            kid = event.kid
            ties = f" Ties: {kid.ties}." if kid.ties else ""
            return f"Aged {kid.age}. Looks: {kid.looks}. Attitude: {kid.attitude}.{ties}"
        case FortBuilt():
            return saying(f"The Fort has {event.fort.features}", event.fort.description)
        case KidActed():
            weapons = ", with the Fort’s weapons" if event.move.weapons else ""
            return saying(f"{who(event.seat)} fights back{weapons}", event.text)
        case ContestResolved() | SecondAttackResolved() if event.contest.margin <= 0:
            return "The Fort takes a blow." if event.contest.margin else "Neither gives way."
        case EffectTaken() if event.effect is Effect.REPAIR:
            return f"{who(event.seat)} patches up the Fort."
        case EffectTaken():
            return f"{who(event.seat)} lands a hit on {event.danger.label}."
        case SpecialTriggered():
            deed = event.danger.special.partition(", for ")[0]
            return f"{sentence(event.danger.label)} {deed}."
        case ElectricityLost():
            return "The lights go out for good."
    return None
