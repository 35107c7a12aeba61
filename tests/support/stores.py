"""Looking into a server's database from outside."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg


def sql(server, statement):
    url = server.settings["database_url"]
    if url.startswith("sqlite"):
        connection = sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)
    else:
        connection = psycopg.connect(url, autocommit=True)
    with closing(connection):
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


def everything_stored(server):
    """SQLite's very files, or every row in Postgres."""
    url = server.settings["database_url"]
    if url.startswith("sqlite"):
        path = Path(url.removeprefix("sqlite:///"))
        return b"".join(each.read_bytes() for each in path.parent.glob(f"{path.name}*"))
    tables = sql(server, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    cells = (
        cell for (name,) in tables for row in sql(server, f"SELECT * FROM {name}") for cell in row
    )
    return b"\n".join(cell if isinstance(cell, bytes) else str(cell).encode() for cell in cells)
