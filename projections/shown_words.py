"""People's words by digest, as readers are shown them."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import Any

from domain.core import Text, replace
from domain.core.prose import REFERENCE
from domain.table.history import History
from domain.table.publicity import withheld_words
from domain.table.session import Session
from projections.names import told_apart
from projections.words import unnumbered

AMENDED = " [amended]"


def as_shown(history: History, written: Mapping[str, str]) -> Mapping[str, str]:
    maps: Any = (_changes(history, written), written)
    return ChainMap(*maps)


def as_published(session: Session, words: Mapping[str, str]) -> tuple[Session, Mapping[str, str]]:
    """The session and its words as if those who have not agreed had been erased."""
    withheld = withheld_words(session)
    if not withheld:
        return session, words
    public, table = copy(session), session.now.table
    public.now = replace(session.now, table=replace(table, deleted=table.deleted.union(withheld)))
    return public, _Without(words, withheld)


class ShownWords(dict[str, str]):
    """`as_shown` for a session that grows. After adding words or events, call `follow`."""

    def __init__(self) -> None:
        self._written: dict[str, str | None] = {}
        """What each changed entry held before, or None if it was deleted."""
        self.changes: dict[str, str] = {}
        """The entries that differ from what was written. It is replaced, never altered."""
        self._followed: tuple[object, ...] = ()

    def as_written(self, digest: str) -> str | None:
        return self._written[digest] if digest in self._written else self.get(digest)

    def follow(self, history: History) -> None:
        table, game = history.now.table, history.now.game
        inputs = (table.seats, game and game.names, table.amended, table.deleted)
        if self._followed and all(a is b for a, b in zip(inputs, self._followed, strict=True)):
            return
        self._followed = inputs
        for digest, text in self._written.items():
            if text is None or digest in table.deleted:
                self.pop(digest, None)
            else:
                self[digest] = text
        changes = _changes(history, self)
        self._written = {digest: self.get(digest) for digest in changes}
        self.update(changes)
        self.changes = self.changes if changes == self.changes else changes


def _changes(history: History, written: Mapping[str, str]) -> dict[str, str]:
    """Amended words, and names that need telling apart."""
    table, game, changes = history.now.table, history.now.game, {}
    for digest, amendment in table.amended.items():
        if (latest := written.get(amendment.wordings[-1])) is not None:
            changes[digest] = latest + AMENDED if amendment.marked else latest
    # Bots first, since their names are our own text and cannot be given a number here.
    players = [each.name for each in sorted(table.seats, key=lambda seat: seat.person or 0)]
    for names in (players, game.names.values() if game else ()):
        changes |= _told_apart(names, changes, written)
    return changes


def _told_apart(
    names: Iterable[Text], amended: Mapping[str, str], written: Mapping[str, str]
) -> dict[str, str]:
    texts: dict[str, str] = {}
    for name in names:
        if (reference := REFERENCE.fullmatch(name)) is None:
            texts[name] = name
        elif text := amended.get(reference[1]) or written.get(reference[1]):
            texts[reference[1]] = text
    shown = zip(texts.items(), told_apart(texts.values()), strict=True)
    changed = [(key, old, new) for (key, old), new in shown if new != old and key != old]
    return {key: new for key, _, new in changed} | {unnumbered(key): old for key, old, _ in changed}


class _Without(Mapping[str, str]):
    def __init__(self, words: Mapping[str, str], withheld: frozenset[str]) -> None:
        self._words, self._withheld = words, withheld

    def __getitem__(self, digest: str) -> str:
        if digest in self._withheld:
            raise KeyError(digest)
        return self._words[digest]

    def __iter__(self) -> Iterator[str]:
        return (digest for digest in self._words if digest not in self._withheld)

    def __len__(self) -> int:
        return sum(1 for _ in self)
