"""The store's tables, in numbered steps. A step that has been released never changes.

A step is a module with the statements for each database, as `POSTGRES` and `SQLITE`. Its number is
its place in `STEPS`. Nodes of the release before go on running while it is applied, and read their
tables with `SELECT *`, so a step adds a table and not a column.
"""

from infra.database import Database
from infra.migrations import checked_appends, first_tables, notices, people, signing_keys
from services.errors import SetupError

STEPS = (
    first_tables,
    checked_appends,
    signing_keys,
    people,
    notices,
)


def migrate(database: Database) -> None:
    with database.migrating() as cursor:
        cursor.execute("CREATE TABLE IF NOT EXISTS tabletale_schema (version INTEGER PRIMARY KEY)")
        cursor.execute("SELECT coalesce(max(version), 0) FROM tabletale_schema")
        [(stored,)] = cursor.fetchall()
        if stored > len(STEPS):
            raise SetupError(
                f"This store has schema {stored}, newer than {len(STEPS)}. Upgrade Tabletale."
            )
        for version, step in enumerate(STEPS[stored:], start=stored + 1):
            for statement in step.POSTGRES if database.dialect == "postgres" else step.SQLITE:
                cursor.execute(statement)
            cursor.execute(f"INSERT INTO tabletale_schema VALUES ({version})")
