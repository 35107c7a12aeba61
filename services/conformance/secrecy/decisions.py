"""A command decided again, with one secret chosen or drawn otherwise."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from itertools import repeat
from random import Random
from typing import Any

import msgspec

from domain.core.chance import Chance
from domain.core.refusal import Refusal
from domain.table.history import Entry
from domain.table.play import Decision
from domain.table.session import Session
from projections.events import ToldEvent, tell
from projections.viewer import Viewer


class _Replayed(Chance):
    """Draws as the log did, but one place further on for the `changed` event."""

    def __init__(self, entries: Sequence[Entry], changed: Entry | None = None) -> None:
        super().__init__("", (), 0)
        self._indexes = (d.index + (each is changed) for each in entries for d in each.step.draws)
        # Past the log's draws they must vary, or a rule that rolls again on a tie would never end.
        self._further = Random(0)

    def choose(self, options: Sequence[Any]) -> int:
        return next(self._indexes, self._further.randrange(len(options))) % len(options)


def as_it_was(entries: Sequence[Entry]) -> Decision:
    first = entries[0]
    if first.command is None:
        raise ValueError("These events do not begin a command.")
    return Decision(first.command, first.by, first.at, [each.step for each in entries])


def otherwise(
    before: Session, entries: Sequence[Entry], holder: Entry, value: Any, others: Sequence[Any]
) -> Iterator[Decision]:
    """`holder` is the event that holds the secret `value`, for which `others` could stand."""
    real = as_it_was(entries)
    tries = [(real.command, _Replayed(entries, holder))] if holder.step.draws else []
    for field in real.command.__struct_fields__:
        if (sent := getattr(real.command, field)) == value:
            # An event may keep as a plain string what the command had as a member of a list.
            choices = [*type(sent)] if isinstance(sent, Enum) else others
            changed = (msgspec.structs.replace(real.command, **{field: each}) for each in choices)
            tries += [(command, _Replayed(entries)) for command in changed]
    for command, chance in tries:
        with suppress(Refusal):
            yield before.decide(real.by, command, real.at, chance)


def after(before: Session, decision: Decision) -> Session:
    session = before.snapshot()
    session.record(decision, repeat(""))
    return session


def told(session: Session, since: int, until: int | None, viewer: int | None) -> list[ToldEvent]:
    return [tell(entry, session, Viewer(viewer)) for entry in session.entries[since:until]]
