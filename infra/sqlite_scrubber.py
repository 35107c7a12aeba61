"""Emptying SQLite's write-ahead log, where deleted words would otherwise stay."""

import logging
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

_WAIT_SECONDS = 0.01
_TRIES_AT_ONCE = 5
_RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Scrubber:
    """A reader, such as a backup, keeps the old pages in use. This tries again until it has gone.

    Writers wait while a try waits for readers, so a try is short.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._retry: threading.Timer | None = None
        self._is_closed = False

    def scrub(self) -> None:
        with self._lock:
            if self._retry is None and not any(self._try() for _ in range(_TRIES_AT_ONCE)):
                log.warning("SQLite is in use, so any erased words stay in its files for now")
                self._try_later()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            if self._retry:
                self._retry.cancel()
                self._try()

    def _try_later(self) -> None:
        self._retry = threading.Timer(_RETRY_SECONDS, self._try_again)
        self._retry.daemon = True
        self._retry.start()

    def _try_again(self) -> None:
        with self._lock:
            if self._is_closed:
                return
            if self._try():
                log.warning("erased words are now gone from SQLite's files")
                self._retry = None
            else:
                self._try_later()

    def _try(self) -> bool:
        try:
            with closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS)) as connection:
                # This one does most of the copying, and holds up no writer.
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                [(is_busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError:
            return False
        return not is_busy
