"""The musicians, their band, and what became of them."""

from itertools import starmap, zip_longest
from typing import Annotated

from domain.core import Beat, Command, Event, Play, Value, player, replace, saying, who
from domain.core.prose import Line, Name, Text, ask
from domain.games.wonders.state import BAND, Band, Instrument, Musician, Rehearsal, Sound, Truth
from domain.mechanics import ballot, lists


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


class MusicianReplaced(Event[Rehearsal], frozen=True):
    """A departing musician had the last word, and a newcomer was found."""

    seat: int
    newcomer: Name
    parting_shot: Line | None

    def tell(self) -> Text:
        leaving = saying(f"Exit {who(self.seat)}", self.parting_shot)
        return f"{leaving} Enter {self.newcomer}."


class CreateMusician(Command[Rehearsal], frozen=True):
    """Make a member of the band. Your instrument gives you a quirk to play.

    Your secret Mantra tells you which lines to back.
    """

    name: Annotated[Name, ask("What do you call yourself on stage?")]
    mantra: Annotated[
        Line, ask("Your Mantra: what must this song tell the world? It stays secret.")
    ]
    instrument: Annotated[Instrument, ask("What do you play?")] | None = None
    truth: Annotated[Truth, ask("Your truth: what are you really in this for?")] | None = None
    hides_tension: Annotated[
        bool,
        ask("At 3 Tension you quit. Do you hide yours, so that nobody sees how close you are?"),
    ] = False
    parting_shot: Annotated[Line, ask("How did your last musician make their exit?")] | None = None

    button = "Create a musician"
    refusal = "A musician is created when your place in the band is empty, before the song is done."

    def decide(self, play: Play[Rehearsal]) -> None:
        if play.state.played_by(play.seat):
            play.emit(MusicianReplaced(play.seat, self.name, self.parting_shot))
        instrument = self.instrument or lists.roll_on(
            play, Instrument, "a new musician’s instrument"
        )
        truth = self.truth or lists.roll_on(play, Truth, "a new musician’s truth")
        musician = Musician(
            play.seat,
            self.name,
            instrument,
            truth,
            self.mantra,
            self.hides_tension,
            joined_after=len(play.state.song),
        )
        play.emit(MusicianJoined(play.seat, musician))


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


class ProposeBand(Command[Rehearsal], frozen=True):
    """Suggest the band’s name and sound. It needs everyone’s yes."""

    name: Annotated[Name, ask("What is the band called?")]
    sound: Annotated[Sound, ask("What do you sound like?")] | None = None

    button = "Name the band"
    refusal = "Names are proposed one at a time, once every musician is made, until one is agreed."

    def decide(self, play: Play[Rehearsal]) -> None:
        band = Band(self.name, lists.resolve(play, Sound, self.sound, "the band’s sound"))
        play.emit(BandProposed(play.seat, band))
        ballot.propose(play, BAND, f"Shall the band be {band.name}, and play {band.sound.label}?")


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

    @property
    def verdict(self) -> Text:
        worth = "it was worth it" if self.worth_it else "it was not worth it"
        joint = "and" if self.worth_it == self.would_do_it_again else "but"
        again = "would do the same again" if self.would_do_it_again else "would never do it again"
        return f"{player(self.seat)} says {worth}, {joint} {again}."

    def tell(self) -> Text:
        return f"{' '.join(each.label for each in self.afterlives)} {self.verdict}"


class MantraRevealed(Event[Rehearsal], frozen=True):
    """The band learned what one musician had been trying to say all along."""

    musician: Musician

    beat = Beat.KEEPSAKE

    def apply(self, state: Rehearsal) -> Rehearsal:
        return state.with_member(self.musician)

    def tell(self) -> Text:
        return f"{self.musician.name}’s Mantra was this: {self.musician.mantra}."


class TellEpilogue(Command[Rehearsal], frozen=True):
    """There was never another hit.

    Tell where your musicians ended up, and whether it was worth it.
    """

    worth_it: Annotated[bool, ask("Did one hit make up for everything?")]
    would_do_it_again: Annotated[bool, ask("Knowing how it ends, would you still plug in?")]
    afterlives: (
        Annotated[tuple[Line, ...], ask("Where is each of your musicians now, first to last?")]
        | None
    ) = None

    refusal = "Each player tells one epilogue, once the song is finished."

    def decide(self, play: Play[Rehearsal]) -> None:
        names = (each.name for each in play.state.played_by(play.seat))
        afterlives = tuple(starmap(Afterlife, zip_longest(names, self.afterlives or ())))
        play.emit(EpilogueTold(play.seat, afterlives, self.worth_it, self.would_do_it_again))
