"""The story of the writers’ room: each pitch, and how the dog took it."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling, alone, cue
from domain.games.hero_dog_saves_town.firing import WriterFired
from domain.games.hero_dog_saves_town.pitching import PitchAccepted, PitchRejected
from domain.games.hero_dog_saves_town.state import HeroDog


def telling(event: Event[Any], state: HeroDog) -> Telling | None:
    match event:
        case PitchAccepted() | PitchRejected():
            pitch = event.pitch
            deed = "holds up a drawing of" if pitch.drawing else "pitches"
            verdict = (
                "It goes on the board." if isinstance(event, PitchAccepted) else "That is a no."
            )
            idea = saying(f"{who(pitch.seat)} {deed} {pitch.question.label}", pitch.text)
            return idea, alone(event.reaction), cue(verdict)
        case WriterFired():
            fired = saying(f"The dog fires {who(event.seat)}", event.reaction)
            return fired, cue("No reason is given.")
    return None
