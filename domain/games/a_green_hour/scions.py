"""The two Scions, their old god, and their first meeting."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, listing, player, put, replace, who
from domain.core.prose import Line, Name, Text, ask
from domain.games.a_green_hour.lists import IMAGES, Feature, Mantle
from domain.games.a_green_hour.state import (
    HONORABLE,
    IMPIOUS,
    MIDDLING,
    Meeting,
    OldGod,
    Scion,
    Wedding,
)
from domain.mechanics import clock, dice, lists
from domain.mechanics.clock import Clock


class ScionCreated(Event[Wedding], frozen=True):
    """A seat made its Scion, whose stats and mantle were rolled."""

    seat: int
    scion: Scion
    honorable: int
    impious: int

    beat = Beat.CAST

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, scions=put(state.scions, self.seat, self.scion)).named(
            self.seat, self.scion.name
        )

    def tell(self) -> Text:
        scion = self.scion
        honorable = (
            "the higher die, as both show 4 or more"
            if self.honorable > MIDDLING
            else "the usual start, unless both dice show 4 or more"
        )
        impious = (
            "the lower die, as both show 2 or less"
            if self.impious < MIDDLING
            else "the usual start, unless both dice show 2 or less"
        )
        return (
            f"{player(self.seat)} plays {who(self.seat)}, whose mantle is {scion.mantle.label}:"
            f" {IMAGES[scion.mantle]}. Honorable is {self.honorable} ({honorable}), and Impious"
            f" {self.impious} ({impious})."
            f" Tempted by: {scion.temptation}. The feud: {scion.quarrel}. Its cure:"
            f" {scion.mending}."
        )


class CreateScion(Command[Wedding], frozen=True):
    """Say who you play.

    Dice then set your pull toward duty (Honorable), your pull toward flight (Impious), and the
    power of nature that you will wear (your mantle).
    """

    name: Annotated[Name, ask("The temple burned your birth name. What does it call you now?")]
    temptation: Annotated[Line, ask("What might you leave all this for?")]
    quarrel: Annotated[
        Line, ask("Your two families are at odds. What does yours hold against theirs?")
    ]
    mending: Annotated[Line, ask("How is the wedding meant to put that right?")]

    button = "Create your Scion"
    refusal = "Each player creates one Scion."

    def decide(self, play: Play[Wedding]) -> None:
        seat = play.seat
        low, high = sorted(dice.pool(play, 2, HONORABLE, seat=seat))
        honorable = high if low > MIDDLING else MIDDLING
        low, high = sorted(dice.pool(play, 2, IMPIOUS, seat=seat))
        impious = low if high < MIDDLING else MIDDLING
        mantle = lists.roll_on(play, Mantle, "a mantle", seat=seat)
        scion = Scion(self.name, self.temptation, self.quarrel, self.mending, mantle)
        play.emit(ScionCreated(seat, scion, honorable, impious))
        clock.start(play, clock.of(seat, HONORABLE), Clock(HONORABLE, honorable, seat=seat))
        clock.start(play, clock.of(seat, IMPIOUS), Clock(IMPIOUS, impious, seat=seat, peril=1))


class GodNamed(Event[Wedding], frozen=True):
    """The pair named their old god."""

    god: OldGod

    beat = Beat.SETTING

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, god=self.god)

    def tell(self) -> Text:
        return (
            f"The land is failing, and so is its old god {self.god.name}, whose domain is"
            f" {self.god.domain}."
        )


class NameGod(Command[Wedding], frozen=True):
    """Name the old god whom your temple serves. Agree on it first: one of you writes for both."""

    name: Annotated[Name, ask("What is the god called?")]
    domain: Annotated[Line, ask("What in nature does it rule? Tides, say, or wildfire.")]

    button = "Name your old god"
    refusal = "The old god is named once, before Part One."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(GodNamed(OldGod(self.name, self.domain)))


class MeetingDescribed(Event[Wedding], frozen=True):
    """A Scion told of their family, and of first seeing the other."""

    seat: int
    betrothed: int
    meeting: Meeting

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, meetings=put(state.meetings, self.seat, self.meeting))

    def tell(self) -> Text:
        meeting = self.meeting
        return (
            f"{who(self.seat)}’s family tends {meeting.family_tends}. Their own charge:"
            f" {meeting.duty}. What the match will do: {meeting.union}. {who(self.seat)} finds"
            f" beauty in {who(self.betrothed)}’s {listing(meeting.beautiful)}, and is softened by"
            f" {who(self.betrothed)}’s"
            f" {listing(meeting.tender)}."
        )


class DescribeMeeting(Command[Wedding], frozen=True):
    """Tell of your family, and of your first sight of your betrothed."""

    family_tends: Annotated[Line, ask("What part of the land is in your family’s care?")]
    duty: Annotated[Line, ask("Which share of that work is yours?")]
    union: Annotated[Line, ask("What will the land gain when your two families’ work is joined?")]
    beautiful: Annotated[
        tuple[Feature, ...], ask("What do you find beautiful in them? Choose one or two.")
    ]
    tender: Annotated[
        tuple[Feature, ...], ask("What about them makes you feel tender? Choose one or two.")
    ]

    button = "Describe the meeting"
    refusal = "Each Scion describes the meeting once, as Part One opens."

    def decide(self, play: Play[Wedding]) -> None:
        meeting = Meeting(self.family_tends, self.duty, self.union, self.beautiful, self.tender)
        play.emit(MeetingDescribed(play.seat, play.state.left_of(play.seat), meeting))
