from domain.core import (
    GAME_MASTER,
    Beat,
    Event,
    Line,
    Name,
    Passage,
    Text,
    count,
    everyone,
    known,
    listing,
    player,
    replace,
    saying,
    who,
)
from domain.games.on_all_frequencies.lists import Category
from domain.games.on_all_frequencies.state import Broadcast, Slot, Song, Track
from domain.mechanics.hat import Slip


class SongsSubmitted(Event[Broadcast], frozen=True):
    """A seat added its songs to the playlist."""

    seat: int
    tracks: tuple[Track, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Broadcast) -> Broadcast:
        return replace(
            state, playlist=state.playlist + self.tracks, songs_in=(*state.songs_in, self.seat)
        )

    def tell(self) -> Text:
        songs = [track.song.credit for track in self.tracks if known(track.song)]
        if self.tracks and not songs:
            return f"{player(self.seat)} slips the DJ {count(len(self.tracks), 'secret song')}."
        return f"{player(self.seat)} brings {listing(songs)} for the playlist."


class StationSet(Event[Broadcast], frozen=True):
    """The DJ recorded the station and the disaster."""

    station: Text
    disaster: Text

    beat = Beat.SETTING

    def apply(self, state: Broadcast) -> Broadcast:
        return replace(state, station=self.station, disaster=self.disaster)

    def tell(self) -> Text:
        return (
            f"Every line is down but the radio. On the air: {self.station}. Outside:"
            f" {self.disaster}."
        )


class PromptsSubmitted(Event[Broadcast], frozen=True):
    """A seat's three prompts are in the pool. A member of the Crew may have given a name."""

    seat: int
    name: Name | None

    beat = Beat.CAST

    def apply(self, state: Broadcast) -> Broadcast:
        state = replace(state, prompts_in=(*state.prompts_in, self.seat))
        return state.named(self.seat, self.name) if self.name else state

    def tell(self) -> Text:
        if self.seat == GAME_MASTER:
            return f"{player(self.seat)} is at the decks."
        return f"{player(self.seat)} joins the Crew" + (f" as {self.name}." if self.name else ".")


class SceneClaimed(Event[Broadcast], frozen=True):
    """A member of the Crew took the lead of the next scene, with the prompt just drawn."""

    seat: int
    prompt: Slip

    beat = Beat.BOOKKEEPING

    def apply(self, state: Broadcast) -> Broadcast:
        return state.with_slot(Slot(state.phase, self.seat, self.prompt))

    def tell(self) -> Text:
        return f"{who(self.seat)} will lead the next scene."


class PromptReturned(Event[Broadcast], frozen=True):
    """The leader gave up the first prompt for the second, which stands."""

    seat: int
    kept: Slip

    def apply(self, state: Broadcast) -> Broadcast:
        return state.with_slot(replace(state.under_way, prompt=self.kept, swapped=True))

    def tell(self) -> Text:
        return f"{who(self.seat)} keeps that one, and lets the first go."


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


class WrapSignalled(Event[Broadcast], frozen=True):
    """The DJ hinted that the scene could end here."""

    beat = Beat.BOOKKEEPING

    def apply(self, state: Broadcast) -> Broadcast:
        return state.with_slot(replace(state.under_way, wrap_signalled=True))

    def tell(self) -> Text:
        return "Behind the glass, the DJ circles a finger: time to wrap up."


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
