from typing import Annotated

from domain.core import EVERYONE, Audience, Line, Listed, Name, State, Value, replace, secret
from domain.mechanics import ballot
from domain.mechanics.ballot import Ballots

SONG_LENGTH = 24
BREAKING_POINT = 3
BAND, LINE = "band", "line"


class Phase(Listed):
    MUSICIANS = "musicians", "the musicians"
    BAND = "band", "the band"
    WRITING = "writing", "the song"
    AFTERWARDS = "afterwards"


class Result(Listed):
    ONE_HIT_WONDER = "one_hit_wonder", "the song is a smash, and there is never another."
    NO_ORIGINALS_LEFT = (
        "no_originals_left",
        "the song is finished, by a band in which nobody remembers how it began.",
    )


class Fate(Listed):
    FOUNDER = "founder", "was there from the first line to the last"
    LATECOMER = "latecomer", "joined in time for the photograph"
    WALKED_OUT = "walked_out", "walked out over the very last line"


class Instrument(Listed):
    LEAD_GUITAR = "lead_guitar"
    VOCALS = "vocals"
    DRUMS = "drums"
    BASS = "bass"
    KEYS = "keys"
    RHYTHM_GUITAR = "rhythm_guitar"


QUIRKS = {
    Instrument.LEAD_GUITAR: "Every sentence of yours is about “I”.",
    Instrument.VOCALS: "You never give a straight answer.",
    Instrument.DRUMS: "Whenever you talk, you bang on whatever is in reach.",
    Instrument.BASS: "You stay silent until somebody addresses you.",
    Instrument.KEYS: "You must swap a word before you back anyone else’s line.",
    Instrument.RHYTHM_GUITAR: "Words of three syllables or more are beyond you.",
}


class Truth(Listed):
    THE_GREATS = "the_greats", "honouring the greats"
    HISTORY = "history", "making history"
    FANS = "fans", "scoring fans"
    ESCAPE = "escape", "getting out of town"
    CHANGE = "change", "changing the world"
    FUN = "fun", "having a good time"


class Sound(Listed):
    ROCK = "rock", "50s rock"
    POP = "pop", "60s pop"
    FOLK = "folk", "70s folk"
    BALLADS = "ballads", "80s ballads"
    GRUNGE = "grunge", "90s grunge"
    POP_PUNK = "pop_punk", "00s pop-punk"


class Slight(Listed):
    OUTVOTED = "outvoted", "is outvoted"
    LEFT_OUT = "left_out", "was never asked"


class Musician(Value, frozen=True):
    """A member of the band, past or present. An original joined after 0 lines."""

    seat: int
    name: Name
    instrument: Instrument
    truth: Truth
    mantra: Annotated[Line, secret("mantra_readers")]
    hides_tension: bool
    joined_after: int
    tension: Annotated[int, secret("tension_readers")] = 0
    quit_over: int | None = None
    mantra_shown: bool = False

    @property
    def mantra_readers(self) -> Audience:
        return EVERYONE if self.mantra_shown else self.seat

    @property
    def tension_readers(self) -> Audience:
        return self.seat if self.hides_tension else EVERYONE

    @property
    def is_original(self) -> bool:
        return self.joined_after == 0


class Band(Value, frozen=True):
    """What goes on the poster."""

    name: Name
    sound: Sound


class Lyric(Value, frozen=True):
    """A line of the song, and the seats that had a hand in its wording."""

    text: Line
    writers: tuple[int, ...]
    outvoted: tuple[int, ...] = ()
    left_out: tuple[int, ...] = ()


class Rehearsal(State, frozen=True, kw_only=True):
    """A game of Wonders. `musicians` holds everyone who was ever in the band, as they joined."""

    phase: Phase = Phase.MUSICIANS
    ballots: Ballots = ()
    musicians: tuple[Musician, ...] = ()
    proposal: Band | None = None
    band: Band | None = None
    draft: Lyric | None = None
    song: tuple[Lyric, ...] = ()
    lines_offered: int = 0
    epilogues: tuple[int, ...] = ()

    @property
    def majority(self) -> int:
        return self.seats // 2 + 1

    @property
    def line_up(self) -> dict[int, Musician]:
        return {each.seat: each for each in self.musicians if each.quit_over is None}

    @property
    def vacancies(self) -> list[int]:
        line_up = self.line_up
        return [seat for seat in self.everyone if seat not in line_up]

    @property
    def originals(self) -> int:
        return sum(each.is_original for each in self.line_up.values())

    @property
    def next_keyboardist(self) -> int | None:
        """The seat whose vote on the open line must come before any other."""
        vote = ballot.find(self, LINE)
        waiting = vote.waiting if vote else ()
        return next(
            (seat for seat in waiting if self.line_up[seat].instrument is Instrument.KEYS), None
        )

    def played_by(self, seat: int) -> list[Musician]:
        return [each for each in self.musicians if each.seat == seat]

    def with_member(self, member: Musician) -> "Rehearsal":
        """Takes the place of the musician with the same seat and time of joining."""
        key = member.seat, member.joined_after
        return replace(
            self,
            musicians=tuple(
                member if (each.seat, each.joined_after) == key else each for each in self.musicians
            ),
        )
