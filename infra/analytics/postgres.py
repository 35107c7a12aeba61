"""Postgres's tracking recorder, opened up so that counters can share its transaction."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from eventsourcing.persistence import ApplicationRecorder, Tracking
from eventsourcing.postgres import PostgresRecorder, PostgresTrackingRecorder
from msgspec import Struct
from psycopg import Cursor
from psycopg.rows import DictRow
from psycopg.sql import Composed

from infra.database import APPLICATION
from infra.postgres import as_json, with_placeholders


@dataclass
class _Transaction:
    cursor: Cursor[DictRow]
    insert_tracking: Callable[[Tracking], None]

    def write(self, sql: str, params: Sequence[Any] = ()) -> int:
        return self.cursor.execute(with_placeholders(sql), params).rowcount

    def insert(self, table: str, rows: Sequence[Struct], on_conflict: str) -> None:
        given = f"json_populate_recordset(NULL::{table}, ?)"
        self.write(f"INSERT INTO {table} SELECT * FROM {given} {on_conflict}", [as_json(rows)])

    def track(self, tracking: Tracking) -> None:
        self.insert_tracking(tracking)


class PostgresTracker(PostgresTrackingRecorder):
    @classmethod
    def beside(cls, recorder: ApplicationRecorder) -> Self:
        assert isinstance(recorder, PostgresRecorder)
        return cls(recorder.datastore, tracking_table_name=f"{APPLICATION}_tracking")

    @property
    def create_table_statements(self) -> list[Composed]:
        return self.sql_create_statements

    @contextmanager
    def transaction(self) -> Iterator[_Transaction]:
        with self.datastore.transaction(commit=True) as cursor:
            yield _Transaction(cursor, partial(self._insert_tracking, cursor))
