from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, Widget, labelled
from domain.games.dead_planet import actions, consequences, crew, endings, projects
from domain.games.dead_planet.about import ABOUT
from domain.games.dead_planet.aims import merit
from domain.games.dead_planet.board import board, report
from domain.games.dead_planet.crew import StrawsDrawn
from domain.games.dead_planet.guide import GUIDE, advice
from domain.games.dead_planet.lists import Degree, Fate, Phase, Result
from domain.games.dead_planet.offers import offers
from domain.games.dead_planet.samples import SAMPLES
from domain.games.dead_planet.state import Mission, Straw
from domain.games.dead_planet.telling import telling
from domain.mechanics import ballot, clock, dice, flow


class Measures(Value, frozen=True):
    """The figures of one mission, with Actions counted by how well they went."""

    cause_revealed: bool
    actions: Annotated[dict[Degree, int], labelled("Actions by result: {key}")]
    resists: Annotated[int, labelled("Consequences resisted")]
    stress_taken: int
    hours_rested: int
    clocks_finished: int


class Rules(Game[Mission]):
    about = ABOUT
    mechanics = (ballot, clock, dice, flow)
    rule_modules = (actions, consequences, crew, endings, projects)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    merit = staticmethod(merit)
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Mission]) -> None:
        state = play.state
        if state.phase is Phase.CREW and len(state.crew) == state.seats:
            flow.start_phase(play, Phase.BONDS)
            flow.pass_turn(play, 0)
        elif state.phase is Phase.BONDS and all(mate.bonds for mate in state.crew.values()):
            flow.start_phase(play, Phase.DESCENT, chapter="The descent")
            short = play.pick(state.everyone)
            play.emit(StrawsDrawn(tuple(Straw(seat, seat == short) for seat in state.everyone)))
        elif state.phase is Phase.SURFACE and not state.living:
            ballot.withdraw(play)
            flow.end(play, Result.ALL_LOST)

    def react(self, play: Play[Mission], event: Event[Any]) -> None:
        if isinstance(event, ballot.BallotClosed) and event.carried:
            flow.end(play, Result(event.purpose))

    def odds(self, state: Mission, purpose: str) -> float:
        return 0.6 if state.cause else 0.05

    def pronouns(self, state: Mission) -> dict[int, Text]:
        return {seat: each.pronouns for seat, each in state.crew.items()}

    def fates(self, state: Mission) -> dict[int, Fate]:
        return {seat: state.crew[seat].fate for seat in state.everyone}

    def asked(self, state: Mission, waiting: Sequence[int]) -> Iterable[int]:
        if state.ballots:
            return state.ballots[0].waiting
        return waiting if state.phase is Phase.CREW else state.owing_symptom

    def measures(self, state: Mission) -> Measures:
        return Measures(
            cause_revealed=state.cause is not None,
            actions={degree: state.degrees.count(degree) for degree in Degree},
            resists=state.resists,
            stress_taken=state.stress_taken,
            hours_rested=state.hours_rested,
            clocks_finished=len(state.prospects) - len(state.open_clocks),
        )

    def keepsake(self, state: Mission) -> Iterable[Widget]:
        return report(state)


GAME = Rules()
