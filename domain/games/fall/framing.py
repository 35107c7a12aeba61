"""Proposing a scene, opening it and cutting it."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Play, player, replace, saying
from domain.core.prose import Line, Passage, Text, ask
from domain.games.fall.state import CUT, SCENE, Fall, Phase
from domain.mechanics import ballot, flow, scenes


class ScenePitched(Event[Fall], frozen=True):
    """A seat suggested the next scene."""

    seat: int
    pitch: Line | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Fall) -> Fall:
        return replace(state, pitch=self.pitch)

    def tell(self) -> Text:
        return saying(f"{player(self.seat)} proposes a scene", self.pitch)


class ProposeScene(Command[Fall], frozen=True):
    """Suggest what the next scene is about. If everyone agrees, you open it."""

    pitch: Annotated[Line, ask("What is the scene about?")] | None = None

    button = "Propose a scene"
    refusal = "A scene is proposed between scenes, while no other proposal is open."

    def decide(self, play: Play[Fall]) -> None:
        play.emit(ScenePitched(play.seat, self.pitch))
        about = f" ({self.pitch})" if self.pitch else ""
        ballot.propose(play, SCENE, f"Shall {player(play.seat)}’s scene be played{about}?")


class FrameScene(Command[Fall], frozen=True):
    """Open your scene. Only the characters that you put in it can be called or recover."""

    cast: Annotated[tuple[int, ...], ask("Who is in it?")]
    text: Annotated[Passage, ask("Where are we, and how does it feel?")] | None = None

    button = "Frame the scene"
    refusal = "A scene is framed by its proposer, once everyone has said yes."

    def decide(self, play: Play[Fall]) -> None:
        pitch = play.state.pitch
        title = pitch and f"Scene {play.state.scenes + 1}: {pitch}"
        scenes.frame(play, self.text, self.cast, title=title)
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.SCENE)


class ProposeCut(Command[Fall], frozen=True):
    """Ask to end this scene. It goes on unless everyone agrees."""

    button = "Propose to cut the scene"
    refusal = "A scene cannot be cut while a call, a choice of card, a fate or a vote is open."
    bot_weight = 0.35
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Fall]) -> None:
        ballot.propose(play, CUT, "Shall the scene be cut?")
