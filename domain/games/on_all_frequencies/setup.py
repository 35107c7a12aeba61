"""The playlist, the station and the pool of prompts."""

from typing import Annotated

from msgspec import Meta

from domain.core import GAME_MASTER, Beat, Command, Event, Play, known, replace
from domain.core.prose import Name, Prose, Text, ask
from domain.core.sentences import count, listing, player
from domain.games.on_all_frequencies.lists import (
    CallToAction,
    Category,
    Disaster,
    Routine,
    Station,
    Threat,
)
from domain.games.on_all_frequencies.state import MOST_SONGS, Broadcast, Song, Track
from domain.mechanics import hat, lists
from domain.mechanics.hat import Slip
from domain.mechanics.lists import Own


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


class SubmitSongs(Command[Broadcast], frozen=True):
    """Bring up to four songs for the DJ to set scenes to.

    Mix the moods, and favour those with few words. Nothing is played here, so put them on
    yourselves.
    """

    songs: Annotated[
        tuple[Song, ...],
        Meta(max_length=MOST_SONGS),
        ask("Which songs do you bring? Up to four, or none."),
    ]
    secret: Annotated[bool, ask("Should only the DJ see them until they are played?")] = False

    refusal = "Everyone submits their songs once, before the Morning."

    def decide(self, play: Play[Broadcast]) -> None:
        tracks = tuple(Track(play.seat, song, self.secret) for song in self.songs)
        play.emit(SongsSubmitted(play.seat, tracks))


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


class SetStation(Command[Broadcast], frozen=True):
    """Say where the Crew works, and what has gone wrong outside. Ask the table, or roll."""

    station: Annotated[Station | Own | None, ask("What kind of station is this?")] = None
    disaster: Annotated[Disaster | Own | None, ask("What has cut the town off?")] = None

    button = "Set the station and the disaster"
    refusal = "The DJ records the station and the disaster, once."

    def decide(self, play: Play[Broadcast]) -> None:
        station = lists.resolve(play, Station, self.station, "the station")
        disaster = lists.resolve(play, Disaster, self.disaster, "the disaster")
        play.emit(StationSet(station.label, disaster.label))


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


class SubmitPrompts(Command[Broadcast], frozen=True):
    """Put three short phrases in the hat.

    Each scene starts from one, drawn blind. If you are new to this, pick from the examples.
    """

    routine: Annotated[Routine | Own, ask("Daily Routine: what happens here on any other day?")]
    threat: Annotated[Threat | Own, ask("Something Threatening: what would you hate to notice?")]
    call: Annotated[CallToAction | Own, ask("Call to Action: what might someone shout?")]
    name: Annotated[Name, ask("What do the listeners know you as?")] | None = None

    refusal = "Everyone submits their three prompts once, before the Morning."

    def decide(self, play: Play[Broadcast]) -> None:
        phrases = (self.routine.label, self.threat.label, self.call.label)
        for category, phrase in zip(Category, phrases, strict=True):
            play.emit(hat.SlipAdded(play.seat, Slip(Prose(phrase), category.value)))
        play.emit(PromptsSubmitted(play.seat, self.name))
