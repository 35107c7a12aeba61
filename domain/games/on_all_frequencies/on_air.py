"""A scene, from its prompt to its last note, and the sign-off after the last."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Kind, Play, everyone, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.on_all_frequencies.lists import Category
from domain.games.on_all_frequencies.state import (
    EPILOGUE,
    MOST_CUES,
    SEGMENTS,
    Broadcast,
    Phase,
    Result,
    Slot,
    Song,
)
from domain.mechanics import ballot, flow, hat, story
from domain.mechanics.hat import Slip


class SceneClaimed(Event[Broadcast], frozen=True):
    """A member of the Crew took the lead of the next scene, with the prompt just drawn."""

    seat: int
    prompt: Slip

    beat = Beat.BOOKKEEPING

    def apply(self, state: Broadcast) -> Broadcast:
        return state.with_slot(Slot(state.phase, self.seat, self.prompt))

    def tell(self) -> Text:
        return f"{who(self.seat)} will lead the next scene."


class DrawPrompt(Command[Broadcast], frozen=True):
    """Lead the next scene, from a phrase drawn blind. You may swap it once."""

    button = "Draw a prompt and lead"
    refusal = "Each member of the Crew draws once a Segment, while no scene is under way."

    def decide(self, play: Play[Broadcast]) -> None:
        if (segment := play.state.next_segment) is not play.state.phase:
            flow.start_phase(play, segment, chapter=segment.label)
        play.emit(SceneClaimed(play.seat, hat.draw(play, play.seat)))


class PromptReturned(Event[Broadcast], frozen=True):
    """The leader gave up the first prompt for the second, which stands."""

    seat: int
    kept: Slip

    def apply(self, state: Broadcast) -> Broadcast:
        return state.with_slot(replace(state.under_way, prompt=self.kept, swapped=True))

    def tell(self) -> Text:
        return f"{who(self.seat)} keeps the second prompt: {self.kept.text}."


class RedrawPrompt(Command[Broadcast], frozen=True):
    """Put this prompt back and draw another, which you must keep."""

    button = "Swap the prompt"
    refusal = "The leader may swap a prompt once, before framing the scene."
    bot_weight = 0.25

    def decide(self, play: Play[Broadcast]) -> None:
        first, second = play.state.under_way.prompt, hat.draw(play, play.seat)
        play.emit(hat.SlipReturned(play.seat, first), PromptReturned(play.seat, second))


class SceneSet(Event[Broadcast], frozen=True):
    """The leader said where the scene is, and who else is there."""

    seat: int
    company: tuple[int, ...]
    prompt: Slip
    text: Passage | None

    @property
    def tension(self) -> int:
        return {Category.ROUTINE: -1, Category.THREAT: 2, Category.CALL: 1}[
            Category(self.prompt.category)
        ]

    def apply(self, state: Broadcast) -> Broadcast:
        return state.with_slot(replace(state.under_way, cast=(self.seat, *self.company)))

    def tell(self) -> Text:
        company = f", with {everyone(self.company)}" if self.company else ""
        return saying(f"Over to {who(self.seat)}{company}", self.text)


class FrameScene(Command[Broadcast], frozen=True):
    """Say where your scene is and who is there. The DJ then picks its music."""

    company: Annotated[tuple[int, ...], ask("Who else from the Crew is there?")] = ()
    text: (
        Annotated[Passage, ask("On the air or off it, where does the prompt find you?")] | None
    ) = None

    button = "Frame the scene"
    refusal = "A scene is framed once, by whoever drew its prompt."

    def decide(self, play: Play[Broadcast]) -> None:
        play.emit(
            SceneSet(play.seat, tuple(sorted(self.company)), play.state.under_way.prompt, self.text)
        )


class MusicChanged(Event[Broadcast], frozen=True):
    """The DJ put on a song, which is then no secret, or cut to silence."""

    track: int | None
    song: Song | None
    opens_scene: bool
    question: Line | None

    def apply(self, state: Broadcast) -> Broadcast:
        playlist = tuple(
            replace(track, is_secret=False) if place == self.track else track
            for place, track in enumerate(state.playlist)
        )
        slot = replace(state.under_way, cues=(*state.under_way.cues, self.track))
        return replace(state, playlist=playlist, slot=slot)

    def tell(self) -> Text:
        music = self.song.credit if self.song else "silence"
        cue = f"The scene opens on {music}." if self.opens_scene else f"The DJ cuts to {music}."
        return f"{cue} {self.question}." if self.question else cue


class SetMusic(Command[Broadcast], frozen=True):
    """Set the mood with a song. Match the scene, or go against it and ask the Crew why."""

    track: Annotated[int, ask("What do we hear?")] | None = None
    question: (
        Annotated[
            Line,
            ask("Does the music ask the Crew something, such as “Why is this suddenly hopeful?”"),
        ]
        | None
    ) = None

    button = "Set the music"
    refusal = f"The DJ sets the music once a scene is framed, up to {MOST_CUES} times a scene."

    def decide(self, play: Play[Broadcast]) -> None:
        song = None if self.track is None else play.state.playlist[self.track].song
        play.emit(MusicChanged(self.track, song, not play.state.under_way.cues, self.question))


class WrapSignalled(Event[Broadcast], frozen=True):
    """The DJ hinted that the scene could end here."""

    beat = Beat.BOOKKEEPING

    def apply(self, state: Broadcast) -> Broadcast:
        return state.with_slot(replace(state.under_way, wrap_signalled=True))

    def tell(self) -> Text:
        return "Behind the glass, the DJ circles a finger: time to wrap up."


class SignalWrap(Command[Broadcast], frozen=True):
    """Hint that this is a good place to stop. The scene’s leader still decides."""

    button = "Signal to wrap up"
    refusal = "The DJ may signal once in a live scene."
    bot_cue = Cue.SCENE_PLAYED
    action_kind = Kind.EXTRA
    bot_weight = 0.5

    def decide(self, play: Play[Broadcast]) -> None:
        play.emit(WrapSignalled())


class SceneWrapped(Event[Broadcast], frozen=True):
    """The leader ended the scene. Its prompt stays face up, and the music stops."""

    seat: int
    text: Passage | None

    @property
    def beat(self) -> Beat:
        return Beat.STORY if self.text else Beat.BOOKKEEPING

    def apply(self, state: Broadcast) -> Broadcast:
        return replace(state, slot=None, aired=(*state.aired, state.under_way))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} wraps up", self.text)


class CutScene(Command[Broadcast], frozen=True):
    """End your scene, whenever it feels done. Short is fine."""

    text: Annotated[Passage, ask("What note does it end on?")] | None = None

    button = "End the scene"
    refusal = "A scene is ended by its leader, once the DJ has set it going."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Broadcast]) -> None:
        play.emit(SceneWrapped(play.seat, self.text))
        if len(play.state.aired) == len(SEGMENTS) * len(play.state.players):
            ballot.withdraw(play)
            flow.start_phase(play, Phase.EPILOGUE)


class GiveEpilogue(Command[Broadcast], frozen=True):
    """Say in one sentence how it all turns out. The game ends when everyone has."""

    text: (
        Annotated[Line, ask("In a sentence, what becomes of the station and the world?")] | None
    ) = None

    button = "Sign off"
    refusal = "Everyone signs off once, after the last scene of the Evening."

    def decide(self, play: Play[Broadcast]) -> None:
        story.answer(play, EPILOGUE, "", self.text, Beat.ENDING)
        if len(play.state.answers) == play.state.seats:
            flow.end(play, Result.SIGNED_OFF)
