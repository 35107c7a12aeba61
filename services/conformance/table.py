"""A game for tests: commands as a client sends them, and chance that a test can script."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

import msgspec

from domain.core import Command, Event, Game, Kind, Text, replace
from domain.core.chance import Chance
from domain.core.command import tag_of
from domain.core.refusal import Refusal
from domain.table.examples import example_of
from projections.viewer import Viewer
from projections.words import fill
from services import catalogue
from services.conformance.shown import Json, shown_events, shown_view
from services.sandbox import MOST_MOVES, Sandbox

_MISSPELT = ("unknown field", "missing required field", "$.type")


class Script(Chance):
    """Gives the scripted faces or cards in order, and seeded ones when they run out."""

    def __init__(self, seed: int, results: Iterable[Any]) -> None:
        super().__init__(str(seed), (), 0)
        self.results = deque(results)

    def choose(self, options: Sequence[Any]) -> int:
        if not self.results:
            return super().choose(options)
        result = self.results.popleft()
        if result not in options:
            raise AssertionError(f"the script's {result!r} is not among {options}")
        return options.index(result)


class Table:
    """A started game. `chance` scripts whatever the start itself rolls or draws."""

    def __init__(
        self,
        game: str | Game[Any],
        seats: int,
        *,
        seed: int = 0,
        chance: Iterable[Any] = (),
        **options: Any,
    ) -> None:
        rules = catalogue.load(game) if isinstance(game, str) else game
        self._script = Script(seed, chance)
        self.sandbox = Sandbox(rules, seats, options, seed, self._script)
        self.session = self.sandbox.session

    @property
    def state(self) -> Any:
        return self.session.now.game

    @property
    def outcome(self) -> Any:
        return self.view()["outcome"]

    def script(self, *results: Any) -> Self:
        """The next faces rolled or cards drawn. The next `send` must use them all."""
        self._script.results.extend(results)
        return self

    def arrange(self, **fields: Any) -> Self:
        """Sets up a position directly. The log no longer folds to it."""
        self.session.tracker.now()
        self.session.now = replace(self.session.now, game=replace(self.state, **fields))
        self.session.tracker.now()
        return self

    def send(self, sender: int, type: str, /, **fields: Any) -> list[Event[Any]]:
        """Sends a command, and gives its events. A needed field left out comes from an example."""
        entries = self.sandbox.send(sender, self._command(sender, type, fields))
        self._check_script_used(type)
        return [entry.event for entry in entries]

    def refused(self, sender: int, type: str, /, **fields: Any) -> str:
        """Sends a command that must be refused, and gives the reason."""
        try:
            self.sandbox.send(sender, self._command(sender, type, fields))
        except (Refusal, msgspec.ValidationError) as refusal:
            if any(sign in str(refusal) for sign in _MISSPELT):
                raise AssertionError(f"the test is misspelt: {refusal}") from None
            return str(refusal)
        raise AssertionError(f"{type} was accepted")

    def vote(self, choices: int | str | Mapping[int, int | str] = "yes") -> list[Event[Any]]:
        """Casts the newest ballot's votes: one choice for all, or a choice for each seat."""
        ballot = (self.session.now.table.ballots or self.state.ballots)[-1]
        if not isinstance(choices, Mapping):
            choices = dict.fromkeys(ballot.waiting, choices)
        events = []
        for seat, choice in choices.items():
            command = self._command(seat, "vote", {"ballot": ballot.id, "choice": choice})
            events += [entry.event for entry in self.sandbox.send(seat, command)]
        self._check_script_used("the vote")
        return events

    def wait(self, seconds: float) -> None:
        self.sandbox.wait(round(seconds * 1000))

    def play_until(self, reached: Callable[[Any], object]) -> Self:
        """Bots send `game` actions until the state is as wanted."""
        while not reached(self.state):
            if self.state.result:
                raise AssertionError("the game ended first")
            self.sandbox.move(Kind.GAME)
        return self

    def play_out(self) -> Self:
        self.sandbox.play_out()
        return self

    def states(self) -> Iterator[Any]:
        """Bots play to the end, `extra` actions too. Yields the state after each command."""
        for _ in range(MOST_MOVES):
            if self.state.result:
                return
            self.sandbox.move(Kind.GAME, Kind.EXTRA)
            yield self.state
        raise AssertionError("the game did not end")

    def offered(self, seat: int) -> set[str]:
        """The types of the seat's `game` and `extra` actions."""
        offers = self.session.offers(seat)
        return {tag_of(offer.command) for offer in offers if offer.kind is not Kind.TABLE}

    def view(self, seat: int | None = None, *, at: int | None = None, open: bool = False) -> Json:
        return shown_view(
            self.session, Viewer(seat, open), self.sandbox.words, self.sandbox.now, at
        )

    def events(self, seat: int | None = None, *, open: bool = False) -> list[Json]:
        return shown_events(self.session, Viewer(seat, open), self.sandbox.words)

    def told(self, seat: int | None = None) -> str:
        """Every sentence so far, one to a line, as this seat or a watcher reads them."""
        return "\n".join(event["text"] for event in self.events(seat))

    def words(self, prose: Text) -> str:
        """The text behind a piece of prose in the state."""
        return fill(prose, self.sandbox.words)

    def known_to(self, seat: int | None) -> tuple[Json, list[Json]]:
        """All that a viewer is given, to compare across games that differ in a secret."""
        return self.view(seat), self.events(seat)

    def _check_script_used(self, by: str) -> None:
        if self._script.results:
            raise AssertionError(f"{by} did not use {list(self._script.results)}")

    def _command(self, seat: int, type: str, fields: Json) -> Command[Any]:
        decode = self.session.vocabulary.from_a_seat.decode
        body = {**self._needed(seat, type), "type": type, **fields}
        return decode(msgspec.json.encode(body))

    def _needed(self, seat: int, type: str) -> Json:
        command = self.session.vocabulary.commands[type]
        offers = [offer for offer in self.session.offers(seat) if offer.command is command]
        if not offers:
            return {}
        example = msgspec.to_builtins(example_of(offers[0], self.session, self.sandbox.random))
        return {name: example[name] for name in offers[0].schema()["required"]}
