from itertools import starmap, zip_longest
from typing import Annotated

from domain.core import Command, Line, Name, Play, ask
from domain.games.wonders import events
from domain.games.wonders.state import (
    BAND,
    LINE,
    Band,
    Instrument,
    Lyric,
    Musician,
    Rehearsal,
    Sound,
    Truth,
)
from domain.mechanics import ballot, lists
from domain.mechanics.ballot import NO, YES


class CreateMusician(Command[Rehearsal], frozen=True):
    """Makes a founding member, or the replacement for one who has stormed out."""

    name: Annotated[Name, ask("What do you call yourself on stage?")]
    mantra: Annotated[Line, ask("What must this song tell the world? It stays secret.")]
    instrument: Annotated[Instrument, ask("What do you play?")] | None = None
    truth: Annotated[Truth, ask("What are you really in this for?")] | None = None
    hides_tension: Annotated[bool, ask("Do you keep your Tension to yourself?")] = False
    parting_shot: Annotated[Line, ask("How did your last musician make their exit?")] | None = None

    button = "Create a musician"
    refusal = "A musician is created when your place in the band is empty, before the song is done."

    def decide(self, play: Play[Rehearsal]) -> None:
        if play.state.played_by(play.seat):
            play.emit(events.MusicianReplaced(play.seat, self.name, self.parting_shot))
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
        play.emit(events.MusicianJoined(play.seat, musician))


class ProposeBand(Command[Rehearsal], frozen=True):
    """Suggests the band's name and sound. It needs every other seat's yes."""

    name: Annotated[Name, ask("What goes on the bass drum?")]
    sound: Annotated[Sound, ask("What do you sound like?")] | None = None

    button = "Name the band"
    refusal = "Names are proposed one at a time, once every musician is made, until one is agreed."

    def decide(self, play: Play[Rehearsal]) -> None:
        band = Band(self.name, lists.resolve(play, Sound, self.sound, "the band’s sound"))
        play.emit(events.BandProposed(play.seat, band))
        ballot.propose(play, BAND, f"Shall the band be {band.name}, and play {band.sound.label}?")


class ProposeLine(Command[Rehearsal], frozen=True):
    """Offers the next line of the song, with your own yes."""

    text: Annotated[Line, ask("How does the next line go?")]
    asks: (
        Annotated[tuple[int, ...], ask("Whose opinion do you want? Everyone’s, if left out.")]
        | None
    ) = None

    button = "Offer a line"
    refusal = "A line is offered while no other is open and every place in the band is filled."

    def decide(self, play: Play[Rehearsal]) -> None:
        number = len(play.state.song) + 1
        voters = sorted((play.seat, *(self.asks or play.state.others(play.seat))))
        play.emit(events.LineOffered(play.seat, number, self.text))
        vote = play.next_version
        ballot.hold(play, LINE, f"Does line {number} go in?", voters, {})
        ballot.cast(play, vote, play.seat, YES)


class JudgeLine(Command[Rehearsal], frozen=True):
    """Votes on the open line. A keyboardist's yes must bring new wording."""

    approves: Annotated[bool, ask("Can you stand behind this line?")]
    wording: Annotated[Line, ask("How does it go with one word changed?")] | None = None

    button = "Vote on the line"
    refusal = "Only those who were asked vote on a line, once each, and keyboardists go first."

    def decide(self, play: Play[Rehearsal]) -> None:
        draft, vote = play.state.draft, ballot.find(play.state, LINE)
        assert draft
        assert vote
        if self.wording:
            writers = (*draft.writers, play.seat)
            play.emit(events.LineReworded(play.seat, Lyric(self.wording, writers)))
        ballot.cast(play, vote.id, play.seat, YES if self.approves else NO)
        if vote := ballot.find(play.state, LINE):
            noes = sum(each.choice == NO for each in vote.votes)
            if len(vote.voters) - noes < play.state.majority:
                ballot.close(play, vote.id)


class TellEpilogue(Command[Rehearsal], frozen=True):
    """Tells what became of each musician that you played, and what you make of it all."""

    worth_it: Annotated[bool, ask("Did one hit make up for everything?")]
    would_do_it_again: Annotated[bool, ask("Knowing how it ends, would you still plug in?")]
    afterlives: (
        Annotated[tuple[Line, ...], ask("Where is each of your musicians now, first to last?")]
        | None
    ) = None

    refusal = "Each seat tells one epilogue, once the song is finished."

    def decide(self, play: Play[Rehearsal]) -> None:
        names = (each.name for each in play.state.played_by(play.seat))
        afterlives = tuple(starmap(events.Afterlife, zip_longest(names, self.afterlives or ())))
        play.emit(events.EpilogueTold(play.seat, afterlives, self.worth_it, self.would_do_it_again))
