"""Scientists are shown refusals, so none says anything of quitting or of the recall."""

from typing import Annotated

from domain.core import ENDING, Command, Kind, Line, Name, Passage, Play, ask, everyone, who
from domain.games.object_kilo import events
from domain.games.object_kilo.lists import ENTRIES, Annoyance, BadChoice, Problem, Sphere, Stress
from domain.games.object_kilo.state import (
    BOXES,
    MOST_SCENES,
    STRESS,
    Breakout,
    ObjectKilo,
    Phase,
    Scientist,
)
from domain.mechanics import ballot, clock, dice, flow, lists, scenes

_NOT_NOW = "That is not open to you now."


class CreateCharacter(Command[ObjectKilo], frozen=True):
    """Fills in your scientist's index card."""

    name: Annotated[Name, ask("What name is on your badge?")]
    problem: Annotated[Problem, ask("What is a crisis again by every Friday?")] | None = None
    bad_choice: Annotated[BadChoice, ask("What will finish your career one day?")] | None = None

    button = "Fill in your card"
    refusal = "Each scientist fills in one card, at the start."

    def decide(self, play: Play[ObjectKilo]) -> None:
        problem = lists.resolve(play, Problem, self.problem, "a problem at home")
        bad_choice = lists.resolve(play, BadChoice, self.bad_choice, "a bad choice at work")
        _issue_boxes(play, play.seat)
        play.emit(events.CharacterCreated(play.seat, Scientist(self.name, problem, bad_choice)))
        if len(play.state.scientists) == len(play.state.staff):
            flow.start_phase(play, Phase.WORK)


class RollAnnoyance(Command[ObjectKilo], frozen=True):
    """Consults the annoyance lists, unseen by the scientists. Whatever is left blank is rolled."""

    sphere: Annotated[Sphere, ask("Which list?")] | None = None
    entry: Annotated[int, ask("Which of its six entries?")] | None = None

    button = "Find an annoyance"
    refusal = _NOT_NOW
    action_kind = Kind.EXTRA

    def decide(self, play: Play[ObjectKilo]) -> None:
        seat, unseen = play.seat, play.state.aggravation
        sphere = self.sphere or lists.roll_on(play, Sphere, "a list", seat=seat, only_for=unseen)
        entry = self.entry or dice.roll(play, "an entry", seat=seat, sides=ENTRIES, only_for=unseen)
        play.emit(events.AnnoyanceFound(Annoyance(sphere, entry), unseen))


class FrameScene(Command[ObjectKilo], frozen=True):
    """Opens a scene that is likely to cause stress, and cuts the one before."""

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

    def decide(self, play: Play[ObjectKilo]) -> None:
        scenes.frame(play, self.text, self.cast)
        play.emit(
            events.SpotlightTurned(tuple(sorted(self.cast)), self.annoyance, play.state.aggravation)
        )


class MarkStress(Command[ObjectKilo], frozen=True):
    """Checks one of your boxes, because the job has got to you."""

    form: Annotated[Stress, ask("What form does it take?")]
    text: Annotated[Line, ask("How does it show?")] | None = None

    button = "Check a box"
    refusal = "A scientist who is in the scene checks their own boxes, while one is empty."

    def decide(self, play: Play[ObjectKilo]) -> None:
        boxes = clock.tick(play, clock.of(play.seat, STRESS), 1, self.form.label)
        play.emit(events.StressMarked(play.seat, self.form, boxes.value, self.text))


class QuitJob(Command[ObjectKilo], frozen=True):
    """Quits, in whatever manner you please."""

    text: Annotated[Passage, ask("You have had enough. How do you go?")] | None = None

    button = "Quit"
    refusal = _NOT_NOW
    bot_weight = 5

    def decide(self, play: Play[ObjectKilo]) -> None:
        play.emit(events.ScientistQuit(play.seat, self.text))


class RecallScientist(Command[ObjectKilo], frozen=True):
    """Opens a scene in which a scientist who quit is back on the job. Never say how."""

    seat: Annotated[int, ask("Who is back?")]
    text: (
        Annotated[Passage, ask("Who tells them that the contract holds, and it could be worse?")]
        | None
    ) = None

    button = "Put a scientist back to work"
    refusal = _NOT_NOW

    def decide(self, play: Play[ObjectKilo]) -> None:
        scenes.frame(play, self.text, [self.seat], title=f"{who(self.seat)}, back at work")
        play.emit(events.ScientistRecalled(self.seat))
        play.emit(events.SpotlightTurned((self.seat,), None, play.state.aggravation))
        _issue_boxes(play, self.seat)


class ProposeEnding(Command[ObjectKilo], frozen=True):
    """Asks the other seats to stop here. It needs every one's yes."""

    broken_by: Annotated[tuple[int, ...], ask("Who has broken the cycle, if anyone?")] = ()
    how: Annotated[Line, ask("How did they do it?")] | None = None

    refusal = "An ending is already being voted on."

    def decide(self, play: Play[ObjectKilo]) -> None:
        breakout = Breakout(tuple(sorted(self.broken_by)), self.how) if self.how else None
        play.emit(events.EndingProposed(play.seat, breakout))
        claim = "The fun has run out."
        if breakout:
            claim = f"The cycle is said to be broken by {everyone(breakout.seats)}: {breakout.how}."
        ballot.propose(play, ENDING, f"{claim} Shall the game end here?")


def _issue_boxes(play: Play[ObjectKilo], seat: int) -> None:
    clock.start(play, clock.of(seat, STRESS), clock.Clock(STRESS, size=BOXES, seat=seat, peril=1))
