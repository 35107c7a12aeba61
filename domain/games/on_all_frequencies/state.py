from typing import Annotated

from domain.core import GAME_MASTER, Line, Listed, Name, State, Text, Value, ask, replace
from domain.core.secret import EVERYONE, Audience, secret
from domain.mechanics.ballot import Ballots
from domain.mechanics.hat import Hats, Slip
from domain.mechanics.story import Answers

MOST_SONGS = 4
MOST_CUES = 100
EPILOGUE = "epilogue"


class Phase(Listed):
    SETUP = "setup"
    MORNING = "morning", "Morning"
    AFTERNOON = "afternoon", "Afternoon"
    EVENING = "evening", "Evening"
    EPILOGUE = "epilogue", "the sign-off"


SEGMENTS = (Phase.MORNING, Phase.AFTERNOON, Phase.EVENING)


class Result(Listed):
    SIGNED_OFF = "signed_off", "the station sees the day out, and signs off."
    CUT_SHORT = "cut_short", "the broadcast ends before the day does."


class Song(Value, frozen=True):
    """A piece of music. The service keeps its link as text, and never follows it."""

    title: Annotated[Name, ask("What is the song called?")]
    artist: Annotated[Name, ask("Who is it by?")] | None = None
    link: Annotated[Line, ask("Where can the DJ find it?")] | None = None

    @property
    def credit(self) -> Text:
        return f"“{self.title}”" + (f" by {self.artist}" if self.artist else "")


class Track(Value, frozen=True):
    """A song on the playlist, and the seat that brought it."""

    seat: int
    song: Annotated[Song, secret("readers")]
    is_secret: bool

    @property
    def readers(self) -> Audience:
        return (self.seat, GAME_MASTER) if self.is_secret else EVERYONE


class Slot(Value, frozen=True):
    """One scene of the day. `cues` are places on the playlist, with null for silence."""

    segment: Phase
    leader: int
    prompt: Slip
    swapped: bool = False
    cast: tuple[int, ...] = ()
    cues: tuple[int | None, ...] = ()
    wrap_signalled: bool = False


class Broadcast(State, frozen=True, kw_only=True):
    """A game of On All Frequencies. `slot` is the scene under way, and `aired` those before it."""

    phase: Phase = Phase.SETUP
    station: Text | None = None
    disaster: Text | None = None
    playlist: tuple[Track, ...] = ()
    songs_in: tuple[int, ...] = ()
    prompts_in: tuple[int, ...] = ()
    hats: Hats = {}
    slot: Slot | None = None
    aired: tuple[Slot, ...] = ()
    answers: Answers = ()
    ballots: Ballots = ()

    @property
    def under_way(self) -> Slot:
        assert self.slot
        return self.slot

    @property
    def next_segment(self) -> Phase:
        """The Segment that the next scene belongs to."""
        return SEGMENTS[len(self.aired) // len(self.players)]

    @property
    def yet_to_lead(self) -> list[int]:
        led = {slot.leader for slot in self.aired if slot.segment is self.next_segment}
        return [seat for seat in self.players if seat not in led]

    def with_slot(self, slot: Slot) -> "Broadcast":
        return replace(self, slot=slot)

    def cue(self, track: int | None) -> Text:
        return "silence" if track is None else self.playlist[track].song.credit
