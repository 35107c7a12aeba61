from domain.core import Beat, Event, Line, Name, Text, listing, player, put, replace, saying, who
from domain.games.neural_splinters.state import (
    REWARDED_ON,
    Attempt,
    Clause,
    Effect,
    Fragment,
    OpenReward,
    Result,
    Reward,
    Scenario,
    Splinters,
)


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


class Responded(Event[Splinters], frozen=True):
    """A fragment answered from its clauses. With no `text`, it said them whole."""

    seat: int
    clauses: tuple[Text, ...]
    text: Line | None

    def apply(self, state: Splinters) -> Splinters:
        return replace(state, responders=put(state.responders, self.seat, state.scenes))

    def tell(self) -> Text:
        if self.text is None:
            return f"{who(self.seat)}: {' '.join(f'{each}.' for each in self.clauses)}"
        sources = listing(f"“{each}”" for each in self.clauses)
        return f"{who(self.seat)}, drawing on {sources}: {self.text}."


class ResponseRolled(Event[Splinters], frozen=True):
    """The fragment that said most rolled for the response."""

    seat: int
    face: int

    @property
    def beat(self) -> Beat:
        return Beat.STORY if self.face == REWARDED_ON else Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        return state.after(Attempt(self.seat, self.face, None))

    def tell(self) -> Text:
        upshot = "which earns a reward" if self.face == REWARDED_ON else "and play goes on"
        return f"{who(self.seat)} rolls {self.face} for the response, {upshot}."


class Improvised(Event[Splinters], frozen=True):
    """A fragment had no fitting clause, so it acted on its conceit and rolled."""

    seat: int
    text: Line | None
    face: int
    effect: Effect

    @property
    def tension(self) -> int:
        return {Effect.COMPLICATION: 2, Effect.PROCEEDS: 0, Effect.CLEAN: -1}[self.effect]

    def apply(self, state: Splinters) -> Splinters:
        return state.after(Attempt(self.seat, self.face, self.effect))

    def tell(self) -> Text:
        reward = " The 6 also earns a reward." if self.face == REWARDED_ON else ""
        return (
            f"{saying(f'{who(self.seat)} improvises', self.text)} On a {self.face},"
            f" {self.effect.label}.{reward}"
        )


class RewardChosen(Event[Splinters], frozen=True):
    """A fragment that rolled a 6 chose what to do with it."""

    seat: int
    reward: Reward

    beat = Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        is_declined = self.reward is Reward.DECLINE
        return replace(state, claim=None if is_declined else OpenReward(self.seat, self.reward))

    def tell(self) -> Text:
        return f"{who(self.seat)} chooses to {self.reward.label}."


class ClauseRecovered(Event[Splinters], frozen=True):
    """Another fragment handed the roller a clause from the stack."""

    seat: int
    picker: int
    clause: int
    text: Text

    tension = -1

    def apply(self, state: Splinters) -> Splinters:
        return replace(state.handing(self.clause, self.seat, Reward.RECOVER), claim=None)

    def tell(self) -> Text:
        return f"With {who(self.picker)}’s help, {who(self.seat)} remembers: {self.text}."


class ClauseLearned(Event[Splinters], frozen=True):
    """The game master wrote the roller a new clause."""

    seat: int
    text: Line

    beat = Beat.TURNING_POINT

    def apply(self, state: Splinters) -> Splinters:
        clauses = (*state.clauses, Clause(self.text, self.seat, Reward.LEARN))
        return replace(state, clauses=clauses, claim=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} learns something that it was never taught: {self.text}."


class EndingProposed(Event[Splinters], frozen=True):
    """A seat suggested that the scenario is complete, and how."""

    seat: int
    outcome: Result

    beat = Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        return replace(state, proposed_ending=self.outcome)

    def tell(self) -> Text:
        return f"{player(self.seat)} proposes an ending: {self.outcome.label}"


class RewardLapsed(Event[Splinters], frozen=True):
    """The scenario ended with a reward still open."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        return replace(state, claim=None)

    def tell(self) -> Text:
        return f"It is too late for {who(self.seat)}’s reward."


class ConceitKept(Event[Splinters], frozen=True):
    """A fragment ended with the conceit that it began with."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        return state.reviewing(self.seat, None)

    def tell(self) -> Text:
        return f"{who(self.seat)} is still what it was."


class ConceitChanged(Event[Splinters], frozen=True):
    """A fragment ended with a new conceit."""

    seat: int
    conceit: Name

    beat = Beat.ENDING

    def apply(self, state: Splinters) -> Splinters:
        return state.reviewing(self.seat, self.conceit)

    def tell(self) -> Text:
        return f"What was {who(self.seat)} is now {self.conceit}."
