"""A session played in memory through the real rules, for simulation and for tests."""

from collections.abc import Mapping
from itertools import repeat
from random import Random
from typing import Any

import msgspec

from domain.core import Command, Game, Kind, Offer, Prose
from domain.core.chance import Chance
from domain.core.prose import seal
from domain.core.refusal import Refusal
from domain.table import expiry, lobby
from domain.table.editing import Amend
from domain.table.examples import example_of
from domain.table.history import Entry
from domain.table.play import Decision
from domain.table.session import Session
from projections.events import put_into_words
from projections.shown_words import ShownWords
from services.background.due_work import next_work

EPOCH = 1_767_225_600_000
MILLISECONDS_A_MOVE = 500
MOST_MOVES = 20_000


class Sandbox:
    """A started game. The same seed gives the same chance, choices and words."""

    def __init__(
        self,
        rules: Game[Any],
        seats: int,
        options: Mapping[str, Any] | None = None,
        seed: object = 0,
        chance: Chance | None = None,
        id: str | None = None,
    ) -> None:
        self.random = Random(f"choices:{seed}")
        self._salts = Random(f"salts:{seed}")
        drawn = self._salt()
        self.session = Session(id or drawn, rules, self._salt() + self._salt())
        self.words = ShownWords()
        self.salts: dict[str, str] = {}
        self.now = EPOCH
        self.chance = chance
        vocabulary = self.session.vocabulary
        chosen = msgspec.convert(options or {}, vocabulary.options)
        self.send(None, vocabulary.open(Prose("Player 1"), options=chosen))
        for number in range(2, seats + 1):
            self.send(None, lobby.Join(Prose(f"Player {number}")))
        self.send(0, lobby.Start())

    def send(
        self, seat: int | None, command: Command[Any], *, is_services: bool = False
    ) -> list[Entry]:
        if isinstance(command, Amend) and seat is not None:
            command.check_fits(self.session, seat)
        sealed, written = seal(command, self._salt)
        before, was_deleted = self.session.version, self.session.now.table.deleted
        try:
            self.record(
                self.session.decide(seat, sealed, self.now, self.chance, is_services=is_services)
            )
        except Refusal as refusal:
            put_into_words(refusal, self.session, self.words)
            raise
        self.words.update((each.digest, each.text) for each in written)
        self.salts.update((each.digest, each.salt) for each in written)
        for digest in self.session.now.table.deleted - was_deleted:
            self.words.pop(digest, None)
        self.words.follow(self.session)
        return self.session.entries[before:]

    def record(self, decision: Decision) -> None:
        self.session.record(decision, repeat(""))

    def wait(self, milliseconds: int) -> None:
        """Lets time pass, and timers run out."""
        until = self.now + milliseconds
        while (due := expiry.next_timer(self.session.now)) and due.deadline <= until:
            self.now = max(self.now, due.deadline)
            self.send(None, expiry.ExpireTimer(due.id))
        self.now = until

    def do_due_work(self, bot_pace: int = 1) -> list[Entry]:
        """Skips ahead to the next timer, deadline or bot's move, and gives its events, if any."""
        work = next_work(self.session, bot_pace)
        if work is None:
            return []
        self.now = max(self.now, work.at)
        return self.send(work.seat, work.command, is_services=True)

    def moves(self, *kinds: Kind) -> list[tuple[int, Offer]]:
        """Every seat's offers of these kinds in the game."""
        moment = self.session.now
        return [
            (seat, offer)
            for seat in range(len(moment.table.seats))
            for offer in self.session.game_offers(moment, seat)
            if offer.kind in kinds and not offer.is_empty
        ]

    def move(self, *kinds: Kind) -> list[Entry]:
        """One seat sends an example of one of its offers, picked as a person might."""
        moves = self.moves(*kinds)
        seat, offer = self.random.choices(moves, [offer.weight for _, offer in moves])[0]
        entries = self.send(seat, example_of(offer, self.session, self.random))
        self.wait(MILLISECONDS_A_MOVE)
        return entries

    def play_out(self, *kinds: Kind) -> Session:
        """Plays to the end, with `game` actions alone unless other kinds are named."""
        for _ in range(MOST_MOVES):
            if self.session.now.status == "ended":
                return self.session
            self.move(*(kinds or [Kind.GAME]))
        raise RuntimeError(f"The game did not end in {MOST_MOVES} moves")

    def _salt(self) -> str:
        return self._salts.randbytes(16).hex()
