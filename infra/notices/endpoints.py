"""The `EndpointStore` port."""

from collections.abc import Sequence
from typing import Any

from infra.notices.queries import Queries
from services.notices.ports import DisabledReason, Endpoint

PUSH_KEY_TABLE = "tabletale_push_key"


class SqlEndpointStore:
    def __init__(self, queries: Queries) -> None:
        self._read, self._write = queries.read, queries.write

    async def any(self) -> bool:
        sql = "SELECT 1 FROM tabletale_endpoints WHERE disabled_at IS NULL LIMIT 1"
        return bool(await self._read(sql))

    async def get(self, id: str) -> Endpoint | None:
        rows = await self._read("SELECT * FROM tabletale_endpoints WHERE id = ?", id)
        return _endpoint(rows[0]) if rows else None

    async def of(self, owner: str) -> list[Endpoint]:
        sql = "SELECT * FROM tabletale_endpoints WHERE owner = ? ORDER BY created_at, id"
        return [*map(_endpoint, await self._read(sql, owner))]

    async def is_revoked(self, endpoint: Endpoint) -> bool:
        if endpoint.device:
            sql = "SELECT 1 FROM tabletale_devices WHERE id = ?"
        else:
            sql = "SELECT 1 FROM tabletale_keys WHERE id = ? AND revoked_at IS NULL"
        return not await self._read(sql, endpoint.device or endpoint.owner)

    async def put(self, endpoint: Endpoint) -> None:
        await self._write(
            """INSERT INTO tabletale_endpoints VALUES (?, ?, ?, ?, ?, ?, ?, NULL, 0, NULL, NULL)
               ON CONFLICT (id) DO UPDATE SET
                   owner = excluded.owner, device = excluded.device, secret = excluded.secret""",
            endpoint.id,
            endpoint.owner,
            endpoint.device,
            endpoint.url,
            endpoint.secret,
            ",".join(endpoint.events),
            endpoint.created_at,
        )

    async def drop(self, id: str) -> None:
        await self._write("DELETE FROM tabletale_endpoints WHERE id = ?", id)
        await self._write("DELETE FROM tabletale_deliveries WHERE endpoint = ?", id)

    async def note_failure(self, id: str, now: int) -> None:
        await self._set(
            id, "failing_since = coalesce(failing_since, ?), failures = failures + 1", now
        )

    async def note_success(self, id: str) -> None:
        await self._set(id, "failing_since = NULL, failures = 0")

    async def disable(self, id: str, now: int, reason: DisabledReason) -> None:
        await self._set(
            id, "disabled_at = coalesce(disabled_at, ?), disabled_reason = ?", now, reason
        )
        sql = """UPDATE tabletale_deliveries SET status = 'failed', due_at = NULL, claim = NULL
                 WHERE endpoint = ? AND due_at IS NOT NULL"""
        await self._write(sql, id)

    async def enable(self, id: str) -> None:
        await self._set(
            id, "disabled_at = NULL, disabled_reason = NULL, failing_since = NULL, failures = 0"
        )

    async def push_key(self, candidate: str) -> str:
        sql = f"INSERT INTO {PUSH_KEY_TABLE} VALUES (1, ?) ON CONFLICT DO NOTHING"
        await self._write(sql, candidate)
        [(key,)] = await self._read(f"SELECT private_key FROM {PUSH_KEY_TABLE}")
        return str(key)

    async def _set(self, id: str, changes: str, *params: Any) -> None:
        await self._write(f"UPDATE tabletale_endpoints SET {changes} WHERE id = ?", *params, id)


def _endpoint(row: Sequence[Any]) -> Endpoint:
    id, owner, device, url, secret, events, *rest = row
    return Endpoint(id, owner, device, url, secret, tuple(events.split(",")), *rest)
