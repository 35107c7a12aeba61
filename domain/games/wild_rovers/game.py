from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import ENDING, Event, Game, Play, Text, Value, labelled
from domain.games.wild_rovers import getting_lost, way_home
from domain.games.wild_rovers.about import ABOUT
from domain.games.wild_rovers.aims import merit
from domain.games.wild_rovers.board import board, keepsake
from domain.games.wild_rovers.guide import GUIDE, advice
from domain.games.wild_rovers.offers import offers
from domain.games.wild_rovers.samples import SAMPLES
from domain.games.wild_rovers.state import PLAN, Journey, Phase, Result
from domain.games.wild_rovers.telling import telling
from domain.games.wild_rovers.way_home import PlanRejected, overcome
from domain.mechanics import ballot, ending, flow, hat
from domain.mechanics.ballot import NO, BallotClosed


class Measures(Value, frozen=True):
    """`tricks` counts those used in each Trial, in the order of play."""

    trials_overcome: int
    plans_rejected: int
    tricks: Annotated[tuple[int, ...], labelled("Tricks used in a Trial", length="Trials faced")]
    treats_used: int


class Rules(Game[Journey]):
    about = ABOUT
    mechanics = (ballot, ending, flow, hat)
    rule_modules = (getting_lost, way_home)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    merit = staticmethod(merit)
    keepsake = staticmethod(keepsake)
    telling = staticmethod(telling)

    def objection_to_start(self, state: Journey) -> Text | None:
        return (
            None
            if state.owner in state.everyone
            else "The player picked as the owner is not at this table."
        )

    def settle(self, play: Play[Journey]) -> None:
        state = play.state
        if state.phase is Phase.CHARACTERS and len(state.names) == state.seats:
            flow.start_phase(play, Phase.WRITING)
        elif state.phase is Phase.WRITING and not state.owing_a_trial:
            flow.start_phase(play, Phase.OPENING)

    def react(self, play: Play[Journey], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.end(play, Result.STILL_LOST)
        elif isinstance(event, BallotClosed) and event.purpose == PLAN:
            if event.carried:
                overcome(play)
            else:
                play.emit(
                    PlanRejected(tuple(seat for seat, vote in event.choices.items() if vote == NO))
                )

    def odds(self, state: Journey, purpose: str) -> float:
        return 0.7 if purpose == PLAN else super().odds(state, purpose)

    def measures(self, state: Journey) -> Measures:
        return Measures(
            trials_overcome=sum(trial.overcome for trial in state.trials),
            plans_rejected=sum(trial.rejections for trial in state.trials),
            tricks=tuple(len(state.tricks_in(n + 1)) for n in range(len(state.trials))),
            treats_used=sum(treat.spent_on is not None for treat in state.treats),
        )

    def asked(self, state: Journey, waiting: Sequence[int]) -> Iterable[int]:
        if state.phase is not Phase.TRIAL or state.ballots:
            return waiting
        return [seat for seat in waiting if seat in state.hoarders]

    def question(self, purpose: str, stored: Text) -> Text:
        if purpose == ENDING:
            return "Shall we give up, and leave the dogs lost?"
        return "Would that plan get the dogs past this Trial?" if purpose == PLAN else stored


GAME = Rules()
