"""The analytics tables, and making or upgrading them as a node starts."""

from infra.analytics.periods import BLOCK_OF_A_DAY_SQL, IS_A_DAY_SQL
from infra.analytics.tracking import Tracker
from infra.database import Cursor, Database
from services import system

COUNTERS = "tabletale_analytics"
ROWS = "tabletale_analytics_rows"
LIVE = "tabletale_analytics_live"
COUNTER_KEY = (
    "edition, section, game, period, series, key, seats, players, rules_revision, options, app"
)
ROW_KEY = "edition, game, position"
EDITION_PREFIX = "analytics-"
REFILL_PREFIX = f"{EDITION_PREFIX}refill-"

_COHORT = """seats INTEGER NOT NULL, players TEXT NOT NULL, rules_revision INTEGER NOT NULL,
             options TEXT NOT NULL, app TEXT NOT NULL"""
_TABLES = (
    f"""CREATE TABLE IF NOT EXISTS {COUNTERS} (
        edition TEXT NOT NULL, game TEXT NOT NULL, section TEXT NOT NULL, period INTEGER NOT NULL,
        series TEXT NOT NULL, key TEXT NOT NULL, {_COHORT}, amount BIGINT NOT NULL,
        PRIMARY KEY ({COUNTER_KEY}))""",
    f"""CREATE TABLE IF NOT EXISTS {ROWS} (
        edition TEXT NOT NULL, game TEXT NOT NULL, position BIGINT NOT NULL, session TEXT NOT NULL,
        day TEXT NOT NULL, {_COHORT}, cells TEXT NOT NULL, PRIMARY KEY ({ROW_KEY}))""",
    f"CREATE TABLE IF NOT EXISTS {LIVE} (edition TEXT PRIMARY KEY)",
)
_OLD_COUNTERS = f"{COUNTERS}_release_1"
_HAS_COLUMN = {
    "postgres": "SELECT 1 FROM pg_attribute WHERE attrelid = to_regclass('{}') AND attname = '{}'",
    "sqlite": "SELECT 1 FROM pragma_table_info('{}') WHERE name = '{}'",
}


def new_edition(prefix: str = EDITION_PREFIX) -> str:
    return prefix + system.random_hex()[:8]


def create_tables(database: Database, tracker: Tracker) -> None:
    """If the rows are missing, a refill begins. If any other table is, counting starts again."""
    tracking = tracker.tracking_table_name
    with database.migrating() as cursor:

        def has(table: str, column: str) -> bool:
            return _finds(cursor, _HAS_COLUMN[database.dialect].format(table, column))

        def begin(edition: str) -> str:
            cursor.execute(
                f"""DELETE FROM {tracking}
                    WHERE application_name NOT IN (SELECT edition FROM {LIVE})
                    AND substr(application_name, 1, {len(REFILL_PREFIX)}) = '{REFILL_PREFIX}'"""
            )
            cursor.execute(f"INSERT INTO {tracking} VALUES ('{edition}', 0)")
            return edition

        had_rows = has(ROWS, "cells")
        if is_old := has(COUNTERS, "amount") and not has(COUNTERS, "options"):
            cursor.execute(f"CREATE TEMPORARY TABLE {_OLD_COUNTERS} AS SELECT * FROM {COUNTERS}")
            cursor.execute(f"DROP TABLE {COUNTERS}")
        for statement in (*tracker.create_table_statements, *_TABLES):
            cursor.execute(statement)
        if is_old:
            _carry_over(cursor)
        cursor.execute(
            f"""DELETE FROM {LIVE} WHERE edition NOT IN (
                SELECT application_name FROM {tracking} WHERE notification_id = 0
                OR EXISTS (SELECT 1 FROM {COUNTERS} WHERE edition = application_name))"""
        )
        if not _finds(cursor, f"SELECT edition FROM {LIVE}"):
            cursor.execute(f"INSERT INTO {LIVE} VALUES ('{begin(new_edition())}')")
        elif is_old or not had_rows:
            begin(new_edition(REFILL_PREFIX))


def _carry_over(cursor: Cursor) -> None:
    """Release 1 did not count by options, by key or by blocks of days."""
    rest = "edition, section, game, series, key, seats, players, rules_revision"
    insert = f"INSERT INTO {COUNTERS} (options, app, {rest}, period, amount) SELECT '', '', {rest}"
    cursor.execute(f"{insert}, period, amount FROM {_OLD_COUNTERS}")
    cursor.execute(
        f"""{insert}, {BLOCK_OF_A_DAY_SQL}, sum(amount) FROM {_OLD_COUNTERS}
            WHERE {IS_A_DAY_SQL} GROUP BY {rest}, {BLOCK_OF_A_DAY_SQL}"""
    )
    cursor.execute(f"DROP TABLE {_OLD_COUNTERS}")


def _finds(cursor: Cursor, sql: str) -> bool:
    cursor.execute(sql)
    return bool(cursor.fetchall())
