"""The scientists' cards, the Aggravation's scenes, and what stress leads to."""

from typing import Annotated

from domain.core import Audience, Beat, Command, Cue, Event, Kind, Play, replace, secret
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.core.sentences import everyone, listing, player, saying, who
from domain.games.object_kilo.lists import ENTRIES, Annoyance, BadChoice, Problem, Sphere, Stress
from domain.games.object_kilo.state import BOXES, MOST_SCENES, STRESS, ObjectKilo, Phase, Scientist
from domain.mechanics import clock, dice, flow, lists, scenes

# Refusals, docstrings and questions are public, so the twist is worded only in the offers.
_NOT_NOW = "That is not open to you now."


class AggravationNamed(Event[ObjectKilo], frozen=True):
    """These seats play everyone who is not a scientist."""

    seats: tuple[int, ...]

    beat = Beat.CAST

    def tell(self) -> Text:
        return f"The Aggravation is played by {listing(map(player, self.seats))}."


class CharacterCreated(Event[ObjectKilo], frozen=True):
    """A scientist filled in their index card."""

    seat: int
    scientist: Scientist

    beat = Beat.CAST

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        return state.with_scientist(self.seat, self.scientist).named(self.seat, self.scientist.name)

    def tell(self) -> Text:
        return (
            f"At home, {who(self.seat)} has {self.scientist.problem.label}. What will one day end"
            f" their career: {self.scientist.bad_choice.label}."
        )


class CreateCharacter(Command[ObjectKilo], frozen=True):
    """Fill in your scientist’s card: a name, a problem at home and a bad choice at work.

    The Aggravation will use both against you.
    """

    name: Annotated[Name, ask("What name is on your badge?")]
    problem: (
        Annotated[Problem, ask("What is wrong at home, and is a crisis again by every Friday?")]
        | None
    ) = None
    bad_choice: (
        Annotated[BadChoice, ask("Which bad choice at work will finish your career one day?")]
        | None
    ) = None

    button = "Fill in your card"
    refusal = "Each scientist fills in one card, at the start."

    def decide(self, play: Play[ObjectKilo]) -> None:
        problem = lists.resolve(play, Problem, self.problem, "a problem at home")
        bad_choice = lists.resolve(play, BadChoice, self.bad_choice, "a bad choice at work")
        _issue_boxes(play, play.seat)
        play.emit(CharacterCreated(play.seat, Scientist(self.name, problem, bad_choice)))
        if len(play.state.scientists) == len(play.state.staff):
            flow.start_phase(play, Phase.WORK)


def _issue_boxes(play: Play[ObjectKilo], seat: int) -> None:
    clock.start(play, clock.of(seat, STRESS), clock.Clock(STRESS, size=BOXES, seat=seat, peril=1))


class AnnoyanceFound(Event[ObjectKilo], frozen=True):
    """The Aggravation consulted its lists."""

    annoyance: Annoyance
    aggravation: tuple[int, ...]

    beat = Beat.BOOKKEEPING

    @property
    def seen_by(self) -> Audience:
        return self.aggravation

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        return replace(state, inspiration=self.annoyance)

    def tell(self) -> Text:
        return f"The lists suggest {self.annoyance.label}."


class RollAnnoyance(Command[ObjectKilo], frozen=True):
    """Get an idea from your lists, unseen by the scientists. Pick one, or leave it to the dice."""

    sphere: Annotated[Sphere, ask("Which list of annoyances?")] | None = None
    entry: (
        Annotated[int, ask("Which of its six entries? They are numbered on your Annoyances sheet.")]
        | None
    ) = None

    button = "Find an annoyance"
    refusal = _NOT_NOW
    action_kind = Kind.EXTRA

    def decide(self, play: Play[ObjectKilo]) -> None:
        seat, unseen = play.seat, play.state.aggravation
        sphere = self.sphere or lists.roll_on(play, Sphere, "a list", seat=seat, only_for=unseen)
        entry = self.entry or dice.roll(play, "an entry", seat=seat, sides=ENTRIES, only_for=unseen)
        play.emit(AnnoyanceFound(Annoyance(sphere, entry), unseen))


