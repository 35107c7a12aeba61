"""The story is the family’s book, which the keepsakes hold: a page to a wolf."""

from typing import Any

from domain.core import Event
from domain.core.telling import LEFT_OUT, Telling
from domain.games.lycantree.entries import OccasionsRolled
from domain.games.lycantree.family import PackCreated
from domain.games.lycantree.state import Lycantree


def telling(event: Event[Any], state: Lycantree) -> Telling | None:
    match event:
        case OccasionsRolled():
            return LEFT_OUT
        case PackCreated():
            you, *elders = event.pack
            return (
                f"{you.name} ({you.pronouns}), aged {you.age}, is the youngest of the pack. The"
                f" others are {'; '.join(wolf.label for wolf in elders)}."
            )
    return None
