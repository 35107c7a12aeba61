from typing import Annotated

from domain.core import Beat, Command, Kind, Line, Passage, Play, ask
from domain.games.truth_in_the_mirage import events
from domain.games.truth_in_the_mirage.lists import GatewayPrompt, JourneyPrompt, MiragePrompt
from domain.games.truth_in_the_mirage.state import ADVANCE, Crossing, Edit, Onward, Phase, Result
from domain.mechanics import ballot, flow, story


def _pass_on(play: Play[Crossing]) -> None:
    flow.pass_turn(play, play.state.left_of(play.seat))


class AnswerPrompt(Command[Crossing], frozen=True):
    """Answers the next of the six questions that make the traveller."""

    text: Annotated[Line, ask("How does the traveller answer? Give them no name.")]

    refusal = "The six Gateway questions are answered by turns."

    def decide(self, play: Play[Crossing]) -> None:
        prompt = play.state.gateway_prompt
        story.answer(play, prompt, prompt.label, self.text, Beat.SETTING)
        if len(play.state.answers) == len(GatewayPrompt):
            flow.start_phase(play, Phase.JOURNEY, chapter="The Journey")
        _pass_on(play)


class Tell(Command[Crossing], frozen=True):
    """Adds a passage to the Journey."""

    text: Annotated[Passage, ask("What happens next, in the traveller’s voice?")]
    prompt: Annotated[JourneyPrompt, ask("Does it answer one of these?")] | None = None

    button = "Tell a passage"
    refusal = "The seat in turn adds to the Journey, while it has room and no vote is open."

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(events.PassageTold(play.seat, self.prompt, self.text))
        _pass_on(play)


class PassTurn(Command[Crossing], frozen=True):
    """Lets the next seat go."""

    button = "Pass"
    refusal = "The seat in turn may pass in the Journey or a retelling, while no vote is open."
    bot_weight = 0.1

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(events.TurnDeclined(play.seat))
        _pass_on(play)


class Suggest(Command[Crossing], frozen=True):
    """Offers the teller an idea, or finishes their thought. The turn does not move."""

    text: Annotated[Line, ask("What might they say?")]

    refusal = "Suggestions come from seats out of turn, in the Journey or a retelling."
    action_kind = Kind.EXTRA
    bot_weight = 0.1

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(events.IdeaOffered(play.seat, self.text))


class ProposeAdvance(Command[Crossing], frozen=True):
    """Proposes that this stage is finished and, after a retelling, what comes next."""

    then: Annotated[Onward, ask("What comes next?")] | None = None

    button = "Propose to move on"
    refusal = (
        "A stage can close once it holds something and, if it goes by turns, all have had one."
    )

    def decide(self, play: Play[Crossing]) -> None:
        if self.then:
            ballot.propose(
                play, self.then.value, f"Shall we close this retelling, and {self.then.label}?"
            )
        else:
            ballot.propose(play, ADVANCE, f"Is {play.state.phase.label} complete?")


class DeclareHeart(Command[Crossing], frozen=True):
    """Says what the story means to you, and gives its moral."""

    moral: Annotated[Line, ask("In one sentence, unlike the others’, what is its lesson?")]
    meaning: Annotated[Passage, ask("Why does this story matter to you?")] | None = None

    button = "Declare your Heart"
    refusal = "Hearts are declared by turns, one each, before every retelling."

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(events.HeartDeclared(play.seat, self.meaning, self.moral))
        if len(play.state.hearts) % play.state.seats == 0:
            flow.start_phase(play, Phase.RETELLING)
        _pass_on(play)


class Retell(Command[Crossing], frozen=True):
    """Alters, adds or removes one passage, to bring out your Heart. Places count from 1."""

    edit: Edit
    passage: Annotated[int, ask("Which passage?")] | None = None
    text: Annotated[Passage, ask("How do you tell it?")] | None = None
    position: Annotated[int, ask("At which place in the story should it stand?")] | None = None

    refusal = "The seat in turn makes one edit in a retelling, while no vote is open."

    def decide(self, play: Play[Crossing]) -> None:
        position = None if self.edit is Edit.REMOVE else self.position or self.passage
        play.emit(events.StoryRevised(play.seat, self.edit, self.passage, position, self.text))
        _pass_on(play)


class PaintMirage(Command[Crossing], frozen=True):
    """Adds to the one image that sums up the story."""

    text: Annotated[Passage, ask("What do you see on the horizon? Broad shapes come first.")]
    prompt: Annotated[MiragePrompt, ask("Does it answer one of these?")] | None = None

    button = "Add to the Mirage"
    refusal = "The Mirage is described after the retellings, while it has room and no vote is open."

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(events.MiragePainted(play.seat, self.prompt, self.text))


class AddFinalDetail(Command[Crossing], frozen=True):
    """Adds your one last detail to the Mirage."""

    text: Annotated[Passage, ask("What does your Heart leave in the picture, large or small?")]

    refusal = "Final details are added by turns, one each, once the Mirage is complete."

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(
            events.FinalDetailAdded(play.seat, play.state.latest_hearts[play.seat], self.text)
        )
        if play.state.final_details == play.state.seats:
            flow.end(play, Result.MIRAGE_SEEN)
        else:
            _pass_on(play)
