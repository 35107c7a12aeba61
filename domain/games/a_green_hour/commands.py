from typing import Annotated, Literal

from domain.core import Command, Line, Name, Passage, Play, ask
from domain.games.a_green_hour import events
from domain.games.a_green_hour.lists import PARTS, Feature, Mantle, Prompt
from domain.games.a_green_hour.state import (
    HONORABLE,
    IMPIOUS,
    MIDDLING,
    Meeting,
    OldGod,
    Phase,
    Road,
    Scion,
    Wedding,
)
from domain.mechanics import clock, dice, flow, lists, story
from domain.mechanics.clock import Clock


class CreateScion(Command[Wedding], frozen=True):
    """Makes your Scion. The service rolls Honorable, Impious and a mantle."""

    name: Annotated[Name, ask("The temple burned your birth name. What does it call you now?")]
    temptation: Annotated[Line, ask("What might you leave all this for?")]
    quarrel: Annotated[Line, ask("What does your family hold against theirs?")]
    mending: Annotated[Line, ask("How is the wedding meant to put that right?")]

    button = "Create your Scion"
    refusal = "Each seat creates one Scion."

    def decide(self, play: Play[Wedding]) -> None:
        seat = play.seat
        low, high = sorted(dice.pool(play, 2, HONORABLE, seat=seat))
        honorable = high if low > MIDDLING else MIDDLING
        low, high = sorted(dice.pool(play, 2, IMPIOUS, seat=seat))
        impious = low if high < MIDDLING else MIDDLING
        mantle = lists.roll_on(play, Mantle, "a mantle", seat=seat)
        scion = Scion(self.name, self.temptation, self.quarrel, self.mending, mantle)
        play.emit(events.ScionCreated(seat, scion, honorable, impious))
        clock.start(play, clock.of(seat, HONORABLE), Clock(HONORABLE, honorable, seat=seat))
        clock.start(play, clock.of(seat, IMPIOUS), Clock(IMPIOUS, impious, seat=seat, peril=1))


class NameGod(Command[Wedding], frozen=True):
    """Records the old god that you have both agreed on."""

    name: Annotated[Name, ask("What is the god called?")]
    domain: Annotated[Line, ask("What in nature does it rule? Tides, say, or wildfire.")]

    button = "Name your old god"
    refusal = "The old god is named once, before Part One."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(events.GodNamed(OldGod(self.name, self.domain)))


class DescribeMeeting(Command[Wedding], frozen=True):
    """Tells of your family, and of first seeing your betrothed."""

    family_tends: Annotated[Line, ask("What part of the land is in your family’s care?")]
    duty: Annotated[Line, ask("Which share of that work is yours?")]
    union: Annotated[Line, ask("What will the land gain when your charges are joined?")]
    beautiful: Annotated[tuple[Feature, ...], ask("Where do you see their beauty?")]
    tender: Annotated[tuple[Feature, ...], ask("What about them softens you?")]

    button = "Describe the meeting"
    refusal = "Each Scion describes the meeting once, as Part One opens."

    def decide(self, play: Play[Wedding]) -> None:
        meeting = Meeting(self.family_tends, self.duty, self.union, self.beautiful, self.tender)
        play.emit(events.MeetingDescribed(play.seat, play.state.left_of(play.seat), meeting))


class FinishPart(Command[Wedding], frozen=True):
    """Says that you are ready for this part to end. It ends when both are."""

    button = "Finish this part"
    refusal = "Each seat finishes a part once, when all its questions are answered."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(events.PartFinished(play.seat))
        if len(play.state.finished) < play.state.seats:
            return
        if play.state.part == len(PARTS):
            flow.end(play, play.state.destiny)
        else:
            _reckon(play)


class DescribeBoon(Command[Wedding], frozen=True):
    """Tells, for both of you, what is born of your union."""

    text: (
        Annotated[
            Passage, ask("What is it, what has it of each of you, and why does the land need it?")
        ]
        | None
    ) = None

    button = "Describe the boon"
    refusal = "The boon is described once, when it has been granted."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(events.BoonDescribed(self.text))
        _offer_denial(play)


class ChooseFate(Command[Wedding], frozen=True):
    """Accepts your fate, or denies it, which frees you both and dooms the land."""

    choice: Annotated[Literal["accept", "deny"], ask("Will you go through with it?")]
    text: Annotated[Passage, ask("What do you say or do?")] | None = None

    refusal = "A fate is chosen in a reckoning, after any boon, with Impious of 9 or more."

    def decide(self, play: Play[Wedding]) -> None:
        chosen = events.FateDenied if self.choice == "deny" else events.FateAccepted
        play.emit(chosen(play.seat, self.text))


class ChooseRoad(Command[Wedding], frozen=True):
    """Says whether you would flee together. You part unless both say so."""

    road: Annotated[Road, ask("Together, or apart?")]
    text: Annotated[Passage, ask("How do you tell them?")] | None = None

    refusal = "Each Scion chooses a road once, after a denial that leaves them human."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(events.RoadChosen(play.seat, self.road, self.text))
        if road := play.state.road:
            play.emit(events.RoadSettled(road))


class AnswerPrompt(Command[Wedding], frozen=True):
    """Answers the part's next question, for both of you."""

    prompt: Annotated[Prompt, ask("Which question?")]
    text: Annotated[Passage, ask("What have you agreed?")] | None = None

    refusal = "Parts Two and Three ask their questions one at a time, and none is open now."

    def decide(self, play: Play[Wedding]) -> None:
        story.answer(play, self.prompt, self.prompt.label, self.text)


def _reckon(play: Play[Wedding]) -> None:
    flow.start_phase(play, Phase.RECKONING)
    for seat in play.state.everyone:
        play.emit(
            events.ScionReckoned(seat, *_raise(play, seat, HONORABLE), *_raise(play, seat, IMPIOUS))
        )
    if play.state.boon_part is None and (honoured := play.state.reaching(HONORABLE)):
        play.emit(events.BoonGranted(honoured))
    else:
        _offer_denial(play)


def _raise(play: Play[Wedding], seat: int, stat: str) -> tuple[int, int]:
    """The gain, and the new total."""
    gain = max(dice.pool(play, 2, stat, seat=seat))
    return gain, clock.tick(play, clock.of(seat, stat), gain, "the higher die").value


def _offer_denial(play: Play[Wedding]) -> None:
    if impious := play.state.reaching(IMPIOUS):
        play.emit(events.DenialOffered(impious))
