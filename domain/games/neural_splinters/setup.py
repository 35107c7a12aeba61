"""The scenario, the clauses, and the fragments that take them."""

from typing import Annotated

from msgspec import Meta

from domain.core import Beat, Command, Event, Line, Play, Text, ask, listing, player, put, replace
from domain.games.neural_splinters.lists import Conceit, Sample
from domain.games.neural_splinters.state import (
    SCENARIO,
    Clause,
    Fragment,
    Phase,
    Scenario,
    Splinters,
)
from domain.mechanics import ballot, flow
from domain.mechanics.lists import Own


class ScenarioProposed(Event[Splinters], frozen=True):
    """The game master put a scenario to the table."""

    scenario: Scenario

    beat = Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        return replace(state, scenario=self.scenario)

    def tell(self) -> Text:
        warnings = self.scenario.content_warnings
        warning = f" It may touch on {warnings}." if warnings else ""
        return f"The game master proposes a scenario: {self.scenario.system.label}.{warning}"


class ProposeScenario(Command[Splinters], frozen=True):
    """Write up the broken AI that the table has talked over. Everyone must agree to play it."""

    system: Annotated[Sample | Own, ask("What kind of AI is it?")]
    purpose: Annotated[Line, ask("What was the AI built to do?")]
    fracture: Annotated[Line, ask("What broke it into fragments?")]
    creator: Annotated[Line, ask("How much does its creator know about the damage?")]
    neglect: Annotated[Line, ask("Why has nobody mended it?")]
    conceits: Annotated[
        tuple[Conceit | Own, ...],
        ask("Which guiding values drive it? Give a different one for each fragment."),
    ]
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
        play.emit(ScenarioProposed(scenario))
        ballot.propose(play, SCENARIO, "Are you happy to play this scenario?")


class ScenarioAgreed(Event[Splinters], frozen=True):
    """Everyone accepted the scenario."""

    scenario: Scenario

    beat = Beat.SETTING

    def tell(self) -> Text:
        return " ".join(f"{label}: {text}." for label, text in self.scenario.facts.items() if text)


class ClausesAdded(Event[Splinters], frozen=True):
    """A seat wrote some phrases that the AI can say."""

    seat: int
    clauses: tuple[Line, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        clauses = (*state.clauses, *map(Clause, self.clauses))
        writers = tuple(sorted({*state.clause_writers, self.seat}))
        return replace(state, clauses=clauses, clause_writers=writers)

    def tell(self) -> Text:
        return f"{player(self.seat)} writes {listing(f'“{each}”' for each in self.clauses)}."


class AddClauses(Command[Splinters], frozen=True):
    """Write stock phrases for the AI, such as “Please wait”.

    They will be nearly all that the fragments can say, so add plenty.
    """

    clauses: Annotated[
        tuple[Line, ...],
        Meta(min_length=1, max_length=20),
        ask("What did the AI need to say, when it was whole?"),
    ]

    refusal = "Clauses are added once the scenario is agreed, until every fragment has taken one."
    bot_weight = 10

    def decide(self, play: Play[Splinters]) -> None:
        play.emit(ClausesAdded(play.seat, self.clauses))


class CharacterCreated(Event[Splinters], frozen=True):
    """A fragment took a conceit, which gives it its `name`, and a first clause."""

    seat: int
    conceit: int
    name: Text
    clause: int
    text: Text

    beat = Beat.CAST

    def apply(self, state: Splinters) -> Splinters:
        state = replace(state, fragments=put(state.fragments, self.seat, Fragment(self.conceit)))
        return state.handing(self.clause, self.seat).named(self.seat, self.name)

    def tell(self) -> Text:
        return (
            f"{player(self.seat)} plays {self.name}, which has one thing left to say: {self.text}."
        )


class CreateCharacter(Command[Splinters], frozen=True):
    """Take one guiding value, and the one phrase that you can still say.

    Play starts when every fragment has, so add clauses first.
    """

    conceit: Annotated[int, ask("Which conceit, or guiding value, is yours?")]
    clause: Annotated[int, ask("Which phrase can you still say?")]

    button = "Become a fragment"
    refusal = (
        "Each seat but the game master’s becomes one fragment, once there is a clause to take."
    )

    def decide(self, play: Play[Splinters]) -> None:
        name, text = play.state.free_conceits[self.conceit], play.state.stack[self.clause]
        play.emit(CharacterCreated(play.seat, self.conceit, name, self.clause, text))
        if not play.state.free_conceits:
            flow.start_phase(play, Phase.RUNNING)
