from domain.core import GAME_MASTER, Game, Value
from domain.games.super_overtime import checks, declaring, line_up, scoring
from domain.games.super_overtime.about import ABOUT
from domain.games.super_overtime.aims import merit
from domain.games.super_overtime.board import board, box_score
from domain.games.super_overtime.guide import GUIDE, advice
from domain.games.super_overtime.lists import Team
from domain.games.super_overtime.offers import offers
from domain.games.super_overtime.samples import SAMPLES
from domain.games.super_overtime.state import Fate, Final, Record, Result
from domain.games.super_overtime.telling import telling
from domain.mechanics import dice, flow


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
    mechanics = (dice, flow)
    rule_modules = (checks, declaring, line_up, scoring)
    results = Result
    samples = SAMPLES
    merit = staticmethod(merit)
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(box_score)
    telling = staticmethod(telling)

    def fates(self, state: Final) -> dict[int, Fate]:
        return {
            place.seat: Fate.CHAMPION if place.team is state.winner else Fate.RUNNER_UP
            for place in state.places
            if state.winner and place.seat != GAME_MASTER
        }

    def measures(self, state: Final) -> Measures:
        figures = state.figures.values()
        return Measures(
            winner=state.winner,
            home_score=state.score.home,
            away_score=state.score.away,
            rounds=state.rounds,
            baskets=sum(each.baskets for each in figures),
            fouls=sum(each.fouls for each in figures),
            lead_changes=state.lead_changes,
            rerolls=state.rerolls,
            success_rate_with_powers=_success_rate([each.with_power for each in figures]),
            success_rate_without_powers=_success_rate([each.without_power for each in figures]),
        )


def _success_rate(records: list[Record]) -> int | None:
    tried = sum(each.tried for each in records)
    return round(100 * sum(each.made for each in records) / tried) if tried else None


GAME = Rules()
