"""The story of a wedding night, with the hearts weighed in words."""

from typing import Any

from domain.core import Event, everyone
from domain.core.telling import Telling
from domain.games.a_green_hour.lists import IMAGES
from domain.games.a_green_hour.parts import BoonGranted, DenialOffered
from domain.games.a_green_hour.scions import ScionCreated
from domain.games.a_green_hour.state import Wedding


def telling(event: Event[Any], state: Wedding) -> Telling | None:
    match event:
        case ScionCreated():
            scion = event.scion
            return (
                f"The mantle is {scion.mantle.label}: {IMAGES[scion.mantle]}.",
                f"Tempted by: {scion.temptation}.",
                f"The feud: {scion.quarrel}. Its cure: {scion.mending}.",
            )
        case BoonGranted():
            return f"The honour of {everyone(event.seats)} earns the pair a boon."
        case DenialOffered():
            return f"{everyone(event.seats)} could still refuse."
    return None
