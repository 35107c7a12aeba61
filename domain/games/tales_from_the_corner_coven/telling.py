"""The story of the Cats’ day and night, without the enemy’s rolls."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling
from domain.games.tales_from_the_corner_coven.introductions import CatCreated
from domain.games.tales_from_the_corner_coven.state import Coven
from domain.games.tales_from_the_corner_coven.temptations import CatTempted


def telling(event: Event[Any], state: Coven) -> Telling | None:
    match event:
        case CatCreated(cat=cat):
            name = who(event.seat)
            return (
                f"The customers of {cat.bodega} see only a cat: {cat.look}. But the night knows"
                f" {name} as {cat.true_name}, who wields {cat.power} and is to bring {cat.item} to"
                " the ritual.",
                f"{name} has a reason to guard the shop: {cat.loves}.",
            )
        case CatTempted():
            return saying(f"The enemy tempts {event.cat}", event.text)
    return None
