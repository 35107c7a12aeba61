"""How the Scheme and Suspicion fill, stage by stage."""

from domain.core import Beat, Event, Play, Text, listing
from domain.games.pig_at_a_wedding.lists import STAGES, PigTrait, Track
from domain.games.pig_at_a_wedding.state import Phase, Result, Roll, Wedding
from domain.mechanics import clock, flow


class StageReached(Event[Wedding], frozen=True):
    """A track entered one of its five stages. The Scheme's stages are the story's chapters."""

    track: Track
    stage: int

    @property
    def beat(self) -> Beat:
        return Beat.CHAPTER if self.track is Track.SCHEME else Beat.TURNING_POINT

    @property
    def heading(self) -> Text:
        return STAGES[self.track][self.stage - 1]

    def tell(self) -> Text:
        if self.track is Track.SCHEME:
            return (
                f"{self.heading}. The Scheme is at stage {self.stage} of {len(STAGES[self.track])}."
            )
        return f"{self.heading}."


class PigReleased(Event[Wedding], frozen=True):
    """The Scheme track filled, and the finale began."""

    traits: tuple[PigTrait, ...]

    beat = Beat.CHAPTER
    heading = "The pig is loose"

    def tell(self) -> Text:
        return f"Out it comes, as {listing(self.traits)} as anyone could have hoped."


def move_tracks(play: Play[Wedding], roll: Roll) -> None:
    for track, gain in roll.gains.items():
        before = play.state.stage(track)
        clock.tick(play, track.value, gain)
        for stage in range(before + 1, play.state.stage(track) + 1):
            play.emit(StageReached(track, stage))
    if play.state.clocks[Track.SCHEME].is_full:
        play.emit(PigReleased(play.state.pig))
        flow.start_phase(play, Phase.FINALE)
    elif play.state.clocks[Track.SUSPICION].is_full:
        flow.end(play, Result.PLOT_DISCOVERED)
