"""Agreeing how it ends, and what each fragment has become."""

from typing import Annotated

from domain.core import ENDING, Beat, Command, Cue, Event, Name, Play, Text, ask, replace
from domain.core.sentences import player, sentence, who
from domain.games.neural_splinters.state import Result, Splinters
from domain.mechanics import ballot, flow


class EndingProposed(Event[Splinters], frozen=True):
    """A seat suggested that the scenario is complete, and how."""

    seat: int
    outcome: Result

    beat = Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        return replace(state, proposed_ending=self.outcome)

    def tell(self) -> Text:
        return f"{player(self.seat)} proposes an ending: {self.outcome.label}"


class ProposeEnding(Command[Splinters], frozen=True):
    """Say that the story has reached its end, and which. It goes on unless everyone agrees."""

    outcome: Annotated[Result, ask("How has it turned out?")]

    button = "Propose an ending"
    refusal = "One ending is proposed at a time, once play has begun."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Splinters]) -> None:
        play.emit(EndingProposed(play.seat, self.outcome))
        ballot.propose(play, ENDING, f"{sentence(self.outcome.label)} Is that how it ends?")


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


class ReviewConceit(Command[Splinters], frozen=True):
    """Name what drives your fragment now, or leave it blank if nothing has changed."""

    conceit: Annotated[Name, ask("If something else drives you now, what is it?")] | None = None

    button = "Keep or change your conceit"
    refusal = "Each fragment reviews its conceit once, when an ending has been agreed."

    def decide(self, play: Play[Splinters]) -> None:
        seat = play.seat
        play.emit(ConceitChanged(seat, self.conceit) if self.conceit else ConceitKept(seat))
        if all(each.reviewed for each in play.state.fragments.values()):
            assert play.state.proposed_ending
            flow.end(play, play.state.proposed_ending)
