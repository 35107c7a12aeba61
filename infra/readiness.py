"""Finding out whether the database would take a commit, by making one that holds no event."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor

from msgspec import Struct

from infra.batch import Batch, Write
from infra.breaker import Breaker
from infra.database import DISK_FULL, ConnectionLost, Database
from services.errors import Unavailable

_FILLER_BYTES = 2**18


class _Probe(Struct):
    filler: str


_FILL = Write(_Probe, lambda _: (), "INSERT INTO tabletale_probes SELECT * FROM given")
_CLEAR = Write(_Probe, lambda _: (), "DELETE FROM tabletale_probes")


class Readiness:
    def __init__(self, database: Database, writes: Breaker, give_up_seconds: float) -> None:
        self._database, self._writes, self._give_up_seconds = database, writes, give_up_seconds
        self._thread = ThreadPoolExecutor(1, "readiness")
        self._probing: asyncio.Task[Unavailable | None] | None = None

    async def check(self) -> None:
        """Callers that come together share one probe."""
        if self._probing is None or self._probing.done():
            self._probing = asyncio.create_task(self._outage())
        if outage := await asyncio.shield(self._probing):
            raise Unavailable(outage.cause)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def _outage(self) -> Unavailable | None:
        try:
            with self._writes:
                probe = asyncio.get_running_loop().run_in_executor(self._thread, self._probe)
                try:
                    await asyncio.wait_for(probe, self._give_up_seconds)
                except TimeoutError:
                    raise Unavailable from None
        except Unavailable as outage:
            return outage
        return None

    def _probe(self) -> None:
        batch = Batch()
        if self._writes.outage == DISK_FULL:
            # An empty commit needs no room, so it cannot show that there is some again.
            filler = _Probe(secrets.token_urlsafe(_FILLER_BYTES))
            batch = Batch(writes=[(_FILL, [filler]), (_CLEAR, [_Probe("")])])
        try:
            self._database.append(batch)
        except ConnectionLost:
            self._database.append(batch)
