"""The `Inventory` port."""

from collections.abc import AsyncIterator

from infra.database import EVENTS
from infra.store import SqlStore
from services.log.inventory import StoredSession

_AT_ONCE = 20
_SESSIONS = f"""
    SELECT id, version,
           (SELECT min(originator_version) FROM {EVENTS} WHERE originator_id = id
            AND (topic = 'table.Abandoned' OR topic LIKE ?)),
           EXISTS (SELECT 1 FROM tabletale_words WHERE session = id)
    FROM (SELECT originator_id AS id, max(originator_version) AS version FROM {EVENTS}
          WHERE originator_id > ? GROUP BY originator_id ORDER BY originator_id LIMIT ?) AS sessions
    ORDER BY id"""


class SqlInventory:
    def __init__(self, store: SqlStore) -> None:
        self._store = store

    async def sessions(self) -> AsyncIterator[StoredSession]:
        after = ""
        while rows := await self._store.in_thread(
            self._store.database.query, _SESSIONS, ("%.GameEnded", after, _AT_ONCE)
        ):
            for after, version, ended, has_words in rows:
                yield StoredSession(after, version, ended, bool(has_words))
