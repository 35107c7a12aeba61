"""The story of the slide. A call is the question that the character then answers."""

from typing import Any

from domain.core import Event, everyone, who
from domain.core.telling import LEFT_OUT, Heading, Telling, alone, question
from domain.games.fall.calls import Called
from domain.games.fall.characters import CharacterCreated, WantSet, toward
from domain.games.fall.desperation import DesperationRecovered
from domain.games.fall.state import Fall
from domain.mechanics.scenes import SceneFramed


def telling(event: Event[Any], state: Fall) -> Telling | None:
    match event:
        case CharacterCreated():
            return f"More than anything, {who(event.seat)} wants {event.character.desire}."
        case SceneFramed():
            scene = event.scene
            number, _, pitch = scene.title.partition(": ")
            # Before a bracket, a player's words lose their full stop.
            heading = Heading(f"{number} ({pitch})" if pitch else number)
            return heading, alone(scene.text, f"A scene with {everyone(scene.cast)}.")
        case Called():
            if event.challenge is None:
                return LEFT_OUT
            return question(f"To {who(event.seat)}", event.challenge)
        case WantSet():
            verb = "needs" if event.replaces is None else "now needs"
            # Quoted, since a want is written in the first person.
            return f"From {toward(event.want)}, {who(event.seat)} {verb} “{event.want.text}”."
        case DesperationRecovered():
            return f"{who(event.seat)} finds some ground again."
    return None
