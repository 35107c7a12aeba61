"""The `PeopleStore` port."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import msgspec

from domain.core.prose import Words
from infra.store import SqlStore
from services.access.ports import Seated, TablesFilter
from services.ports import Device, DeviceCode, SeatStanding, Standing, Tie

_STANDING = "s.session, game, status, version, updated_at, title, seats"
_SEATED = f"""SELECT tenure, until, position, {_STANDING}
    FROM tabletale_ties AS t JOIN tabletale_standings AS s ON s.session = t.session
    WHERE person = ?"""
_HOLDS_THE_TENURE = "LIKE '%%,' || tenure || ',%%'"
_AT_ONCE = 500

_read_seats = msgspec.json.Decoder(tuple[SeatStanding, ...]).decode


class SqlPeopleStore:
    def __init__(self, store: SqlStore) -> None:
        self._database, self._in_thread = store.database, store.in_thread

    async def device(self, hash: str) -> Device | None:
        rows = await self._query("SELECT * FROM tabletale_devices WHERE hash = ?", hash)
        return Device(*rows[0]) if rows else None

    async def devices(self, person: str) -> list[Device]:
        sql = "SELECT * FROM tabletale_devices WHERE person = ? ORDER BY created_at, id"
        return [Device(*row) for row in await self._query(sql, person)]

    async def device_code(self, hash: str, now: int) -> DeviceCode | None:
        sql = "SELECT * FROM tabletale_device_codes WHERE hash = ? AND expires_at > ?"
        rows = await self._query(sql, hash, now)
        return DeviceCode(*rows[0]) if rows else None

    async def drop_devices(self, person: str, id: str | None) -> None:
        # A used code is known by the device that it made, so the codes must go first.
        await self._write("DELETE FROM tabletale_device_codes WHERE person = ?", person)
        sql = "DELETE FROM tabletale_devices WHERE person = ? AND id = coalesce(?, id)"
        await self._write(sql, person, id)
        theirs = "FROM tabletale_endpoints WHERE owner = ? AND device = coalesce(?, device)"
        sql = f"DELETE FROM tabletale_deliveries WHERE endpoint IN (SELECT id {theirs})"
        await self._write(sql, person, id)
        await self._write(f"DELETE {theirs}", person, id)
        await self._write(
            """INSERT INTO tabletale_revocations VALUES (1, 1)
               ON CONFLICT (id) DO UPDATE SET total = tabletale_revocations.total + 1"""
        )
        await self._in_thread(self._database.scrub)

    async def drop_expired(self, now: int) -> None:
        await self._write("DELETE FROM tabletale_device_codes WHERE expires_at < ?", now)
        await self._write("DELETE FROM tabletale_typing WHERE until < ?", now)

    async def revocations(self) -> int:
        [(total,)] = await self._query(
            """SELECT (SELECT count(revoked_at) FROM tabletale_keys)
                    + (SELECT coalesce(max(total), 0) FROM tabletale_revocations)"""
        )
        return int(total)

    async def name_of(self, person: str) -> list[Words]:
        sql = "SELECT digest, salt, text FROM tabletale_words WHERE session = ?"
        return [Words(*row) for row in await self._query(sql, person)]

    async def ties(self, person: str, session: str | None = None) -> list[Tie]:
        sql = "SELECT * FROM tabletale_ties WHERE person = ?"
        if session is None:
            return [Tie(*row) for row in await self._query(sql, person)]
        return [Tie(*row) for row in await self._query(f"{sql} AND session = ?", person, session)]

    async def ties_at(self, sessions: Sequence[str]) -> list[Tie]:
        sql = "SELECT * FROM tabletale_ties WHERE until IS NULL AND session IN ({})"
        return [Tie(*row) for row in await self._among(sql, sessions)]

    async def drop_ties(self, person: str, session: str) -> None:
        sql = "DELETE FROM tabletale_ties WHERE person = ? AND session = ?"
        await self._write(sql, person, session)

    async def newly_tied(self, after: int) -> list[tuple[str, str]]:
        sql = "SELECT person, session FROM tabletale_ties WHERE made_at > ?"
        return [(person, session) for person, session in await self._query(sql, after)]

    async def tables(
        self, person: str, before: int, limit: int, wanted: TablesFilter
    ) -> list[Seated]:
        sql = f"""{_SEATED} AND until IS NULL AND tenures {_HOLDS_THE_TENURE} AND position < ?
                  AND status = coalesce(?, status)"""
        if wanted.your_move is not None:
            sql += f" AND asked {'' if wanted.your_move else 'NOT '}{_HOLDS_THE_TENURE}"
        sql += " ORDER BY position DESC LIMIT ?"
        return [*map(_seated, await self._query(sql, person, before, wanted.status, limit))]

    async def changed_tables(
        self, person: str, after: int, limit: int, sessions: Sequence[str] | None = None
    ) -> list[Seated]:
        among = "" if sessions is None else f"AND t.session IN ({_holes(sessions)})"
        sql = f"{_SEATED} AND position > ? {among} ORDER BY position, since LIMIT ?"
        return [*map(_seated, await self._query(sql, person, after, *sessions or (), limit))]

    async def standings(self, sessions: Sequence[str]) -> dict[str, Standing]:
        sql = f"SELECT {_STANDING} FROM tabletale_standings AS s WHERE session IN ({{}})"
        return {row[0]: _standing(row) for row in await self._among(sql, sessions)}

    async def words(self, wanted: Sequence[tuple[str, str]]) -> dict[str, str]:
        found: dict[str, str] = {}
        for start in range(0, len(wanted), _AT_ONCE):
            some = wanted[start : start + _AT_ONCE]
            sql = f"""WITH wanted (session, digest) AS (VALUES {", ".join(["(?, ?)"] * len(some))})
                      SELECT w.digest, text FROM wanted CROSS JOIN tabletale_words AS w
                      WHERE w.session = wanted.session AND w.digest = wanted.digest"""
            found.update(await self._query(sql, *chain.from_iterable(some)))
        return found

    async def drop_codes(self, session: str, keeping: Sequence[str]) -> None:
        sql = f"""DELETE FROM tabletale_credentials WHERE session = ?
                  AND kind IN ('join_code', 'watch_code') AND hash NOT IN ({_holes(keeping)})"""
        await self._write(sql, session, *keeping)

    async def note_typing(self, session: str, until: int) -> None:
        sql = """INSERT INTO tabletale_typing VALUES (?, ?)
                 ON CONFLICT (session) DO UPDATE SET until = excluded.until"""
        await self._write(sql, session, until)

    async def typing_until(self, session: str) -> int:
        rows = await self._query("SELECT until FROM tabletale_typing WHERE session = ?", session)
        return int(rows[0][0]) if rows else 0

    async def _among(self, sql: str, values: Sequence[str]) -> list[Any]:
        rows = []
        for start in range(0, len(values), _AT_ONCE):
            some = values[start : start + _AT_ONCE]
            rows += await self._query(sql.format(_holes(some)), *some)
        return rows

    async def _query(self, sql: str, *params: Any) -> list[Any]:
        return await self._in_thread(self._database.query, sql, params)

    async def _write(self, sql: str, *params: Any) -> None:
        await self._in_thread(self._database.write, sql, params)


def _holes(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _standing(row: Sequence[Any]) -> Standing:
    session, game, status, version, updated_at, title, seats = row
    return Standing(session, game, status, version, updated_at, title, _read_seats(seats))


def _seated(row: Sequence[Any]) -> Seated:
    tenure, until, position, *standing = row
    return Seated(tenure, until is not None, position, _standing(standing))
