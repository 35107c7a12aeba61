"""How many commands one Postgres takes from writers that have nothing else to do."""

import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from api import wiring
from domain.core.prose import Words
from infra.batch import Batch
from services.ports import Commit, Receipt, StoredRow

WRITERS = 3
COMMITS_BY_SIZE = {1: 6_000, 16: 2_000, 256: 150}


def command():
    """Two events of 500 bytes, a sentence and a receipt."""
    session = uuid4().hex
    rows = [StoredRow(version, "fall.CardDrawn", b"x" * 500) for version in (1, 2)]
    words = [Words.of("I count the coins again, in case they have changed.", session)]
    return Commit(session, rows, words, receipt=Receipt(uuid4().hex, session, session, 1, 2))


def measure(postgres):
    for size, commits in COMMITS_BY_SIZE.items():
        batches = [Batch.of([command() for _ in range(size)]) for _ in range(commits)]
        with (
            wiring.open_store(postgres.new_database()) as store,
            ThreadPoolExecutor(WRITERS) as writers,
        ):
            started = time.perf_counter()
            list(writers.map(store.database.append, batches))
            seconds = (time.perf_counter() - started) / commits
        print(
            f"Commits of {size}: {seconds * 1000:.2f} ms each,"
            f" {size / seconds:,.0f} commands a second"
        )
