"""The story as the year’s tales, each told straight through. The tattoos follow."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Telling, alone, cue
from domain.games.what_our_bodies_tell_us.state import Year
from domain.games.what_our_bodies_tell_us.stories import StoryBegun, TattooFinished


def telling(event: Event[Any], state: Year) -> Telling | None:
    match event:
        case StoryBegun() if event.text:
            return f"{who(event.tattoo.seat)}: {event.text}."
        case StoryBegun():
            seed = f", thinking of {event.tattoo.seed.label}" if event.tattoo.seed else ""
            return f"{who(event.tattoo.seat)} tells a story{seed}."
        case TattooFinished():
            tattoo = event.tattoo
            return alone(event.text), cue(f"The story is inked on {tattoo.region.of(tattoo.seat)}.")
    return None
