"""The story of the haunting, with each contest told by how it came out."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Telling
from domain.games.it_wants_souls.confrontation import ConfrontationSettled
from domain.games.it_wants_souls.haunting import (
    FamilyTerrorized,
    OutsiderRevealed,
    SceneCardCrossed,
    StandMade,
)
from domain.games.it_wants_souls.state import Household


def telling(event: Event[Any], state: Household) -> Telling | None:
    match event:
        case OutsiderRevealed():
            return f"{event.cover} was never one of the Family. The Outsider is here."
        case StandMade():
            return f"{who(event.seat)} makes a stand."
        case FamilyTerrorized():
            return f"{who(event.seat)} is terrorised."
        case SceneCardCrossed():
            return f"{who(event.seat)}’s effort comes to nothing, and the Outsider grows stronger."
        case ConfrontationSettled():
            return f"The {'Family' if event.showdown.family_won else 'Outsider'} prevails."
    return None
