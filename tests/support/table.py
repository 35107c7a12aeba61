"""A game on the bench: commands as a client sends them, and chance that a test can script."""

import json
from collections import deque

import msgspec
import pytest

from domain import games
from domain.core import Kind, replace
from domain.core.chance import Chance
from domain.core.command import tag_of
from domain.core.refusal import Refusal
from domain.table.examples import example_of
from projections.events import event_json
from projections.view import view_json, view_of
from projections.viewer import Viewer
from projections.words import fill, fill_json
from services.sandbox import MOST_MOVES, Sandbox


class Script(Chance):
    """Gives the scripted faces or cards in order, and seeded ones when they run out."""

    def __init__(self, seed, results):
        super().__init__(str(seed), (), 0)
        self.results = deque(results)

    def choose(self, options):
        if not self.results:
            return super().choose(options)
        result = self.results.popleft()
        assert result in options, f"the script's {result!r} is not among {options}"
        return options.index(result)


class Table:
    """A started game. `chance` scripts whatever the start itself rolls or draws."""

    def __init__(self, slug, seats, *, seed=0, chance=(), **options):
        self._script = Script(seed, chance)
        self.sandbox = Sandbox(games.load(slug), seats, options, seed, self._script)
        self.session = self.sandbox.session

    @property
    def state(self):
        return self.session.now.game

    @property
    def outcome(self):
        return self.view()["outcome"]

    def script(self, *results):
        """The next faces rolled or cards drawn. The next `send` must use them all."""
        self._script.results.extend(results)
        return self

    def arrange(self, **fields):
        """Sets up a position directly. The log no longer folds to it."""
        self.session.now = replace(self.session.now, game=replace(self.state, **fields))
        return self

    def send(self, sender, type, /, **fields):
        """Sends a command, and gives its events. A needed field left out comes from an example."""
        entries = self.sandbox.send(sender, self._command(sender, type, fields))
        assert not self._script.results, f"{type} did not use {list(self._script.results)}"
        return [entry.event for entry in entries]

    def refused(self, sender, type, /, **fields):
        """Sends a command that must be refused, and gives the reason."""
        with pytest.raises((Refusal, msgspec.ValidationError)) as refusal:
            self.sandbox.send(sender, self._command(sender, type, fields))
        # Or a misspelt test would pass.
        assert "unknown field" not in str(refusal.value)
        assert "missing required field" not in str(refusal.value)
        assert "$.type" not in str(refusal.value)
        return str(refusal.value)

    def vote(self, choices="yes"):
        """Casts the newest ballot's votes: one choice for all, or a choice for each seat."""
        ballot = (self.session.now.table.ballots or self.state.ballots)[-1]
        if not isinstance(choices, dict):
            choices = dict.fromkeys(ballot.waiting, choices)
        events = []
        for seat, choice in choices.items():
            command = self._command(seat, "vote", {"ballot": ballot.id, "choice": choice})
            events += [entry.event for entry in self.sandbox.send(seat, command)]
        assert not self._script.results, f"the vote did not use {list(self._script.results)}"
        return events

    def wait(self, seconds):
        self.sandbox.wait(round(seconds * 1000))

    def play_until(self, reached):
        """Bots send `game` actions until the state is as wanted."""
        while not reached(self.state):
            assert not self.state.result, "the game ended first"
            self.sandbox.move(Kind.GAME)
        return self

    def play_out(self):
        self.sandbox.play_out()
        return self

    def states(self):
        """Bots play to the end, `extra` actions too. Yields the state after each command."""
        for _ in range(MOST_MOVES):
            if self.state.result:
                return
            self.sandbox.move(Kind.GAME, Kind.EXTRA)
            yield self.state
        pytest.fail("the game did not end")

    def offered(self, seat):
        """The types of the seat's `game` and `extra` actions."""
        offers = self.session.offers(seat)
        return {tag_of(offer.command) for offer in offers if offer.kind is not Kind.TABLE}

    def view(self, seat=None, *, at=None, open=False):
        view = view_of(self.session, Viewer(seat, open), self.sandbox.now, at)
        return json.loads(fill_json(view_json(self.session, view), self.sandbox.words))

    def events(self, seat=None, *, open=False):
        told = (
            event_json(entry, self.session, Viewer(seat, open)) for entry in self.session.entries
        )
        return [json.loads(fill_json(event, self.sandbox.words)) for event in told]

    def told(self, seat=None):
        """Every sentence so far, one to a line, as this seat or a watcher reads them."""
        return "\n".join(event["text"] for event in self.events(seat))

    def words(self, prose):
        """The text behind a piece of prose in the state."""
        return fill(prose, self.sandbox.words)

    def known_to(self, seat):
        """All that a viewer is given, to compare across games that differ in a secret."""
        return self.view(seat), self.events(seat)

    def _command(self, seat, type, fields):
        decode = self.session.vocabulary.from_a_seat.decode
        body = {**self._needed(seat, type), "type": type, **fields}
        return decode(msgspec.json.encode(body))

    def _needed(self, seat, type):
        command = self.session.vocabulary.commands[type]
        offers = [offer for offer in self.session.offers(seat) if offer.command is command]
        if not offers:
            return {}
        example = msgspec.to_builtins(example_of(offers[0], self.session, self.sandbox.random))
        return {name: example[name] for name in offers[0].schema()["required"]}
