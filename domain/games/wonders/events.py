from domain.core import (
    EVERYONE,
    Audience,
    Beat,
    Event,
    Line,
    Name,
    Text,
    Value,
    everyone,
    player,
    replace,
    saying,
    who,
)
from domain.games.wonders.state import BREAKING_POINT, Band, Lyric, Musician, Rehearsal, Slight


class MusicianJoined(Event[Rehearsal], frozen=True):
    """A musician founded the band, or filled an empty place in it."""

    seat: int
    musician: Musician

    beat = Beat.CAST

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, musicians=(*state.musicians, self.musician)).named(
            self.seat, self.musician.name
        )

    def tell(self) -> Text:
        each = self.musician
        entrance = "plays" if each.is_original else "comes back as"
        billing = f"{each.name} ({each.instrument.label}), whose truth is {each.truth.label}"
        return f"{player(self.seat)} {entrance} {billing}."


class BandProposed(Event[Rehearsal], frozen=True):
    """A musician suggested a name and a sound."""

    seat: int
    band: Band

    beat = Beat.BOOKKEEPING

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, proposal=self.band)

    def tell(self) -> Text:
        return f"{who(self.seat)} wants to play {self.band.sound.label}, as {self.band.name}."


class BandFormed(Event[Rehearsal], frozen=True):
    """The band agreed on its name and sound."""

    band: Band

    beat = Beat.SETTING

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, band=self.band, proposal=None)

    def tell(self) -> Text:
        return f"They play {self.band.sound.label}, and they are {self.band.name}."


class LineOffered(Event[Rehearsal], frozen=True):
    """A musician offered the next line."""

    seat: int
    number: int
    text: Line

    beat = Beat.BOOKKEEPING

    def apply(self, state: Rehearsal) -> Rehearsal:
        draft = Lyric(self.text, (self.seat,))
        return replace(state, draft=draft, lines_offered=state.lines_offered + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} tries something for line {self.number}: {self.text}."


class LineReworded(Event[Rehearsal], frozen=True):
    """A keyboardist changed the open line, in order to back it."""

    seat: int
    draft: Lyric

    beat = Beat.BOOKKEEPING

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, draft=self.draft)

    def tell(self) -> Text:
        return f"{who(self.seat)} has just one small change: {self.draft.text}."


class LineDropped(Event[Rehearsal], frozen=True):
    """The open line could not reach a majority."""

    text: Line
    needed: int

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, draft=None)

    def tell(self) -> Text:
        return f"Short of the {self.needed} votes it needs, a line goes in the bin: {self.text}."


class LineLocked(Event[Rehearsal], frozen=True):
    """A majority put a line in the song."""

    number: int
    lyric: Lyric
    yeses: int
    seats: int

    @property
    def beat(self) -> Beat:
        # The keepsake has the whole song, so the chapters keep only the quarrels.
        return Beat.STORY if self.yeses < self.seats else Beat.KEEPSAKE

    @property
    def tension(self) -> int:
        return self.seats - self.yeses

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, song=(*state.song, self.lyric), draft=None)

    def tell(self) -> Text:
        lyric = self.lyric
        over = f", over a no from {everyone(lyric.outvoted)}" if lyric.outvoted else ""
        behind = f", without a word to {everyone(lyric.left_out)}" if lyric.left_out else ""
        votes = f"{self.yeses} of {self.seats}"
        return f"Line {self.number} is locked with {votes}{over}{behind}: {lyric.text}."


class TensionMarked(Event[Rehearsal], frozen=True):
    """A musician gained 1 Tension, and now has `total`."""

    seat: int
    slight: Slight
    total: int
    hidden: bool

    beat = Beat.BOOKKEEPING

    @property
    def seen_by(self) -> Audience:
        return self.seat if self.hidden else EVERYONE

    def apply(self, state: Rehearsal) -> Rehearsal:
        return state.with_member(replace(state.line_up[self.seat], tension=self.total))

    def tell(self) -> Text:
        return f"{who(self.seat)} {self.slight.label}: Tension {self.total} of {BREAKING_POINT}."


class MusicianQuit(Event[Rehearsal], frozen=True):
    """A musician reached 3 Tension, and left the band."""

    seat: int
    line: int
    was_last_original: bool

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Rehearsal) -> Rehearsal:
        return state.with_member(replace(state.line_up[self.seat], quit_over=self.line))

    def tell(self) -> Text:
        last = ", the last of the founders," if self.was_last_original else ""
        return f"{who(self.seat)}{last} storms out over line {self.line}."


class MusicianReplaced(Event[Rehearsal], frozen=True):
    """A departing musician had the last word, and a newcomer was found."""

    seat: int
    newcomer: Name
    parting_shot: Line | None

    def tell(self) -> Text:
        leaving = saying(f"Exit {who(self.seat)}", self.parting_shot)
        return f"{leaving} Enter {self.newcomer}."


class Afterlife(Value, frozen=True):
    """Where one musician ended up. `text` is null when it was told aloud."""

    name: Name
    text: Line | None

    @property
    def label(self) -> Text:
        if self.text is None:
            return f"What became of {self.name} is told aloud."
        return f"{self.name}, years later: {self.text}."


class EpilogueTold(Event[Rehearsal], frozen=True):
    """A seat told what became of its musicians, and passed judgement on it all."""

    seat: int
    afterlives: tuple[Afterlife, ...]
    worth_it: bool
    would_do_it_again: bool

    beat = Beat.ENDING

    def apply(self, state: Rehearsal) -> Rehearsal:
        return replace(state, epilogues=(*state.epilogues, self.seat))

    def tell(self) -> Text:
        lives = (each.label for each in self.afterlives)
        worth = "it was worth it" if self.worth_it else "it was not worth it"
        joint = "and" if self.worth_it == self.would_do_it_again else "but"
        again = "would do the same again" if self.would_do_it_again else "would never do it again"
        return f"{' '.join(lives)} {player(self.seat)} says {worth}, {joint} {again}."


class MantraRevealed(Event[Rehearsal], frozen=True):
    """The band learned what one musician had been trying to say all along."""

    musician: Musician

    beat = Beat.KEEPSAKE

    def apply(self, state: Rehearsal) -> Rehearsal:
        return state.with_member(self.musician)

    def tell(self) -> Text:
        return f"{self.musician.name}’s Mantra was this: {self.musician.mantra}."
