"""A purposeful kid is very good at one thing, arms the Fort, and hits back."""

from typing import Any

from domain.core import Command
from domain.games.summer_break import building, siege
from domain.games.summer_break.state import WEAPONS_BONUS, Effect, Summer, Trait


def merit(state: Summer, seat: int, command: Command[Any]) -> float:
    match command:
        case building.CreateCharacter(talents=talents):
            return 4.0 ** (max(talents.values()) - 3)
        case building.ProposeFort(traits=traits):
            # The weapons win more turns than the HP that their points would buy can absorb.
            return 2.0 ** (sum(trait.hp for trait in traits) - 8 + 7 * (Trait.WEAPONS in traits))
        case siege.KidActs(talent=talent, weapons=weapons):
            points = state.kids[seat].talents
            return 4.0 ** (points[talent] - max(points.values()) + WEAPONS_BONUS * weapons)
        case siege.ChooseEffect(effect=Effect.REPAIR):
            return 0.05
    return 1
