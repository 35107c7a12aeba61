from typing import Annotated

from domain.core import Command, Kind, Line, Passage, Play, ask
from domain.games.event_planning_in_zero_g import events
from domain.games.event_planning_in_zero_g.state import (
    MOST_DETAILS_A_SEAT,
    MOST_REMOVALS_A_SEAT,
    PLAN_BY_DISTANCE,
    Number,
    Party,
    Phase,
    Plan,
    Result,
    Role,
)
from domain.mechanics import dice, flow, story

CLOSING_QUESTIONS = {
    Result.HAPPY_MOLTING: "What do the guests praise?",
    Result.DRAMA: "What goes astray, and which guest suffers for it?",
    Result.MASSIVE_FAILURE: "How does it all come down?",
}


class ChooseRole(Command[Party], frozen=True):
    """Makes you the Party Planner, or a Specialist."""

    role: Annotated[Role, ask("What were you hired for?")]

    refusal = "Each seat chooses one role, at the start."

    def decide(self, play: Play[Party]) -> None:
        play.emit(events.RoleChosen(play.seat, self.role))
        if len(play.state.roles) == play.state.seats:
            _move_to(play, Phase.PITCHES)
            flow.pass_turn(play, play.state.pitcher)


class AddDetail(Command[Party], frozen=True):
    """Adds a species or other fact to the galaxy. It needs no vote."""

    text: Annotated[Line, ask("Who or what else is out there?")]

    button = "Add a species or detail"
    refusal = f"Each seat adds at most {MOST_DETAILS_A_SEAT} details."
    action_kind = Kind.EXTRA
    bot_weight = 0.06

    def decide(self, play: Play[Party]) -> None:
        play.emit(events.DetailAdded(play.seat, self.text))


class RemoveElement(Command[Party], frozen=True):
    """Takes something out of the game. It needs no vote and no reason."""

    element: Annotated[int | Line, ask("What should go? A listed detail, or anything else.")]

    button = "Take something out"
    refusal = (
        f"Each seat takes out listed details, and at most {MOST_REMOVALS_A_SEAT} other things."
    )
    action_kind = Kind.EXTRA
    bot_weight = 0.01

    def decide(self, play: Play[Party]) -> None:
        if isinstance(self.element, int):
            play.emit(
                events.ElementRemoved(
                    play.seat, play.state.details[self.element].text, self.element
                )
            )
        else:
            play.emit(events.ElementRemoved(play.seat, self.element, None))


class Pitch(Command[Party], frozen=True):
    """Describes your grandest idea for the party."""

    text: Annotated[Passage, ask("What would you do if money were no object?")] | None = None

    refusal = "Specialists pitch once each, in seat order."

    def decide(self, play: Play[Party]) -> None:
        play.emit(events.Pitched(play.seat, play.state.roles[play.seat], self.text))
        if play.state.planner is None:
            _budget(play, events.PlanBudgeted(play.seat, Plan.Z))


class AssignNumber(Command[Party], frozen=True):
    """Gives the pitch a number. The nearer the Specialist's die comes, the better the plan."""

    number: Annotated[Number, ask("Which number does this pitch get?")]

    button = "Give the pitch a number"
    refusal = "The Party Planner gives a number to each pitch, once it is made."

    def decide(self, play: Play[Party]) -> None:
        seat = play.state.pitcher
        assert seat is not None
        die = dice.roll(play, "the plan", seat=seat)
        _budget(
            play,
            events.PlanBudgeted(seat, PLAN_BY_DISTANCE[abs(self.number - die)], self.number, die),
        )


class WalkThrough(Command[Party], frozen=True):
    """Describes the party as it is meant to go."""

    text: (
        Annotated[Passage, ask("How does the ideal evening run, from the door to the moult?")]
        | None
    ) = None

    button = "Walk them through it"
    refusal = "The Party Planner gives one walk-through, once every plan is settled."

    def decide(self, play: Play[Party]) -> None:
        story.answer(play, Phase.WALK_THROUGH, "How is the evening meant to go?", self.text)
        _move_to(play, Phase.PREP)


class RollPrep(Command[Party], frozen=True):
    """Rolls a d6 for how well your work goes. Matching another Specialist is a problem."""

    button = "Roll your Prep die"
    refusal = "Each Specialist rolls Prep once, after the walk-through."

    def decide(self, play: Play[Party]) -> None:
        die = dice.roll(play, "Prep", seat=play.seat)
        play.emit(events.PrepRolled(play.seat, play.state.roles[play.seat], die))
        preps, specialists = play.state.preps, play.state.specialists
        if len(preps) < len(specialists):
            return
        for face in sorted(set(preps.values())):
            matching = tuple(seat for seat in specialists if preps[seat] == face)
            if len(matching) > 1:
                play.emit(events.ProblemArose(matching, face))
        _move_to(play, Phase.PARTY)


class NarrateGuest(Command[Party], frozen=True):
    """Shows one guest enjoying your work."""

    text: Annotated[Passage, ask("Who is loving it, and how can you tell?")] | None = None

    button = "Show a happy guest"
    refusal = "Each Specialist shows one guest, during the party."

    def decide(self, play: Play[Party]) -> None:
        story.answer(
            play,
            Phase.PARTY,
            f"Who is enjoying the {play.state.roles[play.seat].label}?",
            self.text,
        )
        if not play.state.owing:
            _move_to(play, Phase.CLOSING)


class NarrateEnding(Command[Party], frozen=True):
    """Tells how your part of the party turned out."""

    text: Annotated[Passage, ask("How does your part of the evening end?")] | None = None

    button = "Tell how it went"
    refusal = (
        "The closing is told problem by problem, by those in each, or by all if there is none."
    )

    def decide(self, play: Play[Party]) -> None:
        story.answer(play, Phase.CLOSING, CLOSING_QUESTIONS[play.state.verdict], self.text)
        if not play.state.owing:
            flow.end(play, play.state.verdict)


def _budget(play: Play[Party], budgeted: events.PlanBudgeted) -> None:
    play.emit(budgeted)
    state = play.state
    flow.pass_turn(play, state.pitcher)
    if state.pitcher is not None:
        return
    if state.planner is None:
        play.emit(events.ProblemArose(state.specialists, None))
        _move_to(play, Phase.PARTY)
    else:
        _move_to(play, Phase.WALK_THROUGH)


def _move_to(play: Play[Party], phase: Phase) -> None:
    flow.start_phase(play, phase, chapter=phase.label)
