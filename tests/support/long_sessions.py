"""Making a session long by writing to its store, which is far quicker than asking a server."""

import asyncio
from dataclasses import replace

from api import wiring
from domain.core import Prose
from domain.core.prose import seal
from domain.table.narration import Narrate
from infra.batch import Batch
from services import system
from services.log import records
from services.log.cache import SessionCache
from services.ports import Commit


def narrate_many(player, texts):
    async def narrate(store):
        session = (await SessionCache(store, 0).current(player.joined["id"])).session
        commits = []
        for text in texts:
            command, words = seal(Narrate(Prose(text)), system.random_hex)
            decision = session.decide(player.seat, command, system.now())
            follows = records.last_hash(session)
            rows = records.chain(session, decision, system.random_hex)
            records.fold_rows(session, rows)
            commits.append(Commit(session.id, rows, words, follows=follows))
        return commits

    with wiring.open_store(player.server.settings["database_url"]) as store:
        commits = asyncio.run(narrate(store))
        for start in range(0, len(commits), 1_000):
            batch = Batch.of(commits[start : start + 1_000])
            # The later commits continue the first, and not what is stored.
            store.database.append(replace(batch, links=batch.links[:1]))
