from typing import Annotated

from domain.core import Beat, Command, Line, Name, Passage, Play, Word, ask
from domain.games.you_were_never_really_here import events
from domain.games.you_were_never_really_here.lists import QUESTIONS, Prompt, Revelation
from domain.games.you_were_never_really_here.state import (
    CHAPTERS,
    Character,
    Haunting,
    Phase,
    Result,
    String,
    Tone,
)
from domain.games.you_were_never_really_here.turns import after_move
from domain.mechanics import ballot, dice, flow, scenes, story

EPILOGUE = "epilogue"


class CreateCharacter(Command[Haunting], frozen=True):
    """Makes one of the Haunted."""

    name: Annotated[Name, ask("What name do you answer to?")]
    look: Annotated[Line, ask("What do people see when they look at you?")]
    pronouns: Annotated[Name, ask("What are your pronouns?")]
    description: Annotated[tuple[Word, ...], ask("Which one or two words sum you up?")]

    button = "Create your character"
    refusal = "Each seat creates one of the Haunted."

    def decide(self, play: Play[Haunting]) -> None:
        character = Character(self.name, self.look, self.pronouns, self.description)
        play.emit(events.CharacterCreated(play.seat, character))


class TieString(Command[Haunting], frozen=True):
    """Ties a new string between two of the Haunted."""

    between: Annotated[tuple[int, ...], ask("Which two does it join?")]
    tone: Annotated[Tone, ask("Is it for better or for worse?")]
    summary: Annotated[Line, ask("What lies between them?")]

    button = "Tie a string"
    refusal = "A string is tied on your turn, at the start or after another seat’s scene."

    def decide(self, play: Play[Haunting]) -> None:
        string = String(tuple(sorted(self.between)), self.tone, self.summary)
        in_setup = play.state.phase is Phase.FIRST_STRINGS
        play.emit(events.StringTied(play.seat, play.state.strings_tied + 1, string, in_setup))
        after_move(play)


class TakePrompt(Command[Haunting], frozen=True):
    """Picks an open prompt for your scene, or rolls for one."""

    prompt: Annotated[Prompt, ask("Which prompt? The die decides, if left out.")] | None = None

    button = "Take a prompt"
    refusal = "The next leader takes a prompt, once every move after the last scene is made."

    def decide(self, play: Play[Haunting]) -> None:
        play.emit(events.PromptTaken(play.seat, self.prompt or _roll_prompt(play)))


def _roll_prompt(play: Play[Haunting]) -> Prompt:
    prompts, still_open = CHAPTERS[play.state.phase], play.state.open_prompts
    if len(still_open) == 1:
        return still_open[0]
    closed = [face for face, each in enumerate(prompts, 1) if each not in still_open]
    return prompts[
        dice.roll(play, "a prompt", seat=play.seat, sides=len(prompts), rerolling=closed) - 1
    ]


class FrameScene(Command[Haunting], frozen=True):
    """Opens the scene for your prompt."""

    cast: Annotated[tuple[int, ...], ask("Who is there? Include yourself.")]
    ghost_appears: Annotated[bool, ask("Does the Ghost show itself?")] = False
    text: Annotated[Passage, ask("Where are you, and what is not quite right?")] | None = None

    button = "Frame the scene"
    refusal = "The leader frames one scene, after taking a prompt."

    def decide(self, play: Play[Haunting]) -> None:
        state = play.state
        assert state.prompt
        scenes.frame(play, self.text, self.cast, title=f"{state.phase.label}: {state.prompt.label}")
        if self.ghost_appears:
            play.emit(events.GhostAppeared())


class EndScene(TieString, frozen=True):
    """Ends your scene, crosses off its prompt and ties a new string between two of its cast."""

    answer: Annotated[Passage, ask("What answer did the scene give to its prompt?")] | None = None

    button = "End the scene, and tie a string"
    refusal = "Only its leader ends a scene."

    def decide(self, play: Play[Haunting]) -> None:
        prompt, scene = play.state.prompt, play.state.scene
        assert prompt
        assert scene
        story.answer(play, prompt, QUESTIONS[prompt], self.answer)
        scenes.cut(play)
        play.emit(events.PromptCrossedOff(prompt, scene.cast))
        super().decide(play)


_REMOVING = "on your turn after a scene, while there is a clue and nobody is down to one string."


class CutString(Command[Haunting], frozen=True):
    """Cuts one string between two of the last scene's cast."""

    string: Annotated[int, ask("Which string?")]
    text: Annotated[Line, ask("What ended it?")] | None = None

    button = "Cut a string"
    refusal = f"A string is cut {_REMOVING}"
    bot_weight = 0.6

    def decide(self, play: Play[Haunting]) -> None:
        play.emit(
            events.StringCut(play.seat, self.string, play.state.web.strings[self.string], self.text)
        )
        after_move(play)


class AddClue(Command[Haunting], frozen=True):
    """Pins up something from the last scene as a lead."""

    clue: Annotated[Line, ask("What in that scene deserves a second look?")]

    button = "Add a clue"
    refusal = "A clue is added on your turn after another seat’s scene."

    def decide(self, play: Play[Haunting]) -> None:
        play.emit(events.ClueAdded(play.seat, play.state.clues_added + 1, self.clue))
        after_move(play)


class RemoveClue(Command[Haunting], frozen=True):
    """Takes down a lead that the last scene disproved."""

    clue: Annotated[int, ask("Which clue?")]
    text: Annotated[Line, ask("Why does it lead nowhere?")] | None = None

    button = "Remove a clue"
    refusal = f"A clue is removed {_REMOVING}"
    bot_weight = 0.4

    def decide(self, play: Play[Haunting]) -> None:
        play.emit(
            events.ClueRemoved(play.seat, self.clue, play.state.web.clues[self.clue], self.text)
        )
        after_move(play)


class AnswerPrompt(Command[Haunting], frozen=True):
    """Answers the open question of the Revelations."""

    question: Revelation
    text: Annotated[Passage, ask("What is the truth of it?")] | None = None

    refusal = "In the Revelations the living answer three questions, and then the Ghost three."

    def decide(self, play: Play[Haunting]) -> None:
        story.answer(play, self.question, self.question.label, self.text)
        if play.state.open_revelation is None:
            ballot.withdraw(play)
            play.emit(events.WebCleared(len(play.state.web.strings), len(play.state.web.clues)))
            flow.start_phase(play, Phase.EPILOGUE)


class TellEpilogue(Command[Haunting], frozen=True):
    """Tells what comes after the haunting."""

    text: (
        Annotated[Passage, ask("Who are the Haunted now, and where does life take them next?")]
        | None
    ) = None

    button = "Tell your epilogue"
    refusal = "Each seat tells one epilogue, after the Ghost’s last answer."

    def decide(self, play: Play[Haunting]) -> None:
        story.answer(play, EPILOGUE, "", self.text, Beat.ENDING)
        if len(story.answered(play.state, EPILOGUE)) == play.state.seats:
            flow.end(play, Result.GHOST_FOUND)
