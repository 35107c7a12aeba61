"""The story of three dungeons, and of what each cost."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Telling, alone
from domain.games.broken_swords.deeds import HeroDied, HeroInjured, TraitScarred
from domain.games.broken_swords.dungeons import DungeonOpened
from domain.games.broken_swords.party import TreasureDrawn
from domain.games.broken_swords.state import March


def telling(event: Event[Any], state: March) -> Telling | None:
    match event:
        case DungeonOpened():
            return alone(event.text, "The party goes in.")
        case TraitScarred():
            return f"{who(event.seat)} pays for it. What was “{event.was}” is now “{event.scar}”."
        case HeroInjured():
            return f"{who(event.seat)} is hurt."
        case HeroDied():
            return f"{who(event.seat)} dies {event.stance.label}."
        case TreasureDrawn() if not event.in_setup:
            return f"{who(event.seat)} finds a Treasure: {event.slip.text}."
    return None
