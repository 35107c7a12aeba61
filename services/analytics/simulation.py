"""Bots play seeded games through the real rules, in memory, and are counted as stored games are."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from typing import Any, Literal

import msgspec

from domain.core import Kind, Value
from projections.analytics.columns import Cell
from projections.analytics.counting import row_of, tally_ended
from projections.analytics.tally import Tally
from services import catalogue
from services.background import policy
from services.conformance.chained import ChainedSandbox
from services.log.export import write_export
from services.sandbox import MILLISECONDS_A_MOVE, MOST_MOVES, Sandbox

_MOST_IN_A_LOT = 25

Policy = Literal["random", "purposeful"]


class Counted(Value, frozen=True):
    """Some ended games: their tally, and a row for each."""

    tally: Tally
    rows: list[dict[str, Cell]]


class Trial(Value, frozen=True):
    """A setup to play many times. Game `n` of it is always the same game, wherever it is played.

    Trials that share a seed share each game's chance.
    """

    game: str
    seats: int
    options: dict[str, Any]
    seed: str
    policy: Policy = "random"

    def sandbox(self, number: int, *, keeps_log: bool = False) -> Sandbox:
        id = sha256(msgspec.json.encode([self, number], order="sorted")).hexdigest()[:32]
        kind = ChainedSandbox if keeps_log else Sandbox
        rules, seed = catalogue.load(self.game), f"{self.seed}:{number}"
        return kind(rules, self.seats, self.options, seed, id=id)

    def played(self, number: int, *, keeps_log: bool = False) -> Sandbox:
        try:
            sandbox = self.sandbox(number, keeps_log=keeps_log)
            if self.policy == "purposeful":
                play_with_purpose(sandbox)
            else:
                sandbox.play_out(Kind.GAME, Kind.EXTRA)
        except Exception as error:
            error.add_note(f"It happened in the sandbox with seed '{self.seed}:{number}'.")
            raise
        return sandbox


def play_with_purpose(sandbox: Sandbox) -> None:
    """Plays to the end as the bots at a real table choose."""
    for _ in range(MOST_MOVES):
        if sandbox.session.now.status == "ended":
            return
        moves = sandbox.moves(Kind.GAME, Kind.EXTRA)
        sandbox.send(*policy.choose(sandbox.session, moves, sandbox.random))
        sandbox.wait(MILLISECONDS_A_MOVE)
    raise RuntimeError(f"The game did not end in {MOST_MOVES} moves")


class _Lot(Value, frozen=True):
    """One process's share of a trial at a time."""

    trial: Trial
    numbers: range
    exports: Path | None

    def play(self) -> Counted:
        counted = Counted(Tally(), [])
        for number in self.numbers:
            sandbox = self.trial.played(number, keeps_log=self.exports is not None)
            session = sandbox.session
            row = row_of(session, is_simulated=True)
            counted.tally.update(tally_ended(session, row))
            counted.rows.append({"session": session.id, **row})
            if self.exports and isinstance(sandbox, ChainedSandbox):
                file = self.exports / f"{self.trial.game}-{session.id}.json"
                file.write_bytes(write_export(sandbox.export()))
        return counted


def simulate(
    trials: Sequence[Trial], sessions: int, workers: int, exports: Path | None = None
) -> Iterator[Counted]:
    """Plays each trial so many times. The order is the same with any number of workers."""
    size = min(_MOST_IN_A_LOT, ceil(sessions / workers))
    lots = [
        _Lot(trial, range(sessions)[first : first + size], exports)
        for trial in trials
        for first in range(0, sessions, size)
    ]
    if (workers := min(workers, len(lots))) == 1:
        yield from map(_Lot.play, lots)
        return
    # A fork is unsafe beside a progress bar's thread. Ctrl-C is for the parent alone to answer.
    ignoring_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, ignoring_interrupts)
    try:
        yield from pool.map(_Lot.play, lots)
    finally:
        pool.shutdown(cancel_futures=True)
