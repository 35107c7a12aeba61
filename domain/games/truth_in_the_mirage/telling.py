"""The story as one tale, in the form that its last retelling left it."""

from typing import Any

from domain.core import Event, player, saying
from domain.core.telling import LEFT_OUT, Telling, alone, verse
from domain.games.truth_in_the_mirage.journey import PassageTold
from domain.games.truth_in_the_mirage.retelling import (
    FinalDetailAdded,
    HeartDeclared,
    MiragePainted,
    StoryRevised,
)
from domain.games.truth_in_the_mirage.state import Crossing, Phase
from domain.mechanics.flow import PhaseStarted


def telling(event: Event[Any], state: Crossing) -> Telling | None:
    match event:
        case PhaseStarted() if event.phase == Phase.JOURNEY and state.edits:
            return [alone(part.text) for part in state.story]
        case PassageTold() if state.edits:
            return LEFT_OUT
        case StoryRevised():
            # The tale above already holds each change. The same sentence in a row is told once.
            return "The tale changes in the telling."
        case PassageTold() | MiragePainted():
            return alone(event.text)
        case HeartDeclared():
            weighing = saying(f"{player(event.seat)} weighs the story", event.meaning)
            return weighing, verse("Its Heart", event.moral)
        case FinalDetailAdded():
            return f"{player(event.seat)} adds a last detail: {event.text}."
    return None
