from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import GAME_MASTER, Event, Game, Play, Text, Value, labelled
from domain.games.a_machine_larger_than_you import challenges, gears, service
from domain.games.a_machine_larger_than_you.about import ABOUT
from domain.games.a_machine_larger_than_you.aims import merit
from domain.games.a_machine_larger_than_you.board import board, dossier
from domain.games.a_machine_larger_than_you.guide import GUIDE, advice
from domain.games.a_machine_larger_than_you.lists import Proficiency
from domain.games.a_machine_larger_than_you.offers import offers
from domain.games.a_machine_larger_than_you.samples import SAMPLES
from domain.games.a_machine_larger_than_you.state import (
    BASE_TYRANNY,
    FULL_TYRANNY,
    TYRANNY,
    TYRANNY_AN_OFFICER,
    Fate,
    Machine,
    Phase,
    Result,
    Verdict,
    hope_of,
)
from domain.games.a_machine_larger_than_you.telling import telling
from domain.mechanics import ballot, clock, flow, scenes
from domain.mechanics.ballot import BallotClosed, BallotOpened
from domain.mechanics.clock import Clock, ClockStarted, ClockTicked


class Measures(Value, frozen=True):
    """The figures of one story. `final_hope` is by seat, and a lost Bond fled or was taken."""

    scenes: int
    challenges_by_rating: Annotated[dict[Proficiency, int], labelled("Challenges by rating: {key}")]
    challenges_by_result: Annotated[dict[Verdict, int], labelled("Challenges by result: {key}")]
    flourishes: int
    visits: Annotated[int, labelled("Visits to a Bond")]
    bonds_lost: Annotated[int, labelled("Bonds lost")]
    peak_tyranny: Annotated[int, labelled("Peak Tyranny")]
    final_hope: Annotated[dict[int, int], labelled("Final Hope of {seat}")]


class Rules(Game[Machine]):
    about = ABOUT
    mechanics = (ballot, clock, flow, scenes)
    rule_modules = (challenges, gears, service)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    merit = staticmethod(merit)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(dossier)
    telling = staticmethod(telling)

    def begin(self, play: Play[Machine]) -> None:
        clock.start(
            play,
            TYRANNY,
            Clock("Tyranny", _starting_tyranny(play.state), FULL_TYRANNY, least=1, peril=1),
        )

    def react(self, play: Play[Machine], event: Event[Any]) -> None:
        if isinstance(event, BallotClosed):
            challenges.count_round(play, event)

    def retell(self, event: Event[Any]) -> Text | None:
        match event:
            case BallotOpened():
                return event.terms.question
            case ClockStarted() | ClockTicked() | gears.GearsAdjusted():
                return gears.as_safety(event.tell())
        return None

    def fates(self, state: Machine) -> dict[int, Fate]:
        return {
            seat: Fate.UNBROKEN if seat in state.unbroken else Fate.BROKEN for seat in state.players
        }

    def measures(self, state: Machine) -> Measures:
        faced = state.challenges
        return Measures(
            scenes=state.scenes,
            challenges_by_rating={
                each: sum(it.proficiency is each for it in faced) for each in Proficiency
            },
            challenges_by_result={
                each: sum(it.verdict is each for it in faced) for each in Verdict
            },
            flourishes=sum(it.flourishes for it in faced),
            visits=state.visits,
            bonds_lost=sum(len(officer.lost) for officer in state.officers.values()),
            peak_tyranny=max(state.peak_tyranny, _starting_tyranny(state)),
            final_hope={seat: state.clocks[hope_of(seat)].value for seat in sorted(state.officers)},
        )

    def asked(self, state: Machine, waiting: Sequence[int]) -> Iterable[int]:
        if state.phase is Phase.ENLISTING or state.challenge:
            return waiting
        if state.phase is Phase.RESISTING and not state.scene and not state.wants:
            return state.unbroken
        return (GAME_MASTER,)


def _starting_tyranny(state: Machine) -> int:
    return BASE_TYRANNY + TYRANNY_AN_OFFICER * len(state.players)


GAME = Rules()
