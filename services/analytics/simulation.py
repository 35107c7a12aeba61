"""Bots play seeded games through the real rules, in memory, and are counted as stored games are."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from multiprocessing import get_context
from typing import Any

from domain.core import Kind, Value
from projections.analytics.counting import tally_ended
from projections.analytics.report import GameAnalytics, Lag, report
from projections.analytics.tally import Tally
from services import catalogue
from services.sandbox import Sandbox

_MOST_IN_A_LOT = 25


class Trial(Value, frozen=True):
    """A setup to play many times. Game `n` of it is always the same game, wherever it is played."""

    game: str
    seats: int
    options: dict[str, Any]
    seed: str

    def sandbox(self, number: int) -> Sandbox:
        return Sandbox(catalogue.load(self.game), self.seats, self.options, f"{self.seed}:{number}")

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            try:
                session = self.sandbox(number).play_out(Kind.GAME, Kind.EXTRA)
            except Exception as error:
                error.add_note(f"It happened in the sandbox with seed '{self.seed}:{number}'.")
                raise
            tally.update(tally_ended(session, is_simulated=True))
        return tally


def simulate(
    trial: Trial, sessions: int, workers: int, advance: Callable[[int], None] = lambda _: None
) -> GameAnalytics:
    size = min(_MOST_IN_A_LOT, ceil(sessions / workers))
    lots = [range(sessions)[first : first + size] for first in range(0, sessions, size)]
    total = Tally()
    for lot, tally in zip(lots, _played(trial, lots, min(workers, len(lots))), strict=True):
        total.update(tally)
        advance(len(lot))
    return report(catalogue.load(trial.game), total, Lag())


def _played(trial: Trial, lots: list[range], workers: int) -> Iterator[Tally]:
    if workers == 1:
        yield from map(trial.play, lots)
        return
    # A fork is unsafe beside a progress bar's thread. Ctrl-C is for the parent alone to answer.
    ignoring_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, ignoring_interrupts)
    try:
        yield from pool.map(trial.play, lots)
    finally:
        pool.shutdown(cancel_futures=True)
