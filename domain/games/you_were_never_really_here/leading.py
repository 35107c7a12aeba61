"""Leading a scene, from taking its prompt to crossing it off."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Passage, Play, Text, ask, replace, who
from domain.games.you_were_never_really_here.lists import PROMPTS, STORED_PROMPTS, Prompt
from domain.games.you_were_never_really_here.state import CHAPTERS, Haunting
from domain.games.you_were_never_really_here.weaving import TieString
from domain.mechanics import dice, scenes, story


class PromptTaken(Event[Haunting], frozen=True):
    """The leader took an open prompt for the next scene."""

    seat: int
    prompt: Prompt

    beat = Beat.BOOKKEEPING

    def apply(self, state: Haunting) -> Haunting:
        return replace(state, prompt=self.prompt)

    def tell(self) -> Text:
        return f"{who(self.seat)} takes a prompt. {PROMPTS[self.prompt]}"


class TakePrompt(Command[Haunting], frozen=True):
    """Choose the strange happening that your scene is about, or let a die choose.

    The die is rolled until it finds one that has not been played.
    """

    prompt: Annotated[Prompt, ask("What happens in your scene?")] | None = None

    button = "Take a prompt"
    refusal = "The next leader takes a prompt, once every move after the last scene is made."

    def decide(self, play: Play[Haunting]) -> None:
        play.emit(PromptTaken(play.seat, self.prompt or _roll_prompt(play)))


def _roll_prompt(play: Play[Haunting]) -> Prompt:
    prompts, still_open = CHAPTERS[play.state.phase], play.state.open_prompts
    if len(still_open) == 1:
        return still_open[0]
    closed = [face for face, each in enumerate(prompts, 1) if each not in still_open]
    return prompts[
        dice.roll(play, "a prompt", seat=play.seat, sides=len(prompts), rerolling=closed) - 1
    ]


class GhostAppeared(Event[Haunting], frozen=True):
    """The Ghost is in the scene."""

    tension = 2

    def tell(self) -> Text:
        return "The Ghost makes itself felt."


class FrameScene(Command[Haunting], frozen=True):
    """Open your scene. Say who is there and where, and the others join in."""

    cast: Annotated[
        tuple[int, ...], ask("Who is there? Include yourself, and someone tied to you.")
    ]
    ghost_appears: Annotated[
        bool, ask("Is the Ghost glimpsed or heard? This is only story, and unmasks nobody.")
    ] = False
    text: Annotated[Passage, ask("Where are you, and what is not quite right?")] | None = None

    button = "Frame the scene"
    refusal = "The leader frames one scene, after taking a prompt."

    def decide(self, play: Play[Haunting]) -> None:
        state = play.state
        assert state.prompt
        scenes.frame(play, self.text, self.cast, title=f"{state.phase.label}: {state.prompt.label}")
        if self.ghost_appears:
            play.emit(GhostAppeared())


class PromptCrossedOff(Event[Haunting], frozen=True):
    """A prompt was played out, and its cast is open to everyone's moves."""

    prompt: Prompt
    cast: tuple[int, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Haunting) -> Haunting:
        return replace(
            state, prompt=None, crossed_off=(*state.crossed_off, self.prompt), cast=self.cast
        )

    def tell(self) -> Text:
        return "That prompt is crossed off."


class EndScene(TieString, frozen=True):
    """End your scene, and tie a new string between two who were in it."""

    answer: Annotated[Passage, ask("What answer did the scene give to its prompt?")] | None = None

    button = "End the scene, and tie a string"
    refusal = "Only its leader ends a scene."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Haunting]) -> None:
        prompt, scene = play.state.prompt, play.state.scene
        assert prompt
        assert scene
        story.answer(play, prompt, STORED_PROMPTS[prompt], self.answer)
        scenes.cut(play)
        play.emit(PromptCrossedOff(prompt, scene.cast))
        super().decide(play)
