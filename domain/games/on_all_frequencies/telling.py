"""The story as the station’s log: who is on the air, and what is playing."""

from typing import Any

from domain.core import Event, everyone
from domain.core.telling import LEFT_OUT, Telling, alone, cue, question
from domain.games.on_all_frequencies.on_air import MusicChanged, PromptReturned, SceneSet
from domain.games.on_all_frequencies.setup import StationSet
from domain.games.on_all_frequencies.state import Broadcast
from domain.mechanics.hat import SlipDrawn


def telling(event: Event[Any], state: Broadcast) -> Telling | None:
    match event:
        case SlipDrawn() | PromptReturned():
            return LEFT_OUT
        case StationSet():
            return (
                f"Every line is down, and all that still speaks is {event.station}. The trouble"
                f" outside is {event.disaster}."
            )
        case SceneSet():
            voices = everyone((event.seat, *event.company))
            return cue(f"Over to {voices}. The cue: {event.prompt.text}."), alone(event.text)
        case MusicChanged():
            playing = cue(f"Now playing: {event.song.credit}." if event.song else "Dead air.")
            return (playing, question("From the DJ", event.question)) if event.question else playing
    return None
