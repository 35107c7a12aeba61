"""The story as an episode, with the cards as its stage directions."""

from typing import Any

from domain.core import Event, Text, player, who
from domain.core.telling import LEFT_OUT, Telling, cue
from domain.games.heartbeats.casting import DoctorCreated
from domain.games.heartbeats.state import Episode, Storyline
from domain.games.heartbeats.storylines import ArcResolved, SceneDirected
from domain.mechanics.scenes import SceneFramed


def telling(event: Event[Any], state: Episode) -> Telling | None:
    match event:
        case DoctorCreated() if event.colleague in state.doctors:
            return _introduction(event, state.doctors[event.colleague].name)
        case SceneFramed() if event.scene.text is None:
            # The heading already says who is in it.
            return LEFT_OUT
        case SceneDirected():
            return cue(event.take.direction)
        case ArcResolved():
            if event.storyline is Storyline.PATIENT:
                return f"The case of {state.patients[event.seat].name} {event.resolution.label}."
            pair = f"{who(event.seat)} and {who(state.left_of(event.seat))}"
            return f"The story of {pair} {event.resolution.label}."
    return None


def _introduction(event: DoctorCreated, colleague: Text) -> Text:
    doctor = event.doctor
    history = f" {doctor.history}." if doctor.history else ""
    return (
        f"{player(event.seat)} plays {doctor.name} ({doctor.specialty.label};"
        f" {doctor.trait.label}): {doctor.description}. With {colleague}:"
        f" {doctor.relationship.label}.{history}"
    )
