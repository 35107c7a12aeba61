from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import Annotated

from domain.core import Game, Value, Widget, labelled, plain_list, who
from domain.games.event_planning_in_zero_g import evening, planning
from domain.games.event_planning_in_zero_g.about import ABOUT
from domain.games.event_planning_in_zero_g.aims import merit
from domain.games.event_planning_in_zero_g.board import board, galaxy
from domain.games.event_planning_in_zero_g.guide import GUIDE, advice
from domain.games.event_planning_in_zero_g.offers import offers
from domain.games.event_planning_in_zero_g.samples import SAMPLES
from domain.games.event_planning_in_zero_g.state import Fate, Party, Plan, Result
from domain.games.event_planning_in_zero_g.telling import telling
from domain.mechanics import dice, flow, story


class Measures(Value, frozen=True):
    """The figures of one party. `mean_prep` is null when there was no Planner."""

    specialists: int
    had_planner: Annotated[bool, labelled("Had a Planner")]
    plans: Annotated[dict[Plan, int], labelled("Budgeted as {key}")]
    mean_prep: Annotated[float | None, labelled("Prep, on average")]
    problems: int


class Rules(Game[Party]):
    about = ABOUT
    mechanics = (dice, flow, story)
    rule_modules = (evening, planning)
    results = Result
    samples = SAMPLES
    merit = staticmethod(merit)
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def fates(self, state: Party) -> dict[int, Fate]:
        return {seat: state.fate(seat) for seat in state.everyone}

    def measures(self, state: Party) -> Measures:
        plans = Counter(state.plans.values())
        return Measures(
            specialists=len(state.specialists),
            had_planner=state.planner is not None,
            plans={plan: plans[plan] for plan in Plan},
            mean_prep=round(fmean(state.preps.values()), 3) if state.preps else None,
            problems=len(state.problems),
        )

    def keepsake(self, state: Party) -> Iterable[Widget]:
        if state.plans:
            yield plain_list(
                "The programme for the Gantrofax’s final moult",
                (
                    f"{state.roles[seat].label} by {who(seat)}: {plan.label}"
                    for seat, plan in state.plans.items()
                ),
            )
        yield from galaxy(state)


GAME = Rules()