class SpotlightTurned(Event[ObjectKilo], frozen=True):
    """A scene fell on these scientists. Only the Aggravation knows if an annoyance is attached."""

    cast: tuple[int, ...]
    annoyance: Annotated[Annoyance | None, secret("aggravation")]
    aggravation: tuple[int, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        for seat in self.cast:
            scientist = state.scientists[seat]
            state = state.with_scientist(seat, replace(scientist, scenes=scientist.scenes + 1))
        return replace(
            state,
            early_scenes=state.early_scenes + (not state.quits),
            behind_scenes=(*state.behind_scenes, self.annoyance),
            inspiration=None if self.annoyance == state.inspiration else state.inspiration,
        )

    def tell(self) -> Text:
        armed = f", armed with {self.annoyance.label}" if self.annoyance else ""
        return f"The Aggravation turns to {everyone(self.cast)}{armed}."


class FrameScene(Command[ObjectKilo], frozen=True):
    """Open a scene that is likely to get on someone’s nerves. It ends the scene before."""

    cast: Annotated[tuple[int, ...], ask("Whose day gets worse?")]
    text: Annotated[Passage, ask("Where are they, and who wants a word?")] | None = None
    annoyance: Annotated[Annoyance, ask("Which annoyance is behind it? Only you see.")] | None = (
        None
    )

    button = "Frame a scene"
    refusal = (
        f"The Aggravation frames up to {MOST_SCENES:,} scenes, once the cards are in and while no"
        " scientist has the floor."
    )
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[ObjectKilo]) -> None:
        scenes.frame(play, self.text, self.cast)
        play.emit(SpotlightTurned(tuple(sorted(self.cast)), self.annoyance, play.state.aggravation))


class StressMarked(Event[ObjectKilo], frozen=True):
    """The job got to a scientist, who checked their box number `box`."""

    seat: int
    form: Stress
    box: int
    text: Line | None

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        scientist = state.scientists[self.seat]
        return state.with_scientist(
            self.seat, replace(scientist, stress=(*scientist.stress, self.form))
        )

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} checks box {self.box} of {BOXES}, for {self.form.label}", self.text
        )


class MarkStress(Command[ObjectKilo], frozen=True):
    """The job has got to you: check one of your four boxes. Only you decide when."""

    form: Annotated[Stress, ask("What form does the stress take?")]
    text: Annotated[Line, ask("How does it show?")] | None = None

    button = "Check a box"
    refusal = "A scientist who is in the scene checks their own boxes, while one is empty."
    bot_cue = Cue.DEED

    def decide(self, play: Play[ObjectKilo]) -> None:
        boxes = clock.tick(play, clock.of(play.seat, STRESS), 1, self.form.label)
        play.emit(StressMarked(play.seat, self.form, boxes.value, self.text))


class ScientistQuit(Event[ObjectKilo], frozen=True):
    """A scientist made a move that is explained at the table."""

    seat: int
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = -BOXES

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        return state.with_scientist(self.seat, replace(state.scientists[self.seat], on_site=False))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} quits", self.text)


class QuitJob(Command[ObjectKilo], frozen=True):
    """A scientist’s move, explained at the table when it is offered."""

    text: Annotated[Passage, ask("What do you do?")] | None = None

    button = "Act"
    refusal = _NOT_NOW
    bot_weight = 5

    def decide(self, play: Play[ObjectKilo]) -> None:
        play.emit(ScientistQuit(play.seat, self.text))


class ScientistRecalled(Event[ObjectKilo], frozen=True):
    """The Aggravation made a move that is explained in its briefing."""

    seat: int

    beat = Beat.TURNING_POINT

    def apply(self, state: ObjectKilo) -> ObjectKilo:
        scientist = state.scientists[self.seat]
        return state.with_scientist(
            self.seat, replace(scientist, on_site=True, stint=scientist.stint + 1)
        )

    def tell(self) -> Text:
        return f"The contract holds. {who(self.seat)} gets four new boxes, and no explanation."


class RecallScientist(Command[ObjectKilo], frozen=True):
    """A move of the Aggravation’s, explained in its briefing at the table."""

    seat: Annotated[int, ask("Which scientist?")]
    text: Annotated[Passage, ask("What happens?")] | None = None

    button = "Follow your briefing"
    refusal = _NOT_NOW

    def decide(self, play: Play[ObjectKilo]) -> None:
        scenes.frame(play, self.text, [self.seat], title=f"{who(self.seat)}, back at work")
        play.emit(ScientistRecalled(self.seat))
        play.emit(SpotlightTurned((self.seat,), None, play.state.aggravation))
        _issue_boxes(play, self.seat)
