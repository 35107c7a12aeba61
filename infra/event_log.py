"""Reading the events: one session's in order, and all sessions' by position. It all blocks."""

from domain.core.prose import Words
from infra.database import END_OF_STATE, EVENTS, Database
from services.errors import Diverged
from services.log.records import ERASURE_TOPICS
from services.ports import StoredRow, Update

_NO_LIMIT = 2**30
_MOST_UPDATES_AT_ONCE = 100_000

# A listener on another node waits for this, so it is one trip to the database and not three.
_EVENTS_AND_WORDS = f"""
    SELECT originator_version, NULL, {END_OF_STATE}, NULL, NULL, NULL FROM {EVENTS}
    WHERE originator_id = ? AND originator_version = ?
    UNION ALL
    SELECT * FROM (
        SELECT originator_version, topic, state, NULL AS digest, NULL AS salt, NULL AS text
        FROM {EVENTS} WHERE originator_id = ? AND originator_version > ?
        ORDER BY originator_version LIMIT ?) AS page
    UNION ALL
    SELECT NULL, NULL, NULL, digest, salt, text FROM tabletale_words
    WHERE session = ? AND version > ? AND version <= ?"""


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(
        self, session: str, after: int, limit: int | None = None, follows: str | None = None
    ) -> tuple[list[StoredRow], list[Words]]:
        start, limit = (session, after), _NO_LIMIT if limit is None else limit
        rows = self._database.query(
            _EVENTS_AND_WORDS, (*start, *start, limit, *start, after + limit)
        )
        if follows and not any(row[0] == after and follows.encode() in row[2] for row in rows):
            raise Diverged
        events = [StoredRow(*row[:3]) for row in rows if row[1]]
        events.sort(key=lambda event: event.version)
        return events, [Words(*row[3:]) for row in rows if row[3]]

    def position(self) -> int:
        return self._database.recorder.max_notification_id() or 0

    def updates(self, after: int) -> tuple[int, list[Update]]:
        position, topics = self._database.position_column, ", ".join("?" * len(ERASURE_TOPICS))
        rows = self._database.query(
            f"""SELECT originator_id, max(originator_version), max(position),
                       max(CASE WHEN topic IN ({topics}) THEN 1 ELSE 0 END)
                FROM (SELECT originator_id, originator_version, topic, {position} AS position
                      FROM {EVENTS} WHERE {position} > ? ORDER BY {position} LIMIT ?) AS recent
                GROUP BY originator_id""",
            (*ERASURE_TOPICS, after, _MOST_UPDATES_AT_ONCE),
        )
        if not rows and self.position() < after:
            raise Diverged
        updates = [Update(session, version, bool(erased)) for session, version, _, erased in rows]
        return max((row[2] for row in rows), default=after), updates
