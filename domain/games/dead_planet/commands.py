"""What the dead send, and the ending that anyone may propose."""

from typing import Annotated

from domain.core import Command, Kind, Line, Name, Passage, Play, Text, ask, who
from domain.games.dead_planet import effects, events
from domain.games.dead_planet.lists import Action, Harm, Result
from domain.games.dead_planet.state import (
    ClockStake,
    Consequence,
    Framing,
    Mission,
    Prospect,
    Terms,
)
from domain.mechanics import ballot


class FrameAction(Command[Mission], frozen=True):
    """Answers a declared Action with what to roll, and what is at stake."""

    action: Annotated[Action, ask("Which action is this?")]
    factors_for: Annotated[int, ask("How many things are in their favour?")] = 0
    factors_against: Annotated[int, ask("How many are against them?")] = 0
    stake: (
        Annotated[ClockStake, ask("Does it move a clock? If not, it settles their goal.")] | None
    ) = None
    text: Annotated[Line, ask("What helps or hinders them?")] | None = None

    button = "Frame the Action"
    refusal = "The dead frame an Action once, after it is declared."

    def decide(self, play: Play[Mission]) -> None:
        framing = Framing(self.action, self.factors_for, self.factors_against, self.stake)
        label = play.state.clocks[self.stake.clock].label if self.stake else None
        play.emit(events.ActionFramed(framing, label, self.text))


class Impose(Command[Mission], frozen=True):
    """Names a consequence, for the living to accept or resist."""

    kind: Harm
    text: Annotated[Line, ask("What does Mars do to them?")]
    seat: Annotated[int, ask("To whom?")] | None = None
    clock: Annotated[str, ask("Which clock?")] | None = None
    amount: Annotated[int, ask("How much Stress, or how many segments up or down?")] = 0
    more: Annotated[bool, ask("Is another consequence to follow?")] = False

    refusal = "The dead impose between Actions, when no consequence or symptom awaits the living."

    def decide(self, play: Play[Mission]) -> None:
        summary = self._summary(play.state)
        consequence = Consequence(
            play.next_version, self.kind, summary, self.text, self.seat, self.clock, self.amount
        )
        play.emit(events.ConsequenceImposed(consequence, self.more))

    def _summary(self, state: Mission) -> Text:
        if self.clock is not None:
            move = "fills" if self.amount > 0 else "empties"
            return f"the clock “{state.clocks[self.clock].label}” {move} by {abs(self.amount)}"
        if self.seat is not None:
            harms = {
                Harm.INJURY: "is injured",
                Harm.DEATH: "is killed",
                Harm.STRESS: f"takes {self.amount} Stress",
            }
            return f"{who(self.seat)} {harms[self.kind]}"
        return {
            Harm.LIMITED_SUCCESS: "their success falls short",
            Harm.LOST_SUPPLIES: "supplies are lost",
            Harm.WORSE_SITUATION: "things get worse",
        }[self.kind]


class StartClock(Command[Mission], frozen=True):
    """Starts a clock with an outcome at one end, or at both."""

    name: Annotated[Name, ask("What does it track?")]
    segments: Annotated[int, ask("How many segments has it?")]
    fill: Annotated[int, ask("How many start filled?")] = 0
    when_full: Annotated[Line, ask("What happens if it fills?")] | None = None
    when_empty: Annotated[Line, ask("What happens if it empties?")] | None = None

    button = "Start a clock"
    refusal = "Only the dead start clocks."
    action_kind = Kind.EXTRA

    def has_an_outcome(self) -> bool:
        return bool(self.when_full or self.when_empty)

    def has_room_to_run(self) -> bool:
        return bool(self.when_empty) <= self.fill <= self.segments - bool(self.when_full)

    def decide(self, play: Play[Mission]) -> None:
        prospect = Prospect(self.when_full, self.when_empty)
        effects.start_clock(play, self.name, self.fill, self.segments, prospect)


class StartProjectClock(Command[Mission], frozen=True):
    """Says what the proposed project will take, and starts its clock."""

    needs: Annotated[Line, ask("What must they find for it?")]
    duration: Annotated[Line, ask("How long is the work?")]
    segments: Annotated[int, ask("How many segments has its clock?")]
    fill: Annotated[int, ask("How many start filled?")] = 0
    flaws: Annotated[Line, ask("What will be wrong with it, if anything?")] | None = None

    button = "Set the project’s terms"
    refusal = "The dead start a project’s clock after one of the living has proposed it."

    def has_room_to_run(self) -> bool:
        return self.fill < self.segments

    def decide(self, play: Play[Mission]) -> None:
        project = play.state.project
        assert project
        prospect = Prospect(project.purpose, terms=Terms(self.needs, self.duration, self.flaws))
        effects.start_clock(play, project.name, self.fill, self.segments, prospect)


class RevealCause(Command[Mission], frozen=True):
    """Records what destroyed the colony."""

    text: Annotated[Passage, ask("What silenced Mars?")]

    button = "Reveal what destroyed the colony"
    refusal = "The dead reveal the cause once in a game."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Mission]) -> None:
        play.emit(events.CauseRevealed(self.text))


class ProposeOutcome(Command[Mission], frozen=True, tag="propose_ending"):
    """Asks to end with the survivors home or stranded, which needs every other seat's yes."""

    outcome: Annotated[Result, ask("What becomes of the survivors?")]

    button = "Propose to end the game"
    refusal = "An ending is proposed after the crash, one at a time."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Mission]) -> None:
        fate = "on their way home" if self.outcome is Result.WENT_HOME else "stranded"
        ballot.propose(play, self.outcome.value, f"Shall it end here, with the survivors {fate}?")
