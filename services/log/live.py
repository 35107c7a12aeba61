"""A session as a node holds it in memory."""

import asyncio
from collections.abc import Sequence
from copy import copy

from domain.core.prose import Words
from domain.table.session import Session
from projections.shown_words import ShownWords
from services.log import records
from services.notifier import Notifier
from services.ports import StoredRow


class Folded:
    """A session with its words, and the bytes that both take in the store."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.words = ShownWords()
        self.stored_bytes = 0

    def fold(self, rows: Sequence[StoredRow], words: Sequence[Words]) -> None:
        """Passes over the events and words that it has already."""
        new = [row for row in rows if row.version > self.session.version]
        records.fold_rows(self.session, new)
        self.stored_bytes += sum(len(row.state) for row in new)
        deleted = self.session.now.table.deleted
        for each in words:
            if each.digest not in deleted and each.digest not in self.words:
                self.words[each.digest] = each.text
                self.stored_bytes += len(each.text.encode())
        for row in new:
            for digest in records.digests_deleted_by(row):
                self.stored_bytes -= len((self.words.as_written(digest) or "").encode())
                self.words.pop(digest, None)
        self.words.follow(self.session)


class LiveSession(Folded):
    """It holds only what has been committed, and changes only on the event loop."""

    def __init__(self, session: Session, app: str | None) -> None:
        super().__init__(session)
        self.app = app
        self.latest_told: dict[int, bytes] = {}
        """The last command's events, as told to everyone who sees them unmasked."""
        self.heard_of = 0
        """The highest version that any node is said to have committed."""
        self.is_dropped = False
        """The log may lack some of its events, so it is not to be used again."""
        self.writing = asyncio.Lock()
        self.catching_up = asyncio.Lock()
        self.drafting = asyncio.Lock()
        self.notifier = Notifier()

    def extend(self, rows: Sequence[StoredRow], words: Sequence[Words]) -> None:
        self.fold(rows, words)
        self._changed()

    def draft(self) -> Folded:
        """A copy that another thread may fold more events into."""
        draft = Folded(self.session.snapshot())
        draft.words, draft.stored_bytes = copy(self.words), self.stored_bytes
        return draft

    def adopt(self, draft: Folded) -> None:
        if draft.session.version > self.session.version:
            # In place, since requests under way hold the session itself.
            self.session.advance_to(draft.session)
            self.words, self.stored_bytes = draft.words, draft.stored_bytes
            self._changed()

    def _changed(self) -> None:
        self.latest_told.clear()
        self.notifier.notify()
