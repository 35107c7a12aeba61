"""The truth about the colony, and what becomes of the survivors."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Kind, Passage, Play, Text, ask, replace
from domain.games.dead_planet.lists import Result
from domain.games.dead_planet.state import Mission
from domain.mechanics import ballot


class CauseRevealed(Event[Mission], frozen=True):
    """The dead told what destroyed the colony."""

    text: Passage

    beat = Beat.CHAPTER
    heading = "What happened here"
    tension = 2

    def apply(self, state: Mission) -> Mission:
        return replace(state, cause=self.text)

    def tell(self) -> Text:
        return f"This is what destroyed the colony: {self.text}."


class RevealCause(Command[Mission], frozen=True):
    """Tell the truth about the colony, once the living have dug deep enough. It is told once."""

    text: Annotated[Passage, ask("What silenced Mars?")]

    button = "Reveal what destroyed the colony"
    refusal = "The dead reveal the cause once in a game."
    action_kind = Kind.EXTRA
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Mission]) -> None:
        play.emit(CauseRevealed(self.text))


class ProposeOutcome(Command[Mission], frozen=True, tag="propose_ending"):
    """Ask to end with the survivors home or stranded. Play goes on unless everyone agrees."""

    outcome: Annotated[Result, ask("What becomes of the survivors?")]

    button = "Propose to end the game"
    refusal = "An ending is proposed after the crash, one at a time."
    action_kind = Kind.EXTRA
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Mission]) -> None:
        fate = "on their way home" if self.outcome is Result.WENT_HOME else "stranded"
        ballot.propose(play, self.outcome.value, f"Shall it end here, with the survivors {fate}?")
