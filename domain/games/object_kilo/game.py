from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, labelled
from domain.games.object_kilo import stopping, working_week
from domain.games.object_kilo.about import ABOUT
from domain.games.object_kilo.board import board, personnel_files
from domain.games.object_kilo.guide import GUIDE, advice
from domain.games.object_kilo.lists import Sphere, Stress
from domain.games.object_kilo.offers import offers
from domain.games.object_kilo.samples import SAMPLES
from domain.games.object_kilo.state import Fate, ObjectKilo, Phase, Result
from domain.games.object_kilo.stopping import CycleBroken
from domain.games.object_kilo.telling import telling
from domain.games.object_kilo.working_week import AggravationNamed
from domain.mechanics import ballot, clock, dice, flow, scenes, story
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """The figures of one posting. Maps with numbers for keys are by scientist’s seat."""

    scenes: Annotated[dict[int, int], labelled("Scenes of {seat}")]
    quits: Annotated[dict[int, int], labelled("Times that {seat} checked all four boxes")]
    stress: dict[Stress, int]
    scenes_before_first_quit: Annotated[
        int | None, labelled("Scenes before anyone checked all four boxes")
    ]
    annoyances: dict[Sphere, int]


class Rules(Game[ObjectKilo]):
    about = ABOUT
    mechanics = (ballot, clock, dice, flow, scenes, story)
    rule_modules = (stopping, working_week)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(personnel_files)
    telling = staticmethod(telling)

    def objection_to_start(self, state: ObjectKilo) -> Text | None:
        if len(state.staff) + len(state.aggravation) != state.seats:
            return "Each Aggravation seat must be taken, and named only once."
        if len(state.staff) <= len(state.aggravation) and (state.seats, len(state.staff)) != (2, 1):
            return "The scientists must outnumber the Aggravation."
        return None

    def begin(self, play: Play[ObjectKilo]) -> None:
        play.emit(AggravationNamed(play.state.aggravation))

    def react(self, play: Play[ObjectKilo], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed) or not event.carried:
            return
        state = play.state
        attached = [
            f"scene {n}, {each.label}" for n, each in enumerate(state.behind_scenes, 1) if each
        ]
        if attached:
            flow.start_phase(play, state.phase, chapter="Declassified")
            play.emit(story.SecretRevealed(None, "What lay behind it all", "; ".join(attached)))
        if state.proposed:
            play.emit(CycleBroken(state.proposed))
        flow.end(play, Result.CYCLE_BROKEN if state.proposed else Result.FUN_RAN_OUT)

    def odds(self, state: ObjectKilo, purpose: str) -> float:
        return 0.7 if state.quits else 0.2

    def fates(self, state: ObjectKilo) -> dict[int, Fate]:
        free = state.proposed.seats if state.proposed else ()
        return {
            seat: Fate.BROKE_THE_CYCLE if seat in free else Fate.UNDER_CONTRACT
            for seat in state.staff
        }

    def measures(self, state: ObjectKilo) -> Measures:
        scientists = state.scientists
        stress = Counter(form for each in scientists.values() for form in each.stress)
        spheres = Counter(each.sphere for each in state.behind_scenes if each)
        return Measures(
            scenes={seat: each.scenes for seat, each in scientists.items()},
            quits={seat: each.quits for seat, each in scientists.items()},
            stress={form: stress[form] for form in Stress},
            scenes_before_first_quit=state.early_scenes if state.quits else None,
            annoyances={sphere: spheres[sphere] for sphere in Sphere},
        )

    def asked(self, state: ObjectKilo, waiting: Sequence[int]) -> Iterable[int]:
        if state.ballots:
            return state.ballots[0].waiting
        if state.phase is Phase.SETUP:
            return waiting
        # Checking a box is never owed, so it is the Aggravation that keeps the week moving.
        return state.quitting or [seat for seat in waiting if seat in state.aggravation][:1]


GAME = Rules()
