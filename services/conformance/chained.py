"""A sandbox that keeps its log as the store would, so that it can be loaded and audited."""

from collections.abc import Mapping
from typing import Any

from domain.core import Command, Game
from domain.core.prose import Words
from domain.mechanics.ballot import YES, Vote
from domain.table.history import Entry
from domain.table.play import Decision
from services import catalogue, system
from services.log import records
from services.log.export import Export, export_of
from services.ports import StoredRow
from services.sandbox import Sandbox


class ChainedSandbox(Sandbox):
    def __init__(
        self,
        game: str | Game[Any],
        seats: int,
        options: Mapping[str, Any] | None = None,
        seed: object = 0,
        id: str | None = None,
    ) -> None:
        self.rows: list[StoredRow] = []
        rules = catalogue.load(game) if isinstance(game, str) else game
        super().__init__(rules, seats, options, seed, id=id)

    def send(
        self, seat: int | None, command: Command[Any], *, is_services: bool = False
    ) -> list[Entry]:
        return super().send(seat, records.as_stored(self.session, command), is_services=is_services)

    def record(self, decision: Decision) -> None:
        rows = records.chain(self.session, decision, system.random_hex)
        records.fold_rows(self.session, rows)
        self.rows += rows

    def agree(self, command: Command[Any]) -> None:
        """The host proposes something to the table, and every seat votes for it."""
        self.send(0, command)
        for terms in self.session.now.table.ballots:
            for seat in terms.voters:
                self.send(seat, Vote(terms.id, YES))

    def export(self) -> Export:
        written = {digest: self.words.as_written(digest) for digest in self.words}
        words = [
            Words(digest, self.salts[digest], text)
            for digest, text in written.items()
            if text and digest in self.salts
        ]
        return export_of(self.rows, words)
