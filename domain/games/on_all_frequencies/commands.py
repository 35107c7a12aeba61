from typing import Annotated

from msgspec import Meta

from domain.core import Beat, Command, Kind, Line, Name, Passage, Play, Prose, ask
from domain.games.on_all_frequencies import events
from domain.games.on_all_frequencies.lists import (
    CallToAction,
    Category,
    Disaster,
    Routine,
    Station,
    Threat,
)
from domain.games.on_all_frequencies.state import (
    EPILOGUE,
    MOST_CUES,
    MOST_SONGS,
    SEGMENTS,
    Broadcast,
    Phase,
    Result,
    Song,
    Track,
)
from domain.mechanics import ballot, flow, hat, lists, story
from domain.mechanics.hat import Slip
from domain.mechanics.lists import Own


class SubmitSongs(Command[Broadcast], frozen=True):
    """Adds up to four songs to the playlist."""

    songs: Annotated[
        tuple[Song, ...], Meta(max_length=MOST_SONGS), ask("Which songs do you bring?")
    ]
    secret: Annotated[bool, ask("Should only the DJ see them until they are played?")] = False

    refusal = "Each seat submits its songs once, before the Morning."

    def decide(self, play: Play[Broadcast]) -> None:
        tracks = tuple(Track(play.seat, song, self.secret) for song in self.songs)
        play.emit(events.SongsSubmitted(play.seat, tracks))


class SetStation(Command[Broadcast], frozen=True):
    """Records the station and the disaster. One left out is rolled for."""

    station: Annotated[Station | Own | None, ask("What kind of station is this?")] = None
    disaster: Annotated[Disaster | Own | None, ask("What has cut the town off?")] = None

    button = "Set the station and the disaster"
    refusal = "The DJ records the station and the disaster, once."

    def decide(self, play: Play[Broadcast]) -> None:
        station = lists.resolve(play, Station, self.station, "the station")
        disaster = lists.resolve(play, Disaster, self.disaster, "the disaster")
        play.emit(events.StationSet(station.label, disaster.label))


class SubmitPrompts(Command[Broadcast], frozen=True):
    """Puts one prompt of each kind in the pool. First-timers do well to pick from the examples."""

    routine: Annotated[Routine | Own, ask("Daily Routine: what happens here on any other day?")]
    threat: Annotated[Threat | Own, ask("Something Threatening: what would you hate to notice?")]
    call: Annotated[CallToAction | Own, ask("Call to Action: what might someone shout?")]
    name: Annotated[Name, ask("What do the listeners know you as?")] | None = None

    refusal = "Each seat submits its three prompts once, before the Morning."

    def decide(self, play: Play[Broadcast]) -> None:
        phrases = (self.routine.label, self.threat.label, self.call.label)
        for category, phrase in zip(Category, phrases, strict=True):
            play.emit(hat.SlipAdded(play.seat, Slip(Prose(phrase), category.value)))
        play.emit(events.PromptsSubmitted(play.seat, self.name))


class DrawPrompt(Command[Broadcast], frozen=True):
    """Draws a prompt blind, to lead the next scene. After a break, that opens the next Segment."""

    button = "Draw a prompt and lead"
    refusal = "Each member of the Crew draws once a Segment, while no scene is under way."

    def decide(self, play: Play[Broadcast]) -> None:
        if (segment := play.state.next_segment) is not play.state.phase:
            flow.start_phase(play, segment, chapter=segment.label)
        play.emit(events.SceneClaimed(play.seat, hat.draw(play, play.seat)))


class RedrawPrompt(Command[Broadcast], frozen=True):
    """Draws a second prompt, which stands, and puts the first back."""

    button = "Swap the prompt"
    refusal = "The leader may swap a prompt once, before framing the scene."
    bot_weight = 0.25

    def decide(self, play: Play[Broadcast]) -> None:
        first, second = play.state.under_way.prompt, hat.draw(play, play.seat)
        play.emit(hat.SlipReturned(play.seat, first), events.PromptReturned(play.seat, second))


class FrameScene(Command[Broadcast], frozen=True):
    """Says where your scene is, and who else is there."""

    company: Annotated[tuple[int, ...], ask("Who else from the Crew is there?")] = ()
    text: (
        Annotated[Passage, ask("On the air or off it, where does the prompt find you?")] | None
    ) = None

    button = "Frame the scene"
    refusal = "A scene is framed once, by the seat that drew its prompt."

    def decide(self, play: Play[Broadcast]) -> None:
        play.emit(
            events.SceneSet(
                play.seat, tuple(sorted(self.company)), play.state.under_way.prompt, self.text
            )
        )


class SetMusic(Command[Broadcast], frozen=True):
    """Puts on a song from the playlist, or silence."""

    track: Annotated[int, ask("What do we hear? With no song, it is silence.")] | None = None
    question: Annotated[Line, ask("Is there something that the music asks of the Crew?")] | None = (
        None
    )

    button = "Set the music"
    refusal = f"The DJ sets the music once a scene is framed, up to {MOST_CUES} times a scene."

    def decide(self, play: Play[Broadcast]) -> None:
        song = None if self.track is None else play.state.playlist[self.track].song
        play.emit(
            events.MusicChanged(self.track, song, not play.state.under_way.cues, self.question)
        )


class SignalWrap(Command[Broadcast], frozen=True):
    """Hints to the leader that the scene could end here."""

    button = "Signal to wrap up"
    refusal = "The DJ may signal once in a live scene."
    action_kind = Kind.EXTRA
    bot_weight = 0.5

    def decide(self, play: Play[Broadcast]) -> None:
        play.emit(events.WrapSignalled())


class CutScene(Command[Broadcast], frozen=True):
    """Ends the scene that you lead."""

    text: Annotated[Passage, ask("What note does it end on?")] | None = None

    button = "End the scene"
    refusal = "A scene is ended by its leader, once the DJ has set it going."

    def decide(self, play: Play[Broadcast]) -> None:
        play.emit(events.SceneWrapped(play.seat, self.text))
        if len(play.state.aired) == len(SEGMENTS) * len(play.state.players):
            ballot.withdraw(play)
            flow.start_phase(play, Phase.EPILOGUE)


class GiveEpilogue(Command[Broadcast], frozen=True):
    """Gives your one sentence on how the day turns out."""

    text: (
        Annotated[Line, ask("In a sentence, what becomes of the station and the world?")] | None
    ) = None

    button = "Sign off"
    refusal = "Each seat gives one epilogue, after the last scene of the Evening."

    def decide(self, play: Play[Broadcast]) -> None:
        story.answer(play, EPILOGUE, "", self.text, Beat.ENDING)
        if len(play.state.answers) == play.state.seats:
            flow.end(play, Result.SIGNED_OFF)
