"""People's words by digest, as readers are shown them."""

from collections.abc import Iterable

from domain.core import Text
from domain.core.prose import REFERENCE
from domain.table.history import History
from domain.table.state import Table
from projections.names import told_apart

AMENDED = " [amended]"


class ShownWords(dict[str, str]):
    """Words as they were written, but for amended ones and names that need telling apart.

    After adding or deleting words, or folding events, call `follow`.
    """

    def __init__(self, written: Iterable[tuple[str, str]] = ()) -> None:
        super().__init__(written)
        self._written: dict[str, str | None] = {}
        """What each changed entry held before, or None if it was deleted."""
        self._followed: tuple[object, ...] = ()

    def as_written(self, digest: str) -> str | None:
        return self._written[digest] if digest in self._written else self.get(digest)

    def follow(self, history: History) -> None:
        table, names = history.now.table, history.now.game.names if history.now.game else {}
        inputs = (table.seats, names, table.amended, table.deleted)
        if self._followed and all(a is b for a, b in zip(inputs, self._followed, strict=True)):
            return
        self._followed = inputs
        self._restore(table)
        for digest, amendment in table.amended.items():
            if (latest := self.get(amendment.wordings[-1])) is not None:
                self._show(digest, latest + AMENDED if amendment.marked else latest)
        # Bots first, since their names are our own text and cannot be given a number here.
        self._tell_apart(each.name for each in sorted(table.seats, key=lambda s: s.person or 0))
        self._tell_apart(names.values())

    def _restore(self, table: Table) -> None:
        for digest, text in self._written.items():
            if text is None or digest in table.deleted:
                self.pop(digest, None)
            else:
                self[digest] = text
        self._written.clear()

    def _tell_apart(self, names: Iterable[Text]) -> None:
        texts: dict[str, str] = {}
        for name in names:
            reference = REFERENCE.fullmatch(name)
            key = reference[1] if reference else name
            if text := self.get(key) if reference else name:
                texts[key] = text
        for (key, text), shown in zip(texts.items(), told_apart(texts.values()), strict=True):
            if shown != text and key in self:
                self._show(key, shown)

    def _show(self, digest: str, text: str) -> None:
        self._written.setdefault(digest, self.get(digest))
        self[digest] = text
