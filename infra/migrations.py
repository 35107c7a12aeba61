"""The store's tables, in numbered steps. A step that has been released never changes."""

from collections.abc import Sequence

from infra.database import Database
from services.errors import SetupError


def _steps(database: Database) -> list[Sequence[str]]:
    first = [
        *database.own_schema,
        """CREATE TABLE tabletale_words (
            session TEXT NOT NULL, version BIGINT NOT NULL, digest TEXT NOT NULL,
            salt TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (session, version, digest))""",
        """CREATE TABLE tabletale_credentials (
            hash TEXT PRIMARY KEY, kind TEXT NOT NULL, session TEXT NOT NULL,
            holder BIGINT NOT NULL)""",
        """CREATE TABLE tabletale_receipts (
            hash TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, session TEXT NOT NULL,
            first_version BIGINT NOT NULL, last_version BIGINT NOT NULL, nonce TEXT,
            expires_at BIGINT)""",
        """CREATE INDEX tabletale_receipts_expiry ON tabletale_receipts (expires_at)
            WHERE expires_at IS NOT NULL""",
        """CREATE TABLE tabletale_heads (
            session TEXT PRIMARY KEY, game TEXT NOT NULL, app TEXT, status TEXT NOT NULL,
            version BIGINT NOT NULL, waiting_on TEXT NOT NULL, due_at BIGINT,
            position BIGINT NOT NULL)""",
        "CREATE INDEX tabletale_heads_due ON tabletale_heads (due_at) WHERE due_at IS NOT NULL",
        "CREATE INDEX tabletale_heads_app ON tabletale_heads (app, position) WHERE app IS NOT NULL",
        """CREATE TABLE tabletale_keys (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL UNIQUE,
            created_at BIGINT NOT NULL, revoked_at BIGINT)""",
    ]
    return [first]


def migrate(database: Database) -> None:
    steps = _steps(database)
    with database.migrating() as cursor:
        cursor.execute("CREATE TABLE IF NOT EXISTS tabletale_schema (version INTEGER PRIMARY KEY)")
        cursor.execute("SELECT coalesce(max(version), 0) FROM tabletale_schema")
        [(stored,)] = cursor.fetchall()
        if stored > len(steps):
            raise SetupError(
                f"This store has schema {stored}, newer than {len(steps)}. Upgrade Tabletale."
            )
        for version, statements in enumerate(steps[stored:], start=stored + 1):
            for statement in statements:
                cursor.execute(statement)
            cursor.execute(f"INSERT INTO tabletale_schema VALUES ({version})")
