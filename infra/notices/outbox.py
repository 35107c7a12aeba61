"""The `Outbox` port. A delivery is pending for as long as it has a `due_at`."""

from collections.abc import Sequence
from typing import Any

import msgspec

from infra.notices.queries import Queries
from services import system
from services.notices.ports import Claimed, Delivery, Outcome
from services.ports import SeatStanding

_COLUMNS = ", ".join(f"d.{field}" for field in Delivery.__struct_fields__)
_SWEPT_AT_ONCE = 1_000

_IS_HELD = """(d.lapses = 1 AND EXISTS (
    SELECT 1 FROM tabletale_standings AS p WHERE p.session = d.session AND p.status = 'paused'
    AND p.asked NOT LIKE '%%,' || d.tenure || ',%%'))"""

# Steps through the index from one endpoint to the next, so a long backlog costs the rest nothing.
_WAITING = """
    WITH RECURSIVE waiting (id) AS (
        SELECT min(endpoint) FROM tabletale_deliveries WHERE due_at IS NOT NULL
        UNION ALL
        SELECT (SELECT min(endpoint) FROM tabletale_deliveries
                WHERE due_at IS NOT NULL AND endpoint > waiting.id)
        FROM waiting WHERE id IS NOT NULL)"""
_DUE_TO = f"""FROM tabletale_deliveries AS d WHERE d.endpoint = {{}} AND d.due_at <= ?
    AND NOT {_IS_HELD} ORDER BY d.due_at"""

_read_seats = msgspec.json.Decoder(tuple[SeatStanding, ...]).decode


class SqlOutbox:
    def __init__(self, queries: Queries) -> None:
        self._read, self._write = queries.read, queries.write
        self._unless_taken = "FOR UPDATE SKIP LOCKED" if queries.dialect == "postgres" else ""

    async def due(self, now: int) -> list[tuple[str, bool]]:
        # Subqueries, since for a join Postgres may read every endpoint.
        its = "FROM tabletale_endpoints AS e WHERE e.id = waiting.id"
        sql = f"""{_WAITING} SELECT id, (SELECT device {its}) FROM waiting
                  WHERE (SELECT d.due_at {_DUE_TO.format("waiting.id")} LIMIT 1) IS NOT NULL
                      AND (SELECT 1 {its}) = 1
                  ORDER BY (SELECT failures {its})"""
        return [(id, device is None) for id, device in await self._read(sql, now)]

    async def claim(
        self, endpoint: str, now: int, until: int, limit: int
    ) -> tuple[str, list[Claimed]]:
        claim = system.random_hex()
        sql = f"""WITH taken AS (SELECT d.id {_DUE_TO.format("?")} LIMIT ? {self._unless_taken})
                  UPDATE tabletale_deliveries SET claim = ?, due_at = ?
                  WHERE endpoint = ? AND id IN (SELECT id FROM taken)"""
        await self._write(sql, endpoint, now, limit, claim, until, endpoint)
        sql = f"""SELECT {_COLUMNS}, d.app, t.person, d.lapses, d.tenure, s.seats, {_IS_HELD}
                  FROM tabletale_deliveries AS d
                  LEFT JOIN tabletale_standings AS s ON s.session = d.session
                  LEFT JOIN tabletale_ties AS t
                      ON t.session = d.session AND t.tenure = d.tenure AND t.until IS NULL
                  WHERE d.endpoint = ? AND d.due_at = ? AND d.claim = ?"""
        claimed = map(_claimed, await self._read(sql, endpoint, until, claim))
        return claim, sorted(claimed, key=lambda each: each.delivery.id)

    async def settle(
        self, endpoint: str, claim: str, ids: Sequence[str], outcome: Outcome, now: int
    ) -> None:
        changes: str = "claim = NULL, status = ?, due_at = ?"
        values: list[Any] = [outcome.status, outcome.due_at]
        if reply := outcome.reply:
            changes += ", tries = tries + 1, tried_at = ?, reply_status = ?, failure = ?"
            values += [now, reply.status, reply.failure]
        sql = f"""UPDATE tabletale_deliveries SET {changes}
                  WHERE endpoint = ? AND claim = ? AND id IN ({", ".join("?" * len(ids))})"""
        await self._write(sql, *values, endpoint, claim, *ids)

    async def recent(self, endpoint: str, before: str | None, limit: int) -> list[Delivery]:
        sql = f"""SELECT {_COLUMNS} FROM tabletale_deliveries AS d
                  WHERE endpoint = ? {"AND id < ?" if before else ""} ORDER BY id DESC LIMIT ?"""
        rows = await self._read(sql, endpoint, *([before] if before else []), limit)
        return [Delivery(*row) for row in rows]

    async def drop_finished(self, before: int) -> None:
        old = (
            "SELECT endpoint, id FROM tabletale_deliveries WHERE due_at IS NULL AND created_at < ?"
        )
        while await self._read(f"{old} LIMIT 1", before):
            sql = f"DELETE FROM tabletale_deliveries WHERE (endpoint, id) IN ({old} LIMIT ?)"
            await self._write(sql, before, _SWEPT_AT_ONCE)
        # A commit may have filled the outbox while its endpoint was being deleted.
        sql = f"""{_WAITING} SELECT id FROM waiting WHERE id IS NOT NULL
                  AND NOT EXISTS (SELECT 1 FROM tabletale_endpoints AS e WHERE e.id = waiting.id)"""
        for (endpoint,) in await self._read(sql):
            await self._write("DELETE FROM tabletale_deliveries WHERE endpoint = ?", endpoint)


def _claimed(row: Sequence[Any]) -> Claimed:
    *columns, app, person, lapses, tenure, seats, is_held = row
    delivery = Delivery(*columns)
    goes_on = any(
        seat.tenure == tenure and seat.asked_since and seat.asked_since <= delivery.version
        for seat in _read_seats(seats or "[]")
    )
    return Claimed(delivery, app, person, bool(lapses) and not goes_on, bool(is_held))
