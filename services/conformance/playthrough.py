"""One whole game played by bots, kept so that many checks can read it."""

from functools import cached_property
from itertools import cycle
from typing import Any

from domain.core import Command, Game, Kind
from domain.core.offer import find_offer
from domain.core.refusal import Refusal
from domain.table.history import Moment
from domain.table.session import Session
from projections.events import put_into_words
from projections.viewer import Viewer
from services.conformance.chained import ChainedSandbox
from services.conformance.probes import near_misses, refusal_by
from services.conformance.setups import Setup
from services.conformance.shown import Json, shown_events, shown_view
from services.sandbox import Sandbox

MOST_MOVES = 5_000
_ALL_OF_THE_FIRST = 60
_THEN_EVERY = 5


class Unplayable(Exception):
    """The bots cannot bring the game to an end."""


class Position:
    """The table between two commands, and the seat that looks at it. None is a watcher."""

    def __init__(self, played: "Playthrough", viewer: int | None) -> None:
        self.viewer = viewer
        self.session: Session = played.session.snapshot()
        self.state: Any = self.session.now.game
        self.now = played.sandbox.now
        self.words = played.sandbox.words
        self._sent = [*played.last_sent.values()]

    @cached_property
    def view(self) -> Json:
        return shown_view(self.session, Viewer(self.viewer), self.words, self.now)

    @cached_property
    def out_of_turn(self) -> list[tuple[Command[Any], Refusal | None]]:
        """Commands that were right for some seat earlier and are not offered to this one now,
        each with its refusal, or None if it was accepted."""
        if self.viewer is None or self.state.result:
            return []
        offered = {offer.command for offer in self.session.offers(self.viewer)}
        return [(each, self._refusal(each)) for each in self._sent if type(each) not in offered]

    @cached_property
    def wrong_choices(self) -> list[tuple[Command[Any], str]]:
        """Commands that are offered to this seat, each with a field wrong, and their refusals."""
        if self.viewer is None:
            return []
        offers = list(self.session.game_offers(self.session.now, self.viewer))
        offered = {offer.command for offer in offers}
        misses = (
            miss for each in self._sent if type(each) in offered for miss in near_misses(each)
        )
        return [(each, why) for each in misses if (why := refusal_by(find_offer, offers, each))]

    def _refusal(self, command: Command[Any]) -> Refusal | None:
        try:
            self.session.decide(self.viewer, command, self.now)
        except Refusal as refusal:
            put_into_words(refusal, self.session, self.words)
            return refusal.with_traceback(None)
        return None


class Playthrough:
    """The same seed and setup always give the same game."""

    sandbox: ChainedSandbox
    session: Session

    def __init__(self, rules: Game[Any], setup: Setup, seed: int) -> None:
        self.rules, self.setup, self.seed = rules, setup, seed
        self.moments: list[Moment] = []
        """After the start, and after each move."""
        self.positions: list[Position] = []
        """A sample of the moments, seen by each seat and a watcher in turn."""
        self.last_sent: dict[type, Command[Any]] = {}
        self.error: Exception | None = None
        """What stopped the game short of its end."""
        try:
            self._play()
        except Exception as error:
            self.error = error

    def __str__(self) -> str:
        return f"seed {self.seed} ({self.setup})"

    @property
    def state(self) -> Any:
        return self.session.now.game

    @cached_property
    def events(self) -> dict[Viewer, list[Json]]:
        """The log as told to a watcher, to the last seat, and with every secret open."""
        viewers = (Viewer(), Viewer(self.setup.seats - 1), Viewer(0, open=True))
        return {each: shown_events(self.session, each, self.sandbox.words) for each in viewers}

    def _play(self) -> None:
        self.sandbox = ChainedSandbox(self.rules, *self.setup, self.seed)
        self.session = self.sandbox.session
        viewers = cycle([*range(self.setup.seats), None])
        for move in range(MOST_MOVES):
            self.moments.append(self.session.now)
            if self.state.result:
                self.positions += [Position(self, None), Position(self, self.setup.seats - 1)]
                return
            if move < _ALL_OF_THE_FIRST or move % _THEN_EVERY == 0:
                self.positions.append(Position(self, next(viewers)))
            self._move()
        raise Unplayable(f"After {MOST_MOVES:,} moves it is still in {self.state.phase}.")

    def _move(self) -> None:
        if not self.sandbox.moves(Kind.GAME):
            raise Unplayable(f"It stalls in {self.state.phase}: no seat has a `game` action.")
        entries = self.sandbox.move(Kind.GAME, Kind.EXTRA)
        if not entries:
            raise Unplayable(f"A command in {self.state.phase} caused no event.")
        if command := entries[0].command:
            self.last_sent[type(command)] = command


def half_played(played: Playthrough) -> Sandbox:
    """A fresh game of the same seed, stopped half way, for a check to send its own commands to."""
    sandbox = Sandbox(played.rules, *played.setup, played.seed)
    for _ in range(len(played.moments) // 2):
        if sandbox.session.now.status == "playing":
            sandbox.move(Kind.GAME, Kind.EXTRA)
    return sandbox
