"""How bots fare at a game, for a designer to set beside how people do."""

import pickle
import time
from collections.abc import AsyncGenerator, Iterable, Iterator
from typing import Any

from cachetools import LRUCache

from domain.core import Game
from projections.analytics.counting import row_of, tally_ended
from projections.analytics.report import GameAnalytics, Lag, report
from projections.analytics.tally import Tally
from services.analytics.simulation import Policy, Trial
from services.background.policy import has_aims
from services.heavy.queue import HeavyWork, Job

SESSIONS = 100
SEED = "0"
_GAMES_A_JOB = 5
"""Few, so that other heavy work gets its turns between them."""
_PATIENCE_SECONDS = 2
_JOBS_KEPT = 1_000


class Baselines:
    """The games are always the same ones, so each job's tally is kept."""

    def __init__(self, heavy: HeavyWork) -> None:
        self._heavy = heavy
        self._kept: LRUCache[tuple[Any, ...], bytes] = LRUCache(_JOBS_KEPT)

    async def of(self, rules: Game[Any], seats: int, policy: Policy) -> GameAnalytics:
        """The first games of `SESSIONS`, as many as there was time for. Asking again adds more."""
        total, deadline = Tally(), time.monotonic() + _PATIENCE_SECONDS
        for first in range(0, SESSIONS, _GAMES_A_JOB):
            job = (rules.about.slug, seats, policy if has_aims(rules) else "random", first)
            if job not in self._kept:
                if total and time.monotonic() > deadline:
                    break
                output = await self._heavy.run(Job(write_tally, _nothing, job, "simulation"))
                self._kept[job] = output.read(0, output.size)
                output.release()
            total.update(pickle.loads(self._kept[job]))
        return report(rules, total, Lag())


def write_tally(
    _inputs: Iterable[None], game: str, seats: int, policy: Policy, first: int
) -> Iterator[bytes]:
    trial, tally = Trial(game, seats, {}, SEED, policy), Tally()
    for number in range(first, first + _GAMES_A_JOB):
        session = trial.played(number).session
        tally.update(tally_ended(session, row_of(session, is_simulated=True)))
    yield pickle.dumps(tally)


async def _nothing() -> AsyncGenerator[None]:
    yield None
