"""What the game master does, from the first scene to the debrief."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Passage, Play, Text, ask, put, replace
from domain.core.sentences import listing, saying, who
from domain.games.going_dark.lists import Question
from domain.games.going_dark.state import PLATE, VIGOR, Finding, Operation, Phase, Result
from domain.mechanics import clock, flow, scenes


class FrameScene(Command[Operation], frozen=True):
    """Move the team to a new situation, with something in it that needs an answer."""

    text: Annotated[Passage, ask("Where is the team, and what faces it?")] | None = None

    button = "Frame a scene"
    refusal = "The game master frames scenes during the mission."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Operation]) -> None:
        scenes.frame(play, self.text)


class HarmDealt(Event[Operation], frozen=True):
    """An agent took Harm, which costs the Plate and Vigor given here."""

    seat: int
    amount: int
    plate: int
    vigor: int
    text: Passage | None

    def tell(self) -> Text:
        lost = ((self.plate, "Plate"), (self.vigor, "Vigor"))
        cost = listing(f"{points} {track}" for points, track in lost if points)
        return saying(f"{who(self.seat)} takes {self.amount} Harm, losing {cost}", self.text)


class AgentKilled(Event[Operation], frozen=True):
    """An agent's Vigor ran out."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Operation) -> Operation:
        modifiers = tuple(each for each in state.modifiers if each.target != self.seat)
        return replace(state, killed=(*state.killed, self.seat), modifiers=modifiers)

    def tell(self) -> Text:
        return f"{who(self.seat)} is dead."


class DealHarm(Command[Operation], frozen=True):
    """Hurt an agent. Plate goes first, then Vigor, and neither comes back."""

    seat: Annotated[int, ask("Who is hurt?")]
    amount: Annotated[
        int,
        ask(
            "How much Harm? 1 is a graze and 3 is grave. An unhurt agent dies of 6, or 7 in body"
            " armour."
        ),
    ]
    text: Annotated[Passage, ask("What hits them?")] | None = None

    button = "Deal Harm"
    refusal = "The game master deals Harm during the mission."
    bot_cue = Cue.DEED

    def decide(self, play: Play[Operation]) -> None:
        plate, vigor = play.state.health(self.seat)
        absorbed = min(self.amount, plate.value)
        wounds = min(self.amount - absorbed, vigor.value)
        play.emit(HarmDealt(self.seat, self.amount, absorbed, wounds, self.text))
        clock.tick(play, clock.of(self.seat, PLATE), -absorbed)
        if not clock.tick(play, clock.of(self.seat, VIGOR), -wounds).value:
            play.emit(AgentKilled(self.seat))
        if not play.state.living:
            _start_debrief(play)


class MissionEnded(Event[Operation], frozen=True):
    """The game master brought the mission to an end."""

    text: Passage | None

    beat = Beat.TURNING_POINT

    def tell(self) -> Text:
        return saying("The mission is over", self.text)


class EndMission(Command[Operation], frozen=True):
    """End the mission, won or lost, and go to the debrief."""

    text: Annotated[Passage, ask("How does the team get out?")] | None = None

    button = "End the mission"
    refusal = "The game master ends the mission, while it is under way."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Operation]) -> None:
        play.emit(MissionEnded(self.text))
        _start_debrief(play)


def _start_debrief(play: Play[Operation]) -> None:
    scenes.cut(play)
    flow.start_phase(play, Phase.DEBRIEF)


class DebriefAnswered(Event[Operation], frozen=True):
    """A seat answered one of the debrief's questions, in place of any earlier answer."""

    seat: int
    question: Question
    finding: Finding

    beat = Beat.KEEPSAKE

    def apply(self, state: Operation) -> Operation:
        return replace(state, findings=put(state.findings, self.question, self.finding))

    def tell(self) -> Text:
        return f"{self.question.label} {who(self.seat)} reports: {self.finding.wording}"


class AnswerDebrief(Command[Operation], frozen=True):
    """Answer for the whole team, in place of any earlier answer."""

    question: Annotated[Question, ask("Which question?")]
    yes: Annotated[bool, ask("Yes or no?")] | None = None
    text: Annotated[Passage, ask("What goes in the report?")] | None = None

    refusal = "The debrief’s questions are answered once the mission is over."

    def decide(self, play: Play[Operation]) -> None:
        play.emit(DebriefAnswered(play.seat, self.question, Finding(self.yes, self.text)))


class CloseDebrief(Command[Operation], frozen=True):
    """File the report as it stands, and end the game."""

    button = "Close the debrief"
    refusal = "The game master closes the debrief, once all four questions are answered."

    def decide(self, play: Play[Operation]) -> None:
        findings = play.state.findings
        success = (
            Result.CLEAN_SUCCESS if findings[Question.COLLATERAL].yes else Result.MESSY_SUCCESS
        )
        flow.end(play, success if findings[Question.OBJECTIVE].yes else Result.FAILURE)
