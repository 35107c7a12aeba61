"""Turns `who` and `player` into names, which are still references to prose."""

import re
from collections.abc import Mapping, Sequence

from domain.core import Text
from domain.core.prose import REFERENCE
from domain.table.history import History
from domain.table.state import Seat, Table

_SEAT = re.compile(r"⟦([@#])(\d+)⟧")
_MID_SENTENCE = re.compile(r"(?<=[a-z,;] )")


class Naming:
    def __init__(self, seats: Sequence[Seat], names: Mapping[int, Text], table: Table) -> None:
        self._seats, self._names, self.table = seats, names, table

    @classmethod
    def at(cls, history: History, version: int) -> "Naming":
        """The names of that time, less any that have been deleted since."""
        entry = history.entries[version - 1]
        return cls(entry.seats, entry.names, history.now.table)

    def __call__(self, text: Text) -> Text:
        """Also right for JSON, since no name needs escaping while it is a reference."""
        return _SEAT.sub(self._name, text) if "⟦" in text else text

    def is_as(self, other: "Naming") -> bool:
        """Whether no name has changed, and no words have been deleted or amended."""
        mine, theirs = self.table, other.table
        return (
            mine.deleted is theirs.deleted
            and mine.amended is theirs.amended
            and (self._seats, self._names) == (other._seats, other._names)
        )

    def player(self, seat: int) -> Text:
        known = seat < len(self._seats) and self.stands(self._seats[seat].name)
        return self._seats[seat].name if known else f"Player {seat + 1}"

    def character(self, seat: int) -> Text | None:
        name = self._names.get(seat)
        return name if name and self.stands(name) else None

    def _name(self, match: re.Match[str]) -> Text:
        seat = int(match[2])
        name = (match[1] == "@" and self.character(seat)) or self.player(seat)
        # Only a role of ours can begin so, since what players wrote is still a reference.
        if name.startswith("The ") and _MID_SENTENCE.match(match.string, match.start()):
            return f"t{name[1:]}"
        return name

    def stands(self, name: Text) -> bool:
        return not self.table.deleted or not any(map(self.table.is_gone, REFERENCE.findall(name)))
