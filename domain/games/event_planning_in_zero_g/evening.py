"""The walk-through, the Prep dice, the party and how it ends."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, everyone, put, replace, who
from domain.games.event_planning_in_zero_g.state import Party, Phase, Result, Role
from domain.mechanics import dice, flow, story

CLOSING_QUESTIONS = {
    Result.HAPPY_MOLTING: "What do the guests praise?",
    Result.DRAMA: "What goes astray, and which guest suffers for it?",
    Result.MASSIVE_FAILURE: "How does it all come down?",
}


class WalkThrough(Command[Party], frozen=True):
    """Describe the party as it is meant to go, with everyone’s plans in their places."""

    text: (
        Annotated[Passage, ask("How does the ideal evening run, from the door to the moult?")]
        | None
    ) = None

    button = "Walk them through it"
    refusal = "The Party Planner gives one walk-through, once every plan is settled."

    def decide(self, play: Play[Party]) -> None:
        story.answer(play, Phase.WALK_THROUGH, "How is the evening meant to go?", self.text)
        move_to(play, Phase.PREP)


_READINESS = ("a disaster", "a shambles", "shaky", "passable", "polished", "flawless")


class PrepRolled(Event[Party], frozen=True):
    """A Specialist rolled for how well the work went."""

    seat: int
    role: Role
    die: int

    def apply(self, state: Party) -> Party:
        return replace(state, preps=put(state.preps, self.seat, self.die))

    def tell(self) -> Text:
        return (
            f"{who(self.seat)}’s work on {self.role.label} is {_READINESS[self.die - 1]}"
            f" ({self.die} of 6)."
        )


class ProblemArose(Event[Party], frozen=True):
    """Some Specialists' Prep dice matched. `face` is null when the cause is having no Planner."""

    seats: tuple[int, ...]
    face: int | None

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return len(self.seats)

    def apply(self, state: Party) -> Party:
        return replace(state, problems=(*state.problems, self.seats))

    def tell(self) -> Text:
        if self.face is None:
            return "Nobody has checked how the plans fit together, and that is everyone’s problem."
        return f"A problem is brewing: {everyone(self.seats)} each rolled a {self.face}."


class RollPrep(Command[Party], frozen=True):
    """Roll for how well your work goes, from 1 for awful to 6 for perfect.

    If another Specialist rolls the same, you two have a problem.
    """

    button = "Roll your Prep die"
    refusal = "Each Specialist rolls Prep once, after the walk-through."

    def decide(self, play: Play[Party]) -> None:
        die = dice.roll(play, "Prep", seat=play.seat)
        play.emit(PrepRolled(play.seat, play.state.roles[play.seat], die))
        preps, specialists = play.state.preps, play.state.specialists
        if len(preps) < len(specialists):
            return
        for face in sorted(set(preps.values())):
            matching = tuple(seat for seat in specialists if preps[seat] == face)
            if len(matching) > 1:
                play.emit(ProblemArose(matching, face))
        move_to(play, Phase.PARTY)


class NarrateGuest(Command[Party], frozen=True):
    """Show one alien guest enjoying your work. Any trouble comes afterwards."""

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
            move_to(play, Phase.CLOSING)


class NarrateEnding(Command[Party], frozen=True):
    """Tell how your part of the party turned out."""

    text: Annotated[Passage, ask("How does your part of the evening end?")] | None = None

    button = "Tell how it went"
    refusal = (
        "The closing is told problem by problem, by those in each, or by all if there is none."
    )

    def decide(self, play: Play[Party]) -> None:
        story.answer(play, Phase.CLOSING, CLOSING_QUESTIONS[play.state.verdict], self.text)
        if not play.state.owing:
            flow.end(play, play.state.verdict)


def move_to(play: Play[Party], phase: Phase) -> None:
    flow.start_phase(play, phase, chapter=phase.label)
