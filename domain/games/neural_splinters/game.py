from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import ENDING, Event, Game, Play, Value, labelled
from domain.games.neural_splinters import review, setup, situations
from domain.games.neural_splinters.about import ABOUT
from domain.games.neural_splinters.aims import merit
from domain.games.neural_splinters.board import board, memory_dump
from domain.games.neural_splinters.guide import GUIDE, advice
from domain.games.neural_splinters.offers import offers
from domain.games.neural_splinters.samples import SAMPLES
from domain.games.neural_splinters.state import SCENARIO, Fate, Phase, Result, Reward, Splinters
from domain.games.neural_splinters.telling import telling
from domain.mechanics import ballot, dice, flow, scenes
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """The figures of one scenario. `improvised_percent` is a share of the rolls."""

    situations: int
    improvised_percent: Annotated[int, labelled("Percentage of rolls improvised")]
    complications: int
    clauses_recovered: int
    clauses_learned: int
    conceits_changed: int


class Rules(Game[Splinters]):
    about = ABOUT
    mechanics = (ballot, dice, flow, scenes)
    rule_modules = (review, setup, situations)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    merit = staticmethod(merit)
    keepsake = staticmethod(memory_dump)
    telling = staticmethod(telling)

    def react(self, play: Play[Splinters], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed) or not event.carried:
            return
        if event.purpose == SCENARIO:
            assert play.state.scenario
            play.emit(setup.ScenarioAgreed(play.state.scenario))
            flow.start_phase(play, Phase.CLAUSES)
        else:
            if play.state.claim:
                play.emit(review.RewardLapsed(play.state.claim.seat))
            scenes.cut(play)
            flow.start_phase(play, Phase.REVIEW)

    def odds(self, state: Splinters, purpose: str) -> float:
        return 0.8 if purpose == ENDING else 0.95

    def fates(self, state: Splinters) -> dict[int, Fate]:
        return {
            seat: Fate.CHANGED if each.new_conceit else Fate.UNCHANGED
            for seat, each in sorted(state.fragments.items())
        }

    def asked(self, state: Splinters, waiting: Sequence[int]) -> Iterable[int]:
        if state.ballots:
            return state.ballots[0].waiting
        return () if state.phase is Phase.RUNNING else waiting

    def measures(self, state: Splinters) -> Measures:
        improvised = sum(each.effect is not None for each in state.attempts)
        return Measures(
            situations=state.scenes,
            improvised_percent=round(100 * improvised / max(1, len(state.attempts))),
            complications=state.complications,
            clauses_recovered=state.gained(Reward.RECOVER),
            clauses_learned=state.gained(Reward.LEARN),
            conceits_changed=sum(bool(each.new_conceit) for each in state.fragments.values()),
        )


GAME = Rules()
