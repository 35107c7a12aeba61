"""The three parts, and the reckonings between them that bring a boon or a denial."""

from typing import Annotated, Literal

from domain.core import Beat, Command, Cue, Event, Passage, Play, Text, ask, put, replace, without
from domain.core.sentences import everyone, saying, who
from domain.games.a_green_hour.lists import PARTS, Prompt
from domain.games.a_green_hour.state import HONORABLE, IMPIOUS, THRESHOLD, Phase, Road, Wedding
from domain.mechanics import clock, dice, flow, story


class PartOpened(Event[Wedding], frozen=True):
    """One of the three parts began."""

    number: int

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return PARTS[self.number]

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, phase=Phase.PART, part=self.number, finished=())

    def tell(self) -> Text:
        return f"Part {self.number} of {len(PARTS)} begins."


class AnswerPrompt(Command[Wedding], frozen=True):
    """Talk it over first. Whoever writes the answer gives it for you both."""

    prompt: Annotated[Prompt, ask("Which question?")]
    text: Annotated[Passage, ask("What have you agreed?")] | None = None

    refusal = "Parts Two and Three ask their questions one at a time, and none is open now."

    def decide(self, play: Play[Wedding]) -> None:
        story.answer(play, self.prompt, self.prompt.label, self.text)


class PartFinished(Event[Wedding], frozen=True):
    """A seat is ready for the part to end."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, finished=(*state.finished, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} has nothing more to say."


class FinishPart(Command[Wedding], frozen=True):
    """Say that you are ready to move on. After the first two parts, dice raise your scores."""

    button = "Finish this part"
    refusal = "Each Scion finishes a part once, when all its questions are answered."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(PartFinished(play.seat))
        if len(play.state.finished) < play.state.seats:
            return
        if play.state.part == len(PARTS):
            flow.end(play, play.state.destiny)
        else:
            _reckon(play)


class ScionReckoned(Event[Wedding], frozen=True):
    """A reckoning raised both of a Scion's stats to these totals."""

    seat: int
    honorable_gain: int
    honorable: int
    impious_gain: int
    impious: int

    def tell(self) -> Text:
        honorable = (
            f"{self.honorable - self.honorable_gain} + {self.honorable_gain} = {self.honorable}"
        )
        impious = f"{self.impious - self.impious_gain} + {self.impious_gain} = {self.impious}"
        return (
            f"{who(self.seat)}’s heart is weighed: Honorable {honorable}, Impious {impious}. A"
            f" boon or a denial takes {THRESHOLD}."
        )


def _reckon(play: Play[Wedding]) -> None:
    flow.start_phase(play, Phase.RECKONING)
    for seat in play.state.everyone:
        play.emit(ScionReckoned(seat, *_raise(play, seat, HONORABLE), *_raise(play, seat, IMPIOUS)))
    if play.state.boon_part is None and (honoured := play.state.reaching(HONORABLE)):
        play.emit(BoonGranted(honoured))
    else:
        _offer_denial(play)


def _raise(play: Play[Wedding], seat: int, stat: str) -> tuple[int, int]:
    """The gain, and the new total."""
    gain = max(dice.pool(play, 2, stat, seat=seat))
    return gain, clock.tick(play, clock.of(seat, stat), gain, "the higher die").value


class BoonGranted(Event[Wedding], frozen=True):
    """Honorable reached 9 for these seats, so the union has a child that heals the land."""

    seats: tuple[int, ...]

    beat = Beat.TURNING_POINT
    tension = -4

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, boon_part=state.part, owes_boon=True)

    def tell(self) -> Text:
        return f"The honour of {everyone(self.seats)} ({THRESHOLD} or more) earns the pair a boon."


class BoonDescribed(Event[Wedding], frozen=True):
    """The pair told what their boon is."""

    text: Passage | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, owes_boon=False, boon=self.text)

    def tell(self) -> Text:
        return saying("Something is born of the two of them", self.text)


class DescribeBoon(Command[Wedding], frozen=True):
    """Tell, for you both, what is born of your union to heal the land."""

    text: (
        Annotated[
            Passage, ask("What is it, what has it of each of you, and why does the land need it?")
        ]
        | None
    ) = None

    button = "Describe the boon"
    refusal = "The boon is described once, when it has been granted."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(BoonDescribed(self.text))
        _offer_denial(play)


class DenialOffered(Event[Wedding], frozen=True):
    """Impious reached 9 for these seats, so each may deny their fate."""

    seats: tuple[int, ...]

    def apply(self, state: Wedding) -> Wedding:
        return replace(
            state, wavering=self.seats, denials_offered=state.denials_offered + len(self.seats)
        )

    def tell(self) -> Text:
        return f"With Impious at {THRESHOLD} or more, {everyone(self.seats)} could still refuse."


def _offer_denial(play: Play[Wedding]) -> None:
    if impious := play.state.reaching(IMPIOUS):
        play.emit(DenialOffered(impious))


class FateAccepted(Event[Wedding], frozen=True):
    """A Scion who could have denied their fate did not."""

    seat: int
    text: Passage | None

    tension = -2

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, wavering=without(state.wavering, self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} accepts their fate", self.text)


class FateDenied(Event[Wedding], frozen=True):
    """A Scion denied their fate, for both of them."""

    seat: int
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 4

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, wavering=(), denied_after=state.part)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} denies their fate, and frees them both", self.text)


class ChooseFate(Command[Wedding], frozen=True):
    """Accept your fate, or deny it, which frees you both and dooms the land."""

    choice: Annotated[Literal["accept", "deny"], ask("Will you go through with it?")]
    text: Annotated[Passage, ask("What do you say or do?")] | None = None

    refusal = "A fate is chosen in a reckoning, after any boon, with Impious of 9 or more."

    def decide(self, play: Play[Wedding]) -> None:
        chosen = FateDenied if self.choice == "deny" else FateAccepted
        play.emit(chosen(play.seat, self.text))


class RoadChosen(Event[Wedding], frozen=True):
    """A Scion who stays human said whether they would flee with the other."""

    seat: int
    road: Road
    text: Passage | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, roads=put(state.roads, self.seat, self.road))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} would have them go {self.road}", self.text)


class RoadSettled(Event[Wedding], frozen=True):
    """The pair flee together if both said so, and otherwise part."""

    road: Road

    beat = Beat.TURNING_POINT

    def tell(self) -> Text:
        return (
            "They leave the bower by"
            f" {'one path' if self.road == 'together' else 'different paths'}."
        )


class ChooseRoad(Command[Wedding], frozen=True):
    """Say how you would flee. You stay together only if you both choose to."""

    road: Annotated[Road, ask("Together, or apart?")]
    text: Annotated[Passage, ask("How do you tell them?")] | None = None

    refusal = "Each Scion chooses a road once, after a denial that leaves them human."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(RoadChosen(play.seat, self.road, self.text))
        if road := play.state.road:
            play.emit(RoadSettled(road))
