"""The source of an action's example. It never touches the session's chance."""

from collections.abc import Mapping, Sequence
from math import lcm
from random import Random

Samples = Mapping[str, Sequence[str]]
"""Lines for examples and bots, keyed `"command.field"`, or `"field"` for any command."""


class ExampleSource:
    """Choices come at random. Lines come in order, so that a game's story reads as written."""

    def __init__(self, random: Random, samples: Samples, command: str, sent_before: int) -> None:
        self.random = random
        self._samples = samples
        self._command = command
        self._sent_before = sent_before
        self._used: dict[str, int] = {}

    def line(self, path: str) -> str:
        """The next line for a field, whose path is dotted if it is inside a struct."""
        field = path.rpartition(".")[2]
        find, command = self._samples.get, self._command
        lines = find(f"{command}.{path}") or find(path) or find(f"{command}.{field}") or find(field)
        if not lines:
            raise LookupError(f"No sample lines for {self._command}.{path}")
        # A field that comes several times in one command strides, so the next command differs.
        stride, used = max(1, len(lines) // 3), self._used.get(path, 0)
        laps = used * stride // lcm(stride, len(lines)) if len(lines) > used else 0
        position = self._sent_before + used * stride + laps
        self._used[path] = used + 1
        return lines[position % len(lines)]
