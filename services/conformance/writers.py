"""Bots that write as people do: in whole sentences and at length, or not at all."""

import re
from contextlib import suppress
from typing import Any

from msgspec import structs

from domain.core import Command, Game, Kind
from domain.core.prose import Limits, rewrite_prose
from domain.core.refusal import Refusal
from domain.table.history import Entry
from services.conformance.chained import ChainedSandbox
from services.conformance.setups import Setup

_MORE = (
    "For a while nobody says anything, and the light moves a little way across the floor",
    "It is not what was promised, though it is *nearly* what was promised, and that is worse",
    "Somewhere behind them a door that has stood open all day is quietly pulled shut",
)
_LONGEST_LINE = 2_000
MARK = re.compile(r"on day \d+ of all")
"""How each long passage ends, by which it can be found again."""


class Wordy(ChainedSandbox):
    """Every answer ends in a full stop. Each passage is long, and ends in a mark of its own."""

    def __init__(self, rules: Game[Any], setup: Setup, seed: int) -> None:
        self._passages = 0
        super().__init__(rules, *setup, seed)

    def send(
        self, seat: int | None, command: Command[Any], *, is_services: bool = False
    ) -> list[Entry]:
        return super().send(seat, rewrite_prose(command, self._at_length), is_services=is_services)

    def _at_length(self, text: Any, limits: Limits, _holder: Any, _field: str) -> Any:
        if not isinstance(text, str) or limits.is_a_name or limits.is_few_words or limits.hashed:
            return text
        written = text if text.endswith((".", "!", "?", "”", '"')) else f"{text}."
        if limits.length <= _LONGEST_LINE and len(written) < 60:
            return written
        number = self._passages = self._passages + 1
        gap = "\n\n" if limits.length > _LONGEST_LINE and number % 3 == 0 else " "
        return f"{written[:1].upper()}{written[1:]}{gap}{_MORE[number % 3]} on day {number} of all."


class Silent(ChainedSandbox):
    """Talks aloud, and types only what the rules must have."""

    def send(
        self, seat: int | None, command: Command[Any], *, is_services: bool = False
    ) -> list[Entry]:
        typed: set[str] = set()

        def note(text: Any, _limits: Limits, holder: Any, field: str) -> Any:
            typed.update([field] if holder is command else [])
            return text

        rewrite_prose(command, note)
        optional = [each.name for each in structs.fields(command) if each.default is None]
        aloud = structs.replace(command, **dict.fromkeys(typed.intersection(optional)))
        with suppress(Refusal):
            return super().send(seat, aloud, is_services=is_services)
        return super().send(seat, command, is_services=is_services)


def written_at_length(rules: Game[Any], setup: Setup, seed: int = 0) -> Wordy:
    sandbox = Wordy(rules, setup, seed)
    sandbox.play_out(Kind.GAME, Kind.EXTRA)
    return sandbox


def talked_aloud(rules: Game[Any], setup: Setup, seed: int = 0) -> Silent:
    sandbox = Silent(rules, *setup, seed)
    sandbox.play_out(Kind.GAME)
    return sandbox
