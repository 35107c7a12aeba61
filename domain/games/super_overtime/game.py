from domain.core import (
    GAME_MASTER,
    Game,
    Value,
)
from domain.games.super_overtime.about import ABOUT
from domain.games.super_overtime.board import board, box_score
from domain.games.super_overtime.lists import Team
from domain.games.super_overtime.offers import offers
from domain.games.super_overtime.samples import SAMPLES
from domain.games.super_overtime.state import Fate, Final, Result


class Measures(Value, frozen=True):
    """The figures of one final. A success rate is a whole percentage, or null with no actions."""

    winner: Team | None
    home_score: int
    away_score: int
    rounds: int
    baskets: int
    fouls: int
    lead_changes: int
    rerolls: int
    success_rate_with_powers: int | None
    success_rate_without_powers: int | None


class Rules(Game[Final]):
    about = ABOUT
    results = Result
    samples = SAMPLES
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(box_score)

    def fates(self, state: Final) -> dict[int, Fate]:
        return {
            place.seat: Fate.CHAMPION if place.team is state.winner else Fate.RUNNER_UP
            for place in state.places
            if state.winner and place.seat != GAME_MASTER
        }

    def measures(self, state: Final) -> Measures:
        return Measures(
            winner=state.winner,
            home_score=state.score.home,
            away_score=state.score.away,
            rounds=state.rounds,
            baskets=len(state.baskets),
            fouls=len(state.fouls),
            lead_changes=state.lead_changes,
            rerolls=state.rerolls,
            success_rate_with_powers=_success_rate(state, power=True),
            success_rate_without_powers=_success_rate(state, power=False),
        )


def _success_rate(state: Final, *, power: bool) -> int | None:
    results = [each.succeeded for each in state.attempts if each.power == power]
    return round(100 * sum(results) / len(results)) if results else None


GAME = Rules()
