"""Time-outs for requests that have not wholly arrived, and a bound on what they hold together."""

import asyncio
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

HEAD_SECONDS = 15
SILENT_SECONDS = 15
REQUEST_SECONDS = 60
MOST_HELD_BYTES = 64 * 2**20


class Reason(Enum):
    TOO_SLOW = auto()
    NO_ROOM = auto()


class Connection(Protocol):
    @property
    def is_reading_body(self) -> bool: ...

    @property
    def is_paused(self) -> bool:
        """The server has stopped reading, so a silence is not the caller's."""

    def give_up(self, reason: Reason) -> None: ...


@dataclass(slots=True)
class _Arrival:
    began: int
    heard: int
    size: int = 0


class Arrivals:
    """One worker's unfinished requests, oldest first. One timer serves them all.

    Time is counted in that timer's ticks, so a stall of our own times nobody out.
    """

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._waiting: dict[Connection, _Arrival] = {}
        self._size = self._seconds = 0
        self._is_ticking = False

    def hold(self, connection: Connection, size: int) -> None:
        """Notes that a connection was heard from, and that it now holds `size` bytes in all."""
        arrival = self._waiting.setdefault(connection, _Arrival(self._seconds, self._seconds))
        self._size += size - arrival.size
        arrival.size, arrival.heard = size, self._seconds
        while self._size > MOST_HELD_BYTES:
            self.drop_oldest()
        if not self._is_ticking:
            self._is_ticking = True
            self._loop.call_later(1, self._tick)

    def release(self, connection: Connection) -> None:
        if arrival := self._waiting.pop(connection, None):
            self._size -= arrival.size

    def drop_oldest(self) -> None:
        """Not the newest: whoever sends a request at a usual speed then still gets in."""
        if oldest := next(iter(self._waiting), None):
            self.release(oldest)
            oldest.give_up(Reason.NO_ROOM)

    def _tick(self) -> None:
        self._seconds += 1
        for connection in [each for each in self._waiting if self._is_late(each)]:
            self.release(connection)
            connection.give_up(Reason.TOO_SLOW)
        self._is_ticking = bool(self._waiting)
        if self._is_ticking:
            self._loop.call_later(1, self._tick)

    def _is_late(self, connection: Connection) -> bool:
        arrival = self._waiting[connection]
        age, silence = self._seconds - arrival.began, self._seconds - arrival.heard
        if connection.is_paused:
            arrival.heard = self._seconds
            return age > REQUEST_SECONDS
        if connection.is_reading_body:
            return age > REQUEST_SECONDS or silence > SILENT_SECONDS
        return age > HEAD_SECONDS
