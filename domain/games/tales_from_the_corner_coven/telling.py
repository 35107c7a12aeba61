"""The story of the Cats’ day and night, without the enemy’s rolls."""

from typing import Any

from domain.core import Event, saying
from domain.core.telling import Telling
from domain.games.tales_from_the_corner_coven.state import Coven
from domain.games.tales_from_the_corner_coven.temptations import CatTempted


def telling(event: Event[Any], state: Coven) -> Telling | None:
    match event:
        case CatTempted():
            return saying(f"The enemy tempts {event.cat}", event.text)
    return None
