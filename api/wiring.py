"""Chooses the adapters that the settings call for. No other module imports `infra`."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from api.settings import Settings
from infra.analytics.counters import SqlCounterStore
from infra.database import Database
from infra.inventory import SqlInventory
from infra.memory import MemoryLimiter, NoNews
from infra.migrations import STEPS, migrate
from infra.notices.endpoints import SqlEndpointStore
from infra.notices.http import HttpSender
from infra.notices.outbox import SqlOutbox
from infra.notices.queries import Queries
from infra.people import SqlPeopleStore
from infra.signing_keys import SqlSigningKeyStore
from infra.store import SqlStore
from services import catalogue
from services.audit.signing import Signer
from services.errors import SetupError
from services.node import Node
from services.notices.addresses import AddressRule
from services.notices.notices import Notices
from services.ports import Limiter, News

_SQLITE = "sqlite:///"
_POSTGRES = ("postgresql://", "postgres://")


def _open_database(url: str) -> Database:
    # Each driver is imported only when it is used, which shortens start-up.
    if url.startswith(_POSTGRES):
        from infra.postgres import PostgresDatabase

        return PostgresDatabase(url)
    if url.startswith(_SQLITE) and url.removeprefix(_SQLITE) not in ("", ":memory:"):
        from infra.sqlite import SqliteDatabase

        return SqliteDatabase(Path(url.removeprefix(_SQLITE)).expanduser())
    raise SetupError("A database URL is sqlite:////absolute/path or postgresql://USER@HOST/NAME.")


@contextmanager
def open_store(url: str) -> Iterator[SqlStore]:
    with closing(SqlStore(_open_database(url))) as store:
        migrate(store.database)
        yield store


def check_exists(url: str) -> None:
    """Opening a SQLite store makes it, which would hide a mistyped path."""
    path = Path(url.removeprefix(_SQLITE)).expanduser()
    if url.startswith(_SQLITE) and not path.is_file():
        raise SetupError(f"There is no SQLite store at {path}.")


def open_counters(store: SqlStore) -> SqlCounterStore:
    counters = SqlCounterStore(store)
    counters.create_tables()
    return counters


def open_signer(store: SqlStore, settings: Settings) -> Signer:
    return Signer(SqlSigningKeyStore(store), settings.signing_key)


def open_inventory(store: SqlStore) -> SqlInventory:
    return SqlInventory(store)


def open_notices(store: SqlStore, settings: Settings, stack: AsyncExitStack) -> Notices:
    queries, rule = Queries(store), AddressRule(settings.webhook_allow)
    sender = HttpSender(rule)
    stack.push_async_callback(sender.close)
    return Notices(store, SqlEndpointStore(queries), SqlOutbox(queries), sender, rule)


def copy_store(source: str, target: str, show: Callable[[str, int, int], None]) -> dict[str, int]:
    """`source` is a SQLite URL or a path. Gives the number of rows in each table."""
    from infra import copying

    path = source.removeprefix(_SQLITE)
    if "://" in path or not target.startswith(_POSTGRES):
        raise SetupError("A store is copied from sqlite:////path to postgresql://USER@HOST/NAME.")
    check_exists(f"{_SQLITE}{path}")
    with copying.snapshot_of(Path(path).expanduser()) as snapshot, open_store(target):
        if snapshot.schema >= len(STEPS):
            return copying.copy(snapshot, target, show)
        # The source is only read, so it is a copy of an older store that is migrated.
        with TemporaryDirectory() as folder:
            snapshot.save_as(migrated := Path(folder, "store.db"))
            with open_store(f"{_SQLITE}{migrated}"), copying.snapshot_of(migrated) as current:
                return copying.copy(current, target, show)


def check(settings: Settings) -> None:
    """Fails in one line, before any server starts, if the settings cannot work."""
    if settings.workers > 1 and not settings.database_url.startswith(_POSTGRES):
        raise SetupError("SQLite serves one worker. Set TABLETALE_DATABASE_URL to use Postgres.")
    catalogue.serve_only(settings.games)
    with open_store(settings.database_url) as store:
        open_counters(store)
        open_signer(store, settings)
    if settings.redis_url:
        from infra.redis.probe import probe

        asyncio.run(probe(settings.redis_url))


@asynccontextmanager
async def running_node(settings: Settings) -> AsyncIterator[Node]:
    async with AsyncExitStack() as stack:
        store = stack.enter_context(open_store(settings.database_url))
        news: News = NoNews()
        limiter: Limiter = MemoryLimiter()
        if settings.redis_url:
            from infra.redis.connection import connect
            from infra.redis.limiter import RedisLimiter
            from infra.redis.news import RedisNews

            client = connect(settings.redis_url)
            stack.push_async_callback(client.aclose)
            news = RedisNews(client)
            limiter = await stack.enter_async_context(
                aclosing(RedisLimiter(client, settings.redis_url))
            )
        cache_bytes = settings.cache_mib * 2**20
        node = Node(
            store,
            news,
            limiter,
            open_counters(store),
            open_signer(store, settings),
            SqlPeopleStore(store),
            open_notices(store, settings, stack),
            cache_bytes=cache_bytes,
            bot_pace=settings.bot_pace_ms,
        )
        await stack.enter_async_context(node.running())
        yield node
