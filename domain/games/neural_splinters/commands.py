from typing import Annotated

from msgspec import Meta

from domain.core import ENDING, Command, Line, Name, Passage, Play, ask, sentence
from domain.games.neural_splinters import events
from domain.games.neural_splinters.lists import Conceit, Sample
from domain.games.neural_splinters.state import (
    SCENARIO,
    Effect,
    Phase,
    Result,
    Reward,
    Scenario,
    Splinters,
)
from domain.mechanics import ballot, dice, flow, scenes
from domain.mechanics.lists import Own


class ProposeScenario(Command[Splinters], frozen=True):
    """Records the scenario that the table has talked over. It needs every other seat's yes."""

    system: Annotated[Sample | Own, ask("What kind of AI is it?")]
    purpose: Annotated[Line, ask("What was it built to do?")]
    fracture: Annotated[Line, ask("What broke it?")]
    creator: Annotated[Line, ask("How much does its creator know about that?")]
    neglect: Annotated[Line, ask("Why has nobody mended it?")]
    conceits: Annotated[tuple[Conceit | Own, ...], ask("Which values drive it, one to a fragment?")]
    success: Annotated[Line, ask("What would count as success?")] | None = None
    failure: Annotated[Line, ask("What would count as failure?")] | None = None
    warnings: Annotated[Line, ask("Should the table be warned of anything else?")] | None = None

    button = "Propose the scenario"
    refusal = "The game master proposes one scenario at a time, until one is agreed."

    def decide(self, play: Play[Splinters]) -> None:
        scenario = Scenario(
            self.system,
            self.warnings,
            self.purpose,
            self.fracture,
            self.creator,
            self.neglect,
            self.conceits,
            self.success,
            self.failure,
        )
        play.emit(events.ScenarioProposed(scenario))
        ballot.propose(play, SCENARIO, "Are you happy to play this scenario?")


class AddClauses(Command[Splinters], frozen=True):
    """Adds phrases that the AI can say. Send it as often as you like."""

    clauses: Annotated[
        tuple[Line, ...],
        Meta(min_length=1, max_length=20),
        ask("What did the AI need to say, when it was whole?"),
    ]

    refusal = "Clauses are added once the scenario is agreed, until every fragment has taken one."
    bot_weight = 10

    def decide(self, play: Play[Splinters]) -> None:
        play.emit(events.ClausesAdded(play.seat, self.clauses))


class CreateCharacter(Command[Splinters], frozen=True):
    """Takes a free conceit and a free clause for your fragment."""

    conceit: Annotated[int, ask("Which value is yours?")]
    clause: Annotated[int, ask("Which phrase have you kept?")]

    button = "Become a fragment"
    refusal = (
        "Each seat but the game master’s becomes one fragment, once there is a clause to take."
    )

    def decide(self, play: Play[Splinters]) -> None:
        name, text = play.state.free_conceits[self.conceit], play.state.stack[self.clause]
        play.emit(events.CharacterCreated(play.seat, self.conceit, name, self.clause, text))
        if not play.state.free_conceits:
            flow.start_phase(play, Phase.RUNNING)


class PresentSituation(Command[Splinters], frozen=True):
    """Tells what the AI meets next, in place of any situation that has had no roll."""

    text: Annotated[Passage, ask("What comes in through the AI’s senses?")] | None = None

    button = "Present a situation"
    refusal = "The game master presents a situation during play, while no reward is open."

    def decide(self, play: Play[Splinters]) -> None:
        scenes.frame(play, self.text, title=f"Situation {play.state.scenes + 1}")


class Respond(Command[Splinters], frozen=True):
    """Answers the situation with all or part of some clauses that you hold."""

    clauses: Annotated[tuple[int, ...], ask("Which of your clauses do you use?")]
    text: Annotated[Line, ask("If you use only parts of them, what comes out?")] | None = None

    refusal = "A fragment responds to a situation that has had no roll."

    def decide(self, play: Play[Splinters]) -> None:
        said = tuple(play.state.clauses[index].text for index in self.clauses)
        play.emit(events.Responded(play.seat, said, self.text))


class RollResponse(Command[Splinters], frozen=True):
    """Rolls for the response, as the fragment that gave most of it. A 6 earns a reward."""

    button = "Roll for the response"
    refusal = "A situation gets one roll, by a fragment that has responded to it."
    bot_weight = 0.7

    def decide(self, play: Play[Splinters]) -> None:
        play.emit(events.ResponseRolled(play.seat, dice.roll(play, "the response", seat=play.seat)))
        scenes.cut(play)


class Improvise(Command[Splinters], frozen=True):
    """Acts on your conceit where no clause fits, and rolls for what comes of it."""

    text: Annotated[Line, ask("What does your conceit move you to try?")] | None = None

    refusal = "A fragment improvises in a situation that has had no roll."
    bot_weight = 0.12

    def decide(self, play: Play[Splinters]) -> None:
        face = dice.roll(play, "improvising", seat=play.seat)
        play.emit(events.Improvised(play.seat, self.text, face, Effect.of(face)))
        scenes.cut(play)


class ChooseReward(Command[Splinters], frozen=True):
    """Chooses to recover a clause from the stack, to learn a new one, or neither."""

    reward: Annotated[Reward, ask("Do you reach back, or reach out?")]

    button = "Choose your reward"
    refusal = "A reward is chosen by the fragment that has just rolled a 6."

    def decide(self, play: Play[Splinters]) -> None:
        play.emit(events.RewardChosen(play.seat, self.reward))


class PickClause(Command[Splinters], frozen=True):
    """Hands a recovering fragment a clause from the stack. The first pick stands."""

    clause: Annotated[int, ask("Which clause comes back to them?")]

    button = "Pick their clause"
    refusal = "A recovered clause is picked by one of the other fragments."

    def decide(self, play: Play[Splinters]) -> None:
        claim, text = play.state.claim, play.state.stack[self.clause]
        assert claim
        play.emit(events.ClauseRecovered(claim.seat, play.seat, self.clause, text))


class WriteClause(Command[Splinters], frozen=True):
    """Writes a new clause for the fragment that chose to learn."""

    text: Annotated[Line, ask("What can it say now, that it never could?")]

    button = "Write their new clause"
    refusal = "The game master writes a clause when a fragment has chosen to learn."

    def decide(self, play: Play[Splinters]) -> None:
        assert play.state.claim
        play.emit(events.ClauseLearned(play.state.claim.seat, self.text))


class ProposeEnding(Command[Splinters], frozen=True):
    """Suggests that the scenario is complete, and how. It needs every other seat's yes."""

    outcome: Annotated[Result, ask("How has it turned out?")]

    button = "Propose an ending"
    refusal = "One ending is proposed at a time, once play has begun."

    def decide(self, play: Play[Splinters]) -> None:
        play.emit(events.EndingProposed(play.seat, self.outcome))
        ballot.propose(play, ENDING, f"{sentence(self.outcome.label)} Is that how it ends?")


class ReviewConceit(Command[Splinters], frozen=True):
    """Replaces your conceit, or keeps it if no new one is given."""

    conceit: Annotated[Name, ask("If something else drives you now, what is it?")] | None = None

    button = "Keep or change your conceit"
    refusal = "Each fragment reviews its conceit once, when an ending has been agreed."

    def decide(self, play: Play[Splinters]) -> None:
        seat = play.seat
        play.emit(
            events.ConceitChanged(seat, self.conceit) if self.conceit else events.ConceitKept(seat)
        )
        if all(each.reviewed for each in play.state.fragments.values()):
            assert play.state.proposed_ending
            flow.end(play, play.state.proposed_ending)
