"""The story of the haunting, with each contest told by how it came out."""

from typing import Any

from domain.core import Event, Text, saying, sentence, who
from domain.core.telling import LEFT_OUT, Telling
from domain.games.it_wants_souls.confrontation import ConfrontationSettled
from domain.games.it_wants_souls.haunting import (
    FamilyTerrorized,
    OutsiderRevealed,
    SceneCardCrossed,
    SceneOpened,
    StandMade,
    TerrorDescribed,
    TerrorResisted,
)
from domain.games.it_wants_souls.state import Build, Discover, Household
from domain.mechanics.story import SecretRevealed


def telling(event: Event[Any], state: Household) -> Telling | None:
    match event:
        case OutsiderRevealed():
            return f"{event.cover} was never one of the Family. The Outsider is here."
        case SceneOpened() if isinstance(plan := event.episode.plan, Build):
            return saying(f"{who(event.episode.seat)} tries {plan.aim.label}", plan.statement)
        case TerrorDescribed() | TerrorResisted() if event.text is None:
            return LEFT_OUT
        case SecretRevealed() if event.label not in _discovered(state):
            # The keepsake of the four cards comes next, and holds these.
            return LEFT_OUT
        case StandMade():
            return f"{who(event.seat)} makes a stand."
        case FamilyTerrorized():
            return f"{who(event.seat)} is terrorised."
        case SceneCardCrossed():
            return f"{who(event.seat)}’s effort comes to nothing, and the Outsider grows stronger."
        case ConfrontationSettled():
            return f"The {'Family' if event.showdown.family_won else 'Outsider'} prevails."
    return None


def _discovered(state: Household) -> set[Text]:
    won = (each.plan for each in state.episodes if each.stood)
    return {sentence(plan.seeks.label) for plan in won if isinstance(plan, Discover)}
