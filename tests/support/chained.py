"""A sandbox that keeps its log as the store would, so that it can be loaded and audited."""

from domain import games
from domain.core.prose import Words
from domain.mechanics.ballot import YES, Vote
from services import system
from services.log import records
from services.log.export import export_of
from services.sandbox import Sandbox


class ChainedSandbox(Sandbox):
    def __init__(self, slug, seats, options=None, seed=0):
        self.rows = []
        super().__init__(games.load(slug), seats, options, seed)

    def send(self, seat, command):
        return super().send(seat, records.as_stored(self.session, command))

    def record(self, decision):
        rows = records.chain(self.session, decision, system.random_hex)
        records.fold_rows(self.session, rows)
        self.rows += rows

    def agree(self, command):
        self.send(0, command)
        for terms in self.session.now.table.ballots:
            for seat in terms.voters:
                self.send(seat, Vote(terms.id, YES))

    def export(self):
        words = [Words(digest, self.salts[digest], text) for digest, text in self.words.items()]
        return export_of(self.rows, words)
