"""The story of the siege, blow by blow and without the sums."""

import re
from typing import Any

from domain.core import Event, everyone, saying, sentence, who
from domain.core.telling import Telling
from domain.games.summer_break.building import CharacterCreated, DangerAppeared, FortBuilt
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
            ties = f" As for the others: {kid.ties}." if kid.ties else ""
            return (
                f"{kid.name} is {kid.age} this summer. You would notice this: {kid.looks}. In a few"
                f" words: {kid.attitude}.{ties}"
            )
        case FortBuilt():
            features, where = f"The Fort has {event.fort.features}.", event.fort.description
            return (features, f"{where}.") if where else features
        case DangerAppeared():
            danger = sentence(event.danger.label)
            return f"{danger} comes for the Fort, and finds {everyone(event.order)} in its way."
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
            deed = re.split(", for |, and each ", event.danger.special)[0]
            return f"{sentence(event.danger.label)} {deed}."
        case ElectricityLost():
            return "The lights go out for good."
    return None
