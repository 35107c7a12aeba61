"""The traveller, the first telling, and agreeing that a stage is finished."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Kind, Play, count, player, replace
from domain.core.prose import Line, Passage, Text, ask
from domain.games.truth_in_the_mirage.lists import GatewayPrompt, JourneyPrompt
from domain.games.truth_in_the_mirage.state import ADVANCE, Crossing, Onward, Part, Phase
from domain.mechanics import ballot, flow, story


def pass_on(play: Play[Crossing]) -> None:
    flow.pass_turn(play, play.state.left_of(play.seat))


class AnswerPrompt(Command[Crossing], frozen=True):
    """Answer one of six questions that make the traveller, whom you all share."""

    text: Annotated[Line, ask("How does the traveller answer? Give them no name.")]

    refusal = "The six Gateway questions are answered by turns."
    button = "Answer for the traveller"

    def decide(self, play: Play[Crossing]) -> None:
        prompt = play.state.gateway_prompt
        story.answer(play, prompt, prompt.label, self.text, Beat.SETTING)
        if len(play.state.answers) == len(GatewayPrompt):
            flow.start_phase(play, Phase.JOURNEY, chapter="The Journey")
        pass_on(play)


class PassageTold(Event[Crossing], frozen=True):
    """The seat in turn added a passage to the Journey."""

    seat: int
    prompt: JourneyPrompt | None
    text: Passage

    @property
    def tension(self) -> int:
        return -2 if self.prompt is JourneyPrompt.END else 1

    def apply(self, state: Crossing) -> Crossing:
        return state.retold(self.seat, (*state.story, Part(self.text, original=True)))

    def tell(self) -> Text:
        return f"{self.prompt.label} {self.text}." if self.prompt else f"{self.text}."


class Tell(Command[Crossing], frozen=True):
    """Tell the next part of the Journey, as “I”. Use what the others have said."""

    text: Annotated[Passage, ask("What happens next, in the traveller’s voice?")]
    prompt: (
        Annotated[JourneyPrompt, ask("Does it answer one of these prompts? It need not.")] | None
    ) = None

    button = "Tell a passage"
    refusal = (
        "The player whose turn it is adds to the Journey, while it has room and no vote is open."
    )

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(PassageTold(play.seat, self.prompt, self.text))
        pass_on(play)


class TurnDeclined(Event[Crossing], frozen=True):
    """The seat in turn passed."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Crossing) -> Crossing:
        return replace(state, turns=state.turns + 1)

    def tell(self) -> Text:
        return f"{player(self.seat)} passes."


class PassTurn(Command[Crossing], frozen=True):
    """Add nothing this time, and let the next player go."""

    button = "Pass"
    refusal = (
        "The player whose turn it is may pass in the Journey or a retelling, while no vote is open."
    )
    bot_weight = 0.1

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(TurnDeclined(play.seat))
        pass_on(play)


class IdeaOffered(Event[Crossing], frozen=True):
    """A seat chipped in, out of turn."""

    seat: int
    text: Line

    beat = Beat.BOOKKEEPING

    def apply(self, state: Crossing) -> Crossing:
        return state.crediting(self.seat)

    def tell(self) -> Text:
        return f"{player(self.seat)} suggests: {self.text}."


class Suggest(Command[Crossing], frozen=True):
    """Offer the teller an idea, or finish their thought. It stays their turn."""

    text: Annotated[Line, ask("What might they say?")]

    refusal = "Suggestions come from players out of turn, in the Journey or a retelling."
    action_kind = Kind.EXTRA
    bot_weight = 0.1
    bot_cue = Cue.DEED

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(IdeaOffered(play.seat, self.text))


class VersionFinished(Event[Crossing], frozen=True):
    """The table closed a telling, and the story as it stands was kept as a version."""

    number: int
    passages: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Crossing) -> Crossing:
        return replace(state, versions=(*state.versions, state.story), turns=0, changes=0)

    def tell(self) -> Text:
        return (
            f"Version {self.number} of the story is finished, in {count(self.passages, 'passage')}."
        )


class ProposeAdvance(Command[Crossing], frozen=True):
    """Ask to finish this stage and go on. It needs everyone’s yes."""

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
