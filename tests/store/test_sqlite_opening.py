"""Several processes may open a new SQLite file at the same moment."""

import sqlite3
from contextlib import closing
from threading import Timer

from infra.sqlite import SqliteDatabase


def test_opening_waits_for_another_that_is_switching_the_file_to_wal(tmp_path):
    path = tmp_path / "log.db"
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        release = Timer(0.3, other.rollback)
        release.start()
        try:
            with closing(SqliteDatabase(path)) as database:
                assert database.query("PRAGMA journal_mode") == [("wal",)]
        finally:
            release.join()
