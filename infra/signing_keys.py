"""The `SigningKeyStore` port, on either database."""

from msgspec.structs import astuple

from infra.store import SqlStore
from services.audit.signing import SigningKey

TABLE = "tabletale_signing_keys"


class SqlSigningKeyStore:
    def __init__(self, store: SqlStore) -> None:
        self._store, self._database = store, store.database

    async def every(self) -> list[SigningKey]:
        sql = f"SELECT * FROM {TABLE} ORDER BY created_at, id"
        return [SigningKey(*row) for row in await self._store.in_thread(self._database.query, sql)]

    async def add(self, key: SigningKey) -> None:
        sql = f"INSERT INTO {TABLE} VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        await self._store.in_thread(self._database.write, sql, astuple(key))

    async def retire(self, id: str) -> None:
        sql = f"UPDATE {TABLE} SET private_key = NULL WHERE id = ?"
        await self._store.in_thread(self._database.write, sql, (id,))
