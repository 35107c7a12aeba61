"""What a table command is given to decide with, and what it is."""

from collections.abc import Callable
from typing import Any, ClassVar

from domain.core import Command, Kind, Play, State
from domain.core.play import Journal, Step
from domain.table.history import History
from domain.table.state import Table


class Decision:
    """A command that the rules accept, and the events that it causes. `by` is null if anonymous."""

    def __init__(self, command: Command[Any], by: int | None, at: int, steps: list[Step]) -> None:
        self.command, self.by, self.at, self.steps = command, by, at, steps


class TablePlay(Play[Table]):
    of_table = True

    def __init__(
        self, history: History, journal: Journal, react: Callable[[Any, Any], None]
    ) -> None:
        super().__init__(history.now.table, journal, react)
        self.history = history

    def game(self, state: State | None = None) -> Play[Any]:
        """A play of the game, as it stands or from another state, within the same command."""
        return Play(state or self.history.now.game, self._journal, self.history.rules.react)


class TableCommand(Command[Table], frozen=True):
    action_kind = Kind.TABLE
    host_only: ClassVar[bool] = False
    anonymous: ClassVar[bool] = False
    """The sender is not given to `decide`, and is stored nowhere."""

    def decide(self, play: Play[Table]) -> None:
        assert isinstance(play, TablePlay)
        self.carry_out(play)

    def carry_out(self, play: TablePlay) -> None:
        raise NotImplementedError
